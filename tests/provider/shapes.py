"""Check JSON against an SDK's TypedDicts, unknown keys included."""

import collections.abc
import functools
import types
import typing

import pydantic
import typing_extensions as tx

from provider.script import Rejected, require


@functools.cache
def _fields(kind):
    hints = tx.get_type_hints(kind, include_extras=True)
    return hints, [name for name, hint in hints.items() if tx.get_origin(hint) is tx.Required]


def check(value, kind, path="body"):
    origin, args = tx.get_origin(kind), tx.get_args(kind)
    if kind in (object, typing.Any):
        return None
    if origin in (tx.Required, tx.NotRequired, typing.Annotated):
        return check(value, args[0], path)
    if hasattr(kind, "__value__"):
        return check(value, kind.__value__, path)
    if origin in (typing.Union, types.UnionType):
        problems = []
        for option in args:
            try:
                return check(value, option, path)
            except Rejected as error:
                problems.append(str(error))
        raise Rejected(max(problems, key=lambda problem: (problem.count("."), "is not one of" not in problem)))
    if origin in (typing.Literal, tx.Literal):
        return require(value in args, f"{path} is not one of {args}")
    if tx.is_typeddict(kind):
        require(isinstance(value, dict), f"{path} is no object")
        hints, required = _fields(kind)
        for name in required:
            require(name in value, f"{path} lacks {name}")
        for name, item in value.items():
            require(name in hints, f"{path} has the unknown key {name}")
            check(item, hints[name], f"{path}.{name}")
        return None
    if origin in (dict, collections.abc.Mapping):
        return require(isinstance(value, dict), f"{path} is no object")
    if origin is not None:
        require(isinstance(value, list), f"{path} is no array")
        for index, item in enumerate(value):
            check(item, args[0], f"{path}.{index}")
        return None
    return require(isinstance(value, int | float if kind is float else kind), f"{path} is no {kind}")


_adapter = functools.cache(pydantic.TypeAdapter)


def conforming(event, kind):
    _adapter(kind).validate_python(event)
    return event
