"""Functions as tools."""

import inspect
import re
import typing
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial, update_wrapper
from typing import Any, Generic, ParamSpec, TypedDict, Unpack, overload

import docstring_parser
from pydantic import PydanticUserError, TypeAdapter, ValidationError
from typing_extensions import TypeVar

from treadle.agents.approval import predicate_of
from treadle.agents.specs import with_items
from treadle.agents.tool_threads import in_thread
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


class EffectUnknownError(Exception):
    """Raise it from a tool that cannot tell whether it took effect. The call is then treated as after a crash."""


class BaseTool(ABC):
    """What a run needs of a tool."""

    name: str
    idempotent = False
    timeout: float | None = None

    @property
    @abstractmethod
    def spec(self) -> ToolSpec: ...

    @abstractmethod
    def parse(self, arguments: str) -> dict[str, Any]: ...

    def needs_approval(self, arguments: dict[str, Any]) -> bool:
        return False

    async def invoke(self, arguments: dict[str, Any], context: Callable[[], ToolContext]) -> object:
        raise TreadleError("bad_tool", f"{self.name} is for the planner to act on")

    def check_name(self) -> None:
        if not _NAME.fullmatch(self.name):
            raise _bad(self.name, "a tool's name is 1 to 64 ASCII letters, digits, _ and -; pass name=")


class SourceError(Exception):
    """A source of tools cannot be reached."""


class ToolSource(ABC):
    """Tools that are looked up at the start of each run."""

    @abstractmethod
    async def tools(self) -> list[BaseTool]: ...


class Tool(BaseTool, Generic[P, R]):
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
        self.check_name()
        if self.timeout is not None and not self.timeout > 0:
            raise _bad(self.name, f"timeout is None or a positive number of seconds, not {self.timeout!r}")
        if inspect.isgeneratorfunction(inner) or inspect.isasyncgenfunction(inner):
            raise _bad(self.name, "a tool returns its result, and cannot yield it")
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

    @cached_property
    def _parameters(self) -> tuple[list[inspect.Parameter], str | None]:
        """Those that the model gives, and the name of the one for the context. Late, so that hints can look ahead."""
        try:
            hints = typing.get_type_hints(self._inner, include_extras=True)
        except NameError as error:
            raise _bad(self.name, f"its type hints cannot be resolved ({error})") from error
        given, context = [], None
        for parameter in inspect.signature(self.function).parameters.values():
            hint = hints.get(parameter.name, Any)
            if parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
                raise _bad(
                    self.name, f"a model passes arguments by name, which the parameter {parameter} does not allow"
                )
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
            raise _bad(self.name, f"a parameter's type has no JSON form: {error.message.splitlines()[0]}") from error
        self._predicate  # noqa: B018 - checks it
        styles = docstring_parser.DocstringStyle  # AUTO tries each in turn, which one line has no need of
        doc = docstring_parser.parse(self._doc, styles.AUTO if "\n" in self._doc else styles.REST)
        described = {parameter.arg_name: parameter.description for parameter in doc.params}
        for name, property in schema["properties"].items():
            property.pop("title", None)
            if described.get(name):
                property.setdefault("description", described[name])
        return ToolSpec(self.name, (doc.description or "").strip(), with_items(schema))

    @cached_property
    def _predicate(self) -> Callable[[dict[str, Any]], object]:
        names = {parameter.name for parameter in self._parameters[0]} | self._fixed.keys()
        return predicate_of(self.name, self.options.get("approval", False), names)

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


def _bad(name: str, problem: str) -> TreadleError:
    return TreadleError("bad_tool", f"{name}: {problem}")


def by_name(tools: Iterable[BaseTool]) -> dict[str, BaseTool]:
    named: dict[str, BaseTool] = {}
    for tool in tools:
        if named.setdefault(tool.name, tool) is not tool:
            raise TreadleError("bad_agent", f"two tools are named {tool.name}; give one another name or a prefix")
    return named


def _layers(function: Any) -> Iterator[Any]:
    """A callable, and each that it wraps."""
    while function is not None:
        yield function
        function = function.func if isinstance(function, partial) else getattr(function, "__wrapped__", None)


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
