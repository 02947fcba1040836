"""The agent: a model, instructions and tools, run on threads."""

import hashlib
import inspect
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, Generic

from typing_extensions import TypeForm

from treadle.agents.builtin import read_result
from treadle.agents.output import Output
from treadle.agents.plan import Rules
from treadle.agents.run import Run, Setup
from treadle.agents.stream import Observer, RunStream
from treadle.agents.tools import Context, Tool, describe
from treadle.blocking import block_on
from treadle.core import events as ev
from treadle.core.content import Input, parts_of
from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.parking import REASONS
from treadle.core.results import BudgetExhausted, Cancelled, Completed, Failed, OutputT, Parked, RunResult
from treadle.core.text import encodable, one_line
from treadle.core.usage import Budget
from treadle.models import Model, model_named
from treadle.store.branch import Branch
from treadle.store.sql import BranchRow
from treadle.store.store import Store, default_store, new_thread_id
from treadle.store.thread import Thread

Instructions = str | Callable[[Context], str | Awaitable[str]]


class Agent(Generic[OutputT]):
    """An agent holds no state of any thread, so one serves many at once.

    Args:
        name: Recorded with each of its runs.
        model: `provider:name`, or a model object.
        instructions: Text, or a function of the `Context` that is called once for each run.
        tools: Typed functions, bare or under `@tool`.
        output: The type that the final answer is parsed into.
        output_retries: How often the model may repair an answer that does not fit `output`.
        budget: Bounds each thread's whole life, unless a run has given that thread another.
        max_turns: The most model requests in one run.
        model_retries: How often a request that failed for a passing reason is made again.
        deps: Makes, from the thread, what tools find as `context.deps`. It is never stored.
        store: By default, that of `Store()`.
    """

    def __init__(
        self,
        name: str,
        *,
        model: str | Model,
        instructions: Instructions = "",
        tools: Iterable[Callable[..., Any]] = (),
        output: TypeForm[OutputT] = str,  # type: ignore[assignment]
        output_retries: int = 2,
        budget: Budget | None = None,
        max_turns: int = 50,
        model_retries: int = 4,
        deps: Callable[[Thread], Any] | None = None,
        store: Store | None = None,
    ) -> None:
        _require(isinstance(name, str) and name == one_line(name) != "", "name is one line of text", name)
        _require(
            isinstance(instructions, str) or callable(instructions), "instructions is text or a function", instructions
        )
        _require(type(output_retries) is int and output_retries >= 0, "output_retries is 0 or more", output_retries)
        _require(type(model_retries) is int and model_retries >= 0, "model_retries is 0 or more", model_retries)
        _require(type(max_turns) is int and max_turns > 0, "max_turns is 1 or more", max_turns)
        _require(isinstance(budget, Budget | None), "budget is a Budget", budget)
        _require(deps is None or callable(deps), "deps is a function of the thread; give a value to run()", type(deps))
        _require(isinstance(store, Store | None), "store is a Store", type(store))
        self.name = name
        self.model = model if isinstance(model, Model) else model_named(model)
        self.instructions = instructions
        self.budget = budget
        self.deps = deps
        self._store = store
        self._rules = Rules(_by_name(tools), Output(output), output_retries, max_turns, model_retries)
        self._specs = tuple(tool.spec for tool in self._rules.tools.values())

    def __repr__(self) -> str:
        return f"Agent({self.name!r}, model={self.model.name!r})"

    @property
    def store(self) -> Store:
        return self._store or default_store()

    async def run(
        self,
        input: Input | None = None,
        *,
        thread: Thread | str | None = None,
        budget: Budget | None = None,
        request_id: str | None = None,
        deps: Any = None,
    ) -> RunResult[OutputT]:
        """Work until there is an answer, or a reason to stop.

        Args:
            input: A message. With none, carry on from where the log ends; if nothing is left to do,
                return the last result again.
            thread: A handle or an id. With none, start a thread.
            budget: Becomes the thread's budget, in place of the agent's, until a run gives another.
            request_id: The same one again joins or returns that run, and starts no other.
            deps: In place of those that the agent would make.
        """
        handle = self._handle(thread, request_id)
        return await self._run(input, handle, thread is None, budget, request_id, deps, None)

    def stream(
        self,
        input: Input | None = None,
        *,
        thread: Thread | str | None = None,
        budget: Budget | None = None,
        request_id: str | None = None,
        deps: Any = None,
    ) -> RunStream[OutputT]:
        """`run`, yielding text deltas and logged events as they come, and last the result."""
        handle = self._handle(thread, request_id)
        return RunStream(
            handle, lambda observe: self._run(input, handle, thread is None, budget, request_id, deps, observe)
        )

    def run_sync(
        self,
        input: Input | None = None,
        *,
        thread: Thread | str | None = None,
        budget: Budget | None = None,
        request_id: str | None = None,
        deps: Any = None,
    ) -> RunResult[OutputT]:
        """`run` for scripts and notebooks."""
        return block_on(self.run, input, thread=thread, budget=budget, request_id=request_id, deps=deps)

    def _handle(self, thread: Thread | str | None, request_id: str | None) -> Thread:
        if request_id is not None and not (isinstance(request_id, str) and 1 <= len(request_id) <= 256):
            raise TreadleError("bad_input", "a request_id is text of 1 to 256 characters")
        if thread is not None:
            return thread if isinstance(thread, Thread) else Thread(self.store, thread)
        if request_id is None:
            return Thread(self.store, new_thread_id())
        # A repeat of the request must find the same thread, also when both arrive at once.
        digest = hashlib.blake2b(encodable(f"{self.name}\n{request_id}").encode(), digest_size=16).hexdigest()
        return Thread(self.store, f"t_{digest}")

    async def _run(
        self,
        input: Input | None,
        thread: Thread,
        new: bool,
        budget: Budget | None,
        request_id: str | None,
        deps: Any,
        observe: Observer | None,
    ) -> RunResult[OutputT]:
        if not isinstance(budget, Budget | None):
            raise TreadleError("bad_input", f"budget is a Budget, not {budget!r}")
        opening: list[ev.EventData] = [] if input is None else [ev.UserMessage(parts_of(input))]
        if new and not opening and request_id is None:
            raise TreadleError("bad_input", "a run needs an input, or a thread to carry on")
        store = thread.store
        branch = store._view(BranchRow(thread.id, thread.branch))
        if not new or request_id is not None:
            try:
                branch = await store._open(thread.id, thread.branch, to_run=True)
            except NotFoundError:
                if not new:
                    raise
        if budget is not None and budget != branch.row.budget:
            opening.insert(0, ev.BudgetSet(budget))
        budget = budget or branch.row.budget or self.budget
        if budget is not None and budget.cost_usd is not None and self.model.price(0) is None:
            problem = f"{self.model.name} has no known price, so a cost budget cannot hold; give the model a price="
            raise TreadleError("unknown_price", problem)
        history = await branch.load_history()
        context, instructions = await self._context(thread, branch, deps)
        setup = Setup(self.name, self.model, self._rules, self._specs, instructions, context, budget, observe)
        ended = await Run(setup, branch, history).run(opening, request_id and encodable(request_id))
        store._keep(branch)
        return self._result(thread, ended)

    async def _context(self, thread: Thread, branch: Branch, deps: Any) -> tuple[Context, str]:
        """Call the user's functions before the run logs anything, so that one that fails leaves no call in doubt."""
        make_deps, instructions = self.deps if deps is None else None, self.instructions
        if not branch.row.id and (make_deps or callable(instructions)):  # they may use the handle, so it must be real
            await branch.write(lambda change: None if change.state.seq else change.add(ev.ThreadCreated()))
        context = Context(await _awaited(make_deps(thread)) if make_deps else deps, thread)
        text = instructions if isinstance(instructions, str) else await _awaited(instructions(context))
        _require(isinstance(text, str), "the function for instructions returns text", text)
        return context, encodable(
            f"{text}\n\n{self._rules.output.instructions}".strip() if self._rules.output.instructions else text
        )

    def _result(self, thread: Thread, ended: ev.RunEnded) -> RunResult[OutputT]:
        if ended.status == "completed":
            try:
                return Completed(thread=thread, output=self._rules.output.parse(ended.output))
            except Exception as error:  # an earlier run's answer, and the type has changed since
                return Failed(thread=thread, error=ev.RunError("output_invalid", describe(error)))
        if ended.pending:
            return Parked(thread=thread, reason=REASONS[ended.pending[0].kind], pending=list(ended.pending))
        if ended.error:
            return Failed(thread=thread, error=ended.error)
        if ended.budget:
            return BudgetExhausted(thread=thread, budget=ended.budget)
        return Cancelled(thread=thread)


def _by_name(functions: Iterable[Callable[..., Any]]) -> dict[str, Tool[..., Any]]:
    tools: list[Tool[..., Any]] = [function if isinstance(function, Tool) else Tool(function) for function in functions]
    if tools:  # offered from the start: a change of tools in mid-thread would empty the prompt cache
        tools.append(read_result)
    named: dict[str, Tool[..., Any]] = {}
    for tool in tools:
        if named.setdefault(tool.name, tool) is not tool:
            raise TreadleError("bad_agent", f"two tools are named {tool.name}; give one another name=")
    return named


def _require(holds: bool, rule: str, given: object) -> None:
    if not holds:
        raise TreadleError("bad_agent", f"an agent's {rule}, not {given!r}")


async def _awaited(value: Any) -> Any:
    return await value if inspect.isawaitable(value) else value
