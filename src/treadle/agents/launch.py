"""Getting a run going: of an agent on a thread, or of a member for its lead."""

from __future__ import annotations

import inspect
import logging
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any

from treadle.agents.builtin import read_result
from treadle.agents.middleware import Middleware
from treadle.agents.run import LOST, Run
from treadle.agents.seats import Seat
from treadle.agents.setup import Driven, Lend, Observer, Pause, Setup
from treadle.agents.team import UNPRICED, Outsider, TeamTool
from treadle.agents.tools import BaseTool, Context, SourceError, by_name, describe
from treadle.agents.tracing import Tracing, tracing_for
from treadle.core import events as ev
from treadle.core.content import Text
from treadle.core.errors import NotFoundError, StoreError, TreadleError
from treadle.core.text import encodable
from treadle.core.usage import Budget
from treadle.store import queries, tree
from treadle.store.branch import Branch, RefusedError
from treadle.store.sql import BranchRow
from treadle.store.store import Store
from treadle.store.thread import Thread

if TYPE_CHECKING:
    from treadle.agents.agent import Agent

log = logging.getLogger("treadle")


@dataclass(slots=True)
class Order:
    """What a run is asked to do."""

    thread: Thread
    new: BranchRow | None  # if the thread may not exist yet
    message: ev.UserMessage | None = None
    budget: Budget | None = None
    request_id: str | None = None
    deps: Any = None
    observe: Observer | None = None
    middleware: tuple[Middleware, ...] = ()  # its leads'
    under: str | None = None
    pause: Pause | None = None
    lend: Lend | None = None
    unasked: bool = False  # so it starts only if a run is still due
    spread: bool = False  # its members may run in other processes


async def launch(agent: Agent[Any], order: Order) -> tuple[ev.RunEnded, ev.MemberChanged]:
    """Run to the end. Also gives the state that the branch was left in, as its lead would log it."""
    branch = await branch_for(order)
    opening: list[ev.EventData] = []
    if order.budget is not None and order.budget != branch.row.budget:
        opening.append(ev.BudgetSet(order.budget))
    if order.message is not None:
        opening.append(order.message)
    await check_prices(agent, order, branch)
    history = await branch.load_history()
    setup = await _set_up(agent, order, branch, bool(history.call_ids))
    work = Run(setup, branch, history, unasked=order.unasked).run(opening, order.request_id)
    if tracing := tracing_for(agent.name, agent.model, order.thread):
        setup.middleware += (tracing,)
    ended = await (tracing.run(work) if tracing else work)
    news = tree.news_of(branch)
    if order.under is None and branch.row.leads:  # a member that was run by hand
        await tree.tell_leads(branch)
    order.thread.store.logs.keep(branch)
    return ended, news


async def branch_for(order: Order) -> Branch:
    thread = order.thread
    if order.new is None or order.request_id is not None:
        try:
            return await thread.store.logs.take(await thread.store.logs.row(thread.id, thread.branch))
        except NotFoundError:
            if order.new is None:
                raise
    return thread.store.logs.view(order.new)


async def check_prices(agent: Agent[Any], order: Order, branch: Branch) -> None:
    budgets = [order.budget or branch.row.budget or agent.budget]
    if branch.row.ancestors and order.under is None:
        budgets += [budget for _, budget in await order.thread.store.logs.read(queries.ancestor_budgets(branch.row))]
    if any(budget and budget.cost_usd is not None for budget in budgets):
        require_prices(agent)


def require_prices(agent: Agent[Any]) -> None:
    """A cost budget binds the whole team, so every model in it needs a price."""
    for other in agent.team():
        if other.model.price(0) is None:
            problem = f"{other.model.name} has no known price, so a cost budget cannot hold"
            raise TreadleError("unknown_price", f"{problem}; limit tokens, or give the model a price=")
    for outsider in agent.outsiders():
        if not outsider.priced:
            raise TreadleError("unknown_price", UNPRICED.format(outsider.name))


async def _set_up(agent: Agent[Any], order: Order, branch: Branch, has_calls: bool) -> Setup:
    """Call the user's code before the run logs anything, so that if it fails no call is left in doubt."""
    make_deps = agent.deps if order.deps is None or order.under else None
    if not branch.row.id and (make_deps or callable(agent.instructions)):  # they may use the handle, so it must be real
        await branch.write(lambda change: None if change.state.seq else change.add(branch.creation))
    context = Context(await _awaited(make_deps(order.thread)) if make_deps else order.deps, order.thread)
    text = agent.instructions if isinstance(agent.instructions, str) else await _awaited(agent.instructions(context))
    if not isinstance(text, str):
        raise TreadleError("bad_agent", f"the function for instructions must return text, not {text!r}")
    instructions = encodable("\n\n".join(filter(None, [text, agent._output.instructions])))

    tools, specs, broken = agent._tools, agent._specs, None
    if agent._sources or (agent.handoffs and branch.row.leads) or (has_calls and not tools):
        found: list[BaseTool] = []
        try:
            for source in agent._sources:
                found += await source.tools()
        except SourceError as error:
            broken = ev.RunError("tools_unavailable", str(error))
        # A member answers to its lead, so it has no conversation to hand off.
        own = [t for t in tools.values() if not (branch.row.leads and isinstance(t, TeamTool) and t.handoff)]
        tools = by_name([*own, *found, read_result])
        specs = tuple(tool.spec for tool in tools.values())
    middleware = _layers(order.middleware, agent)
    seat = Seat(order.thread.store.logs, order.pause) if order.spread and order.pause and agent.subagents else None
    return Setup(
        name=agent.name,
        model=agent.model,
        instructions=instructions,
        tools=tools,
        specs=specs,
        output=agent._output,
        limits=agent._limits,
        budget=agent.budget,
        middleware=middleware,
        context=context,
        drive=partial(_drive, agent),
        observe=order.observe,
        under=order.under,
        broken=broken,
        pause=order.pause,
        lend=order.lend,
        seat=seat,
    )


def _layers(inherited: tuple[Middleware, ...], agent: Agent[Any]) -> tuple[Middleware, ...]:
    return *inherited, *(layer for layer in agent.middleware if layer not in inherited)


async def _order_for(store: Store, lead: Branch, holder: str, member: ev.Member) -> tuple[Order, ev.MemberStarted]:
    started = (await lead.event(member.started)).data
    assert isinstance(started, ev.MemberStarted)
    row, task = lead.row.child(member.id, member=True), ev.UserMessage((Text(started.task),))
    order = Order(Thread(store, member.id), row, task, request_id=f"task {member.started}", under=holder)
    return order, started


async def offered(root: Agent[Any], store: Store, lead: Branch, holder: str, id: str) -> tuple[Agent[Any], Order]:
    """A member whose lead runs in another process. What it would inherit from its leads is made again here."""
    member, agent, middleware = lead.state.members[id], root, tuple[Middleware, ...]()
    rows = [*[await store.logs.row(each.thread, each.branch) for each in reversed(lead.row.leads)], lead.row]
    make_deps = None
    for row, name in zip(rows, [*(row.agent for row in rows[1:]), member.agent], strict=True):
        middleware = _layers(middleware, agent)
        make_deps = partial(agent.deps, Thread(store, row.thread, row.name)) if agent.deps else make_deps
        if (below := agent.subagents.get(name)) is None or isinstance(below, Outsider):
            raise TreadleError("no_agent", f"{agent.name} has no subagent {name} here")
        agent = below
    order, _ = await _order_for(store, lead, holder, member)
    order.middleware, order.deps = middleware, await _awaited(make_deps()) if make_deps and not agent.deps else None
    return agent, order


async def _drive(lead: Agent[Any], setup: Setup, branch: Branch, holder: str, member: ev.Member) -> Driven:
    """Run a member until it ends or parks. Its request id makes this safe to do again after a crash."""
    report = partial(ev.MemberReported, member.id, member.call_id)
    order, started = await _order_for(setup.context.thread.store, branch, holder, member)
    order.middleware = tuple(layer for layer in setup.middleware if not isinstance(layer, Tracing))
    order.deps, order.pause, order.lend, order.spread = setup.context.deps, setup.pause, setup.lend, bool(setup.seat)
    request_id = str(order.request_id)
    try:
        if (agent := lead.subagents.get(member.agent)) is None:
            raise TreadleError("no_agent", f"{lead.name} no longer has a subagent {member.agent}")
        if isinstance(agent, Outsider):
            found = await agent.work(setup, branch, holder, started, request_id)
        elif setup.seat and (elsewhere := await setup.seat.take(branch, holder, member.id, request_id)):
            found = elsewhere
        else:
            try:
                while (found := await launch(agent, order))[0].error == LOST or found[0].resume == "lost":
                    pass  # someone else has taken it over, or has taken it for dead
            finally:
                if setup.seat:
                    setup.seat.leave()
    except (RefusedError, NotFoundError):  # its lead has been deleted
        return report("cancelled", "It was cancelled.")
    except (StoreError, AssertionError):  # the second is a test's verdict
        raise
    except Exception as error:
        log.exception("Member %s (%s) could not run", member.id, member.agent)
        await _abandon(branch, member)
        return report("failed", f"It could not run: {describe(error)}")
    ended, news = found
    if ended.resume == "paused":
        return None
    if ended.pending:
        return news
    if ended.budget and ended.budget.scope == "ancestor":
        return ended.budget
    if ended.status != "completed":
        await _abandon(branch, member)
    return report(ended.status, _report_of(ended))


async def _abandon(lead: Branch, member: ev.Member) -> None:
    """Once it has reported, no cancel reaches it. So it must leave no call open, and no member of its own."""
    if (left := await lead.relative(member.id)) and (left.state.calls or left.state.members or left.state.cli):
        await tree.cancel(left, "its lead")


def _report_of(ended: ev.RunEnded) -> str:
    if ended.error:
        return f"It failed with {ended.error.code}: {ended.error.message}"
    if ended.budget:
        return f"It used up its own budget of {ended.budget.value:g} {ended.budget.limit} before it had an answer."
    if ended.status != "completed":
        return "It was cancelled by the user."
    return ended.output or "It ended without a word."


async def _awaited(value: Any) -> Any:
    return await value if inspect.isawaitable(value) else value
