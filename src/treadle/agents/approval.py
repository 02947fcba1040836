"""A tool's `approval` option, as a function of a call's arguments."""

import inspect
from collections import UserDict
from collections.abc import Callable
from functools import partial
from typing import Any

from treadle.core.errors import TreadleError

Approval = bool | Callable[..., bool]


def predicate_of(tool: str, approval: Approval, parameters: set[str]) -> Callable[[dict[str, Any]], object]:
    if not callable(approval):
        return lambda _: approval
    if inspect.iscoroutinefunction(approval):
        raise TreadleError("bad_tool", f"{tool}: the predicate for approval cannot be async")
    taken = inspect.signature(approval).parameters.values()
    named = [parameter.name for parameter in taken if parameter.kind is not parameter.VAR_KEYWORD]
    if parameters.issuperset(named):
        if len(named) < len(taken):
            return lambda arguments: approval(**arguments)
        return lambda arguments: approval(**{name: arguments[name] for name in named if name in arguments})
    if len(taken) == 1:
        return partial(_ask_with_dict, approval)
    problem = f"the predicate for approval takes some of {sorted(parameters)} by name, or all in one dict"
    raise TreadleError("bad_tool", f"{tool}: {problem}")


class _Watched(UserDict[str, Any]):
    read = False

    def __getitem__(self, name: str) -> Any:
        value, self.read = self.data[name], True
        return value

    def __eq__(self, other: object) -> bool:
        return other is self


def _ask_with_dict(predicate: Callable[..., bool], arguments: dict[str, Any]) -> bool:
    """A predicate with a mistyped parameter looks like one that takes a dict, but reads nothing from it."""
    watched = _Watched(arguments)
    if not (verdict := predicate(watched)) and not watched.read:
        raise TypeError(f"it read none of the arguments {list(arguments)}; is its parameter's name mistyped?")
    return verdict
