"""Functions as tools."""

import inspect
import re
import typing
from collections import UserDict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial, update_wrapper
from typing import Any, Generic, ParamSpec, TypedDict, Unpack, overload

import docstring_parser
from pydantic import PydanticUserError, TypeAdapter, ValidationError
from typing_extensions import TypeVar

from treadle.agents.workers import in_thread
from treadle.core.content import arguments_of
from treadle.core.errors import TreadleError
from treadle.models.base import ToolSpec
from treadle.store.thread import Thread

P = ParamSpec("P")
R = TypeVar("R")
DepsT = TypeVar("DepsT", default=Any)

_NAME = re.compile(r"[A-Za-z0-9_-]{1,64}")  # what all the providers take


@dataclass(frozen=True)
class Context(Generic[DepsT]):
    """What a function for `instructions` is given."""

    deps: DepsT
    thread: Thread


@dataclass(frozen=True)
class ToolContext(Context[DepsT]):
    """What a tool is given if it has a parameter of this type. The model does not see that parameter."""

    call_id: str
    idempotency_key: str  # the same for every attempt at this call, and for no other call


class Options(TypedDict, total=False):
    idempotent: bool
    approval: bool | Callable[..., bool]
    timeout: float | None
    name: str


class Tool(Generic[P, R]):
    """A function that a model may call. It can still be called as a function."""

    def __init__(self, function: Callable[P, R], **options: Unpack[Options]) -> None:
        if not callable(function):
            raise TreadleError("bad_tool", f"a tool is a function, not {function!r}")
        if unknown := options.keys() - Options.__annotations__.keys():
            raise TreadleError("bad_tool", f"a tool has no option {min(unknown)}")
        # A partial or a decorator over a tool keeps its options: losing `approval` would be silent.
        *wrappers, inner = _layers(function)
        wrapped = next((layer for layer in wrappers if isinstance(layer, Tool)), None)
        self.options: Options = {**wrapped.options, **options} if wrapped else options
        self.name = self.options.get("name") or getattr(inner, "__name__", type(inner).__name__)
        self.idempotent = self.options.get("idempotent", False)
        self.timeout = self.options.get("timeout")
        if not _NAME.fullmatch(self.name):
            raise self._bad("a tool's name is 1 to 64 ASCII letters, digits, _ and -; pass name=")
        if self.timeout is not None and not self.timeout > 0:
            raise self._bad(f"timeout is None or a positive number of seconds, not {self.timeout!r}")
        if inspect.isgeneratorfunction(inner) or inspect.isasyncgenfunction(inner):
            raise self._bad("a tool returns its result, and cannot yield it")
        update_wrapper(self, inner, updated=())
        self.__wrapped__ = self.function = function
        self._doc = inspect.getdoc(inner) or ""
        self._is_async = inspect.iscoroutinefunction(function)
        self._inner = inner if inspect.isroutine(inner) else type(inner).__call__
        self._fixed = {
            k: v for layer in reversed(wrappers) if isinstance(layer, partial) for k, v in layer.keywords.items()
        }

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> R:
        return self.function(*args, **kwargs)

    def __get__(self, instance: object, owner: type) -> "Tool[..., R]":
        """On a method, the tool of an instance is bound to it."""
        if instance is None:
            return self
        bound = self.function.__get__(instance, owner)
        return Tool(bound, **self.options)

    def __repr__(self) -> str:
        return f"Tool({self.name!r})"

    def _bad(self, problem: str) -> TreadleError:
        return TreadleError("bad_tool", f"{self.name}: {problem}")

    @cached_property
    def _parameters(self) -> tuple[list[inspect.Parameter], str | None]:
        """Those that the model gives, and the name of the one for the context. Late, so that hints can look ahead."""
        try:
            hints = typing.get_type_hints(self._inner, include_extras=True)
        except NameError as error:
            raise self._bad(f"its type hints cannot be resolved ({error})") from error
        given, context = [], None
        for parameter in inspect.signature(self.function).parameters.values():
            hint = hints.get(parameter.name, Any)
            if parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
                raise self._bad(f"a model passes arguments by name, which the parameter {parameter} does not allow")
            if any((typing.get_origin(option) or option) is ToolContext for option in (hint, *typing.get_args(hint))):
                context = parameter.name
            elif parameter.name not in self._fixed:
                given.append(parameter.replace(kind=parameter.KEYWORD_ONLY, annotation=hint))
        return given, context

    @cached_property
    def _adapter(self) -> TypeAdapter[dict[str, Any]]:
        def arguments(**values: Any) -> dict[str, Any]:
            return values

        given = self._parameters[0]
        arguments.__signature__ = inspect.Signature(given)  # type: ignore[attr-defined]
        arguments.__annotations__ = {parameter.name: parameter.annotation for parameter in given}
        return TypeAdapter(arguments)  # type: ignore[arg-type]

    @cached_property
    def spec(self) -> ToolSpec:
        """What the model is told. Making it also finds what is wrong with the tool."""
        try:
            schema = self._adapter.json_schema()
        except PydanticUserError as error:
            raise self._bad(f"a parameter's type has no JSON form: {error.message.splitlines()[0]}") from error
        self._predicate  # noqa: B018 - checks it
        doc = docstring_parser.parse(self._doc)
        described = {parameter.arg_name: parameter.description for parameter in doc.params}
        for name, property in schema["properties"].items():
            property.pop("title", None)
            if described.get(name):
                property.setdefault("description", described[name])
        return ToolSpec(self.name, (doc.description or "").strip(), schema)

    @cached_property
    def _predicate(self) -> Callable[[dict[str, Any]], object]:
        approval = self.options.get("approval", False)
        if not callable(approval):
            return lambda _: approval
        if inspect.iscoroutinefunction(approval):
            raise self._bad("the predicate for approval cannot be async")
        own = {parameter.name for parameter in self._parameters[0]} | self._fixed.keys()
        taken = inspect.signature(approval).parameters.values()
        named = [parameter.name for parameter in taken if parameter.kind is not parameter.VAR_KEYWORD]
        if own.issuperset(named):
            names = named if len(named) == len(taken) else own
            return lambda arguments: approval(**{name: arguments[name] for name in names})
        if len(taken) == 1:
            return partial(_ask_with_dict, approval)
        raise self._bad(f"the predicate for approval takes some of {sorted(own)} by name, or all in one dict")

    def needs_approval(self, arguments: dict[str, Any]) -> bool:
        return bool(self._predicate(self._fixed | arguments))

    def parse(self, arguments: str) -> dict[str, Any]:
        """Check a model's JSON. Raises `ValidationError`, or whatever a validator of the user's raises."""
        arguments = arguments.strip(" \t\r\n") or "{}"
        parsed = self._adapter.validate_json(arguments)
        if arguments_of(arguments) is None:  # such as NaN, which could not be shown to whoever approves it
            raise ValueError("the arguments must be an object in strict JSON")
        return parsed

    async def invoke(self, arguments: dict[str, Any], context: Callable[[], ToolContext]) -> object:
        if name := self._parameters[1]:
            arguments = {**arguments, name: context()}
        function: Callable[..., Any] = self.function
        result = function(**arguments) if self._is_async else await in_thread(partial(function, **arguments))
        return await result if inspect.isawaitable(result) else result


def _layers(function: Any) -> Iterator[Any]:
    """A callable, and each that it wraps."""
    while function is not None:
        yield function
        function = function.func if isinstance(function, partial) else getattr(function, "__wrapped__", None)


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


@overload
def tool(function: Callable[P, R], /, **options: Unpack[Options]) -> Tool[P, R]: ...
@overload
def tool(**options: Unpack[Options]) -> Callable[[Callable[P, R]], Tool[P, R]]: ...
def tool(function: Callable[..., Any] | None = None, /, **options: Unpack[Options]) -> Any:
    """Make a tool of a typed function, sync or async.

    Args:
        idempotent: Running it twice is harmless, so after a crash or a timeout it is simply run again.
        approval: Whether a person must approve each call; or a predicate, which takes any of the tool's
            arguments by name, or all of them in one dict.
        timeout: Seconds after which a call is given up, with its effect unknown.
        name: In place of the function's.
    """
    return partial(Tool, **options) if function is None else Tool(function, **options)


def describe(error: BaseException) -> str:
    """An exception, as a model should read it."""
    if not isinstance(error, ValidationError):
        return f"{type(error).__name__}: {error}".removesuffix(": ")
    problems = error.errors(include_url=False, include_input=False)[:20]
    return "; ".join(f"{'.'.join(map(str, p['loc']))}: {p['msg']}".removeprefix(": ") for p in problems)
