"""The agent: a model, instructions and tools, run on threads."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from typing import Any, Generic, cast

from typing_extensions import TypeForm

from treadle.agents import queued
from treadle.agents.builtin import read_result
from treadle.agents.launch import Order, launch
from treadle.agents.middleware import Middleware
from treadle.agents.output import Output
from treadle.agents.setup import Limits, Observer
from treadle.agents.stream import RunStream
from treadle.agents.team import Outsider, TeamTool
from treadle.agents.tools import BaseTool, Context, Tool, ToolSource, by_name, describe
from treadle.blocking import block_on
from treadle.core import events as ev
from treadle.core.content import Input, parts_of
from treadle.core.errors import TreadleError
from treadle.core.results import Completed, Failed, OutputT, RunResult, result_of
from treadle.core.text import one_line
from treadle.core.usage import Budget
from treadle.models import Model, model_named
from treadle.store.sql import BranchRow
from treadle.store.store import Store, default_store, new_thread_id
from treadle.store.thread import Thread, checked_request_id

Instructions = str | Callable[[Context], str | Awaitable[str]]


class Agent(Generic[OutputT]):
    """An agent holds no state of any thread, so one serves many at once.

    Args:
        name: Recorded with each of its runs.
        model: `provider:name`, a model object, or a list of those to fall back on in turn.
        instructions: Text, or a function of the `Context` that is called once for each run.
        tools: Typed functions, bare or under `@tool`, and `McpTools`.
        output: The type that the final answer is parsed into.
        output_retries: How often the model may repair an answer that does not fit `output`.
        subagents: Agents and `CodingCli`s that the model may give tasks to, each as a tool of its name.
        handoffs: Agents that the model may hand the conversation to.
        description: What the models of other agents are told about this one.
        middleware: Wraps its model requests and tool calls, and those of its members. The first is outermost.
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
        model: str | Model | Sequence[str | Model],
        instructions: Instructions = "",
        tools: Iterable[Callable[..., Any] | ToolSource] = (),
        output: TypeForm[OutputT] = str,  # type: ignore[assignment]
        output_retries: int = 2,
        subagents: Iterable["Agent[Any] | Outsider"] = (),
        handoffs: Iterable["Agent[Any]"] = (),
        description: str = "",
        middleware: Iterable[Middleware] = (),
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
        _require(isinstance(tools, Iterable), "tools is a list", tools)
        _require(isinstance(middleware, Iterable), "middleware is a list", middleware)
        self.name = name
        self.model = model_named(model)
        self.instructions = instructions
        self.description = description
        self.middleware = tuple(middleware)
        self.budget = budget
        self.deps = deps
        self.subagents: dict[str, Agent[Any] | Outsider] = {}
        self.handoffs: dict[str, Agent[Any]] = {}
        self._store = store
        self._output = Output(output)
        self._limits = Limits(output_retries, max_turns, model_retries)
        for layer in self.middleware:
            _require(isinstance(layer, Middleware), "middleware is a list of Middleware objects", layer)
        tools = list(tools)
        self._sources = [source for source in tools if isinstance(source, ToolSource)]
        self._tools: dict[str, BaseTool] = {}
        self._add_tools([t if isinstance(t, Tool) else Tool(t) for t in tools if not isinstance(t, ToolSource)])
        self.add(subagents=subagents, handoffs=handoffs)

    def add(self, *, subagents: Iterable["Agent[Any] | Outsider"] = (), handoffs: Iterable["Agent[Any]"] = ()) -> None:
        """Give it more of either before it runs. That is how two agents can hand off to each other."""
        _require(isinstance(subagents, Iterable), "subagents is a list", subagents)
        _require(isinstance(handoffs, Iterable), "handoffs is a list", handoffs)
        for member in subagents:
            _require(isinstance(member, Agent | Outsider), "subagents is a list of agents and coding CLIs", member)
            self._add_tools([TeamTool(member.name, member.description, handoff=False)])
            self.subagents[member.name] = member
        for other in handoffs:
            _require(isinstance(other, Agent), "handoffs is a list of agents", other)
            self._add_tools([TeamTool(other.name, other.description, handoff=True)])
            self.handoffs[other.name] = other

    def _add_tools(self, tools: list[BaseTool]) -> None:
        # `read_result` is offered from the start: a change of tools in mid-thread would empty the prompt cache.
        own = [tool for tool in self._tools.values() if tool is not read_result] + tools
        self._tools = by_name([*own, read_result] if own else [])
        self._specs = tuple(tool.spec for tool in self._tools.values())

    def team(self) -> list["Agent[Any]"]:
        """This agent, and all that it can reach through subagents and handoffs."""
        found: list[Agent[Any]] = [self]
        for agent in found:
            others = {*agent.subagents.values(), *agent.handoffs.values()}
            found += [other for other in others if isinstance(other, Agent) and other not in found]
        return found

    def outsiders(self) -> list[Outsider]:
        """The coding CLIs in its team."""
        return [member for agent in self.team() for member in agent.subagents.values() if isinstance(member, Outsider)]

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
        return await self._run(self._order(input, thread, budget, request_id, deps), None)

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
        order = self._order(input, thread, budget, request_id, deps)
        return RunStream(order.thread, partial(self._run, order))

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

    async def submit(
        self,
        input: Input | None = None,
        *,
        thread: Thread | str | None = None,
        budget: Budget | None = None,
        request_id: str | None = None,
    ) -> Thread:
        """Log the work, and leave its run to a worker or a server that has this agent. It waits until there is one.

        The arguments are those of `run`.
        """
        await queued.submit(self, order := self._order(input, thread, budget, request_id, None))
        return order.thread

    async def join(self, thread: Thread | str, *, request_id: str | None = None) -> RunResult[OutputT]:
        """Wait until the thread has no run, in any process, and none is due. Gives the result of the last.

        With a `request_id`, it gives the result of that request, whatever has come after it.
        """
        handle = thread if isinstance(thread, Thread) else Thread(self.store, thread)
        ended = await queued.outcome(handle, request_id=checked_request_id(request_id))
        return self.result(handle, cast(ev.RunEnded, ended))

    def submit_sync(
        self,
        input: Input | None = None,
        *,
        thread: Thread | str | None = None,
        budget: Budget | None = None,
        request_id: str | None = None,
    ) -> Thread:
        return block_on(self.submit, input, thread=thread, budget=budget, request_id=request_id)

    def join_sync(self, thread: Thread | str, *, request_id: str | None = None) -> RunResult[OutputT]:
        return block_on(self.join, thread, request_id=request_id)

    def _order(
        self, input: Input | None, thread: Thread | str | None, budget: Budget | None, request_id: str | None, deps: Any
    ) -> Order:
        checked = checked_request_id(request_id)
        if not isinstance(budget, Budget | None):
            raise TreadleError("bad_input", f"budget is a Budget, not {budget!r}")
        if input is None and thread is None and request_id is None:
            raise TreadleError("bad_input", "a run needs an input, or a thread to carry on")
        new = None
        if thread is None:  # a repeat of a request must find the same thread, also when both arrive at once
            new = BranchRow(thread := new_thread_id() if request_id is None else new_thread_id(self.name, request_id))
        handle = thread if isinstance(thread, Thread) else Thread(self.store, thread)
        message = None if input is None else ev.UserMessage(parts_of(input))
        return Order(handle, new, message, budget, checked, deps)

    async def _run(self, order: Order, observe: Observer | None) -> RunResult[OutputT]:
        order.observe = observe
        ended, _ = await launch(self, order)
        return self.result(order.thread, ended)

    def result(self, thread: Thread, ended: ev.RunEnded) -> RunResult[OutputT]:
        """The result that a `run_ended` event stands for."""
        if not isinstance(result := result_of(thread, ended), Completed):
            return result
        try:
            return Completed(thread=thread, output=self._output.parse(ended.output))
        except Exception as error:  # an earlier run's answer, and the type has changed since
            return Failed(thread=thread, error=ev.RunError("output_invalid", describe(error)))


def _require(holds: bool, rule: str, given: object) -> None:
    if not holds:
        raise TreadleError("bad_agent", f"an agent's {rule}, not {given!r}")
