"""Leaving a run to a server or a worker, and waiting for it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from treadle.agents.launch import Order, branch_for, check_prices
from treadle.core import actions
from treadle.core import events as ev
from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.lifecycle import DRAFT
from treadle.store import projection
from treadle.store.thread import Thread
from treadle.store.writes import Append

if TYPE_CHECKING:
    from treadle.agents.agent import Agent


async def submit(team: "Agent[Any]", order: Order) -> None:
    agent, thread, branch = team.name, order.thread, await branch_for(order)
    await check_prices(team, order, branch)
    while True:
        known, ended = (False, None) if order.request_id is None else await branch.request(order.request_id)
        if ended:
            return
        state = (change := branch.change()).state
        message, budget = (None, None) if known else (order.message, order.budget)  # a repeat only carries it on
        if branch.row.leads:
            raise TreadleError("is_member", f"{thread.id} is a member, which its lead runs")
        if message is None:
            actions.check_begun(state)
        if state.status is not DRAFT and branch.row.agent not in (agent, ""):
            raise TreadleError("other_runner", f"this thread is run by {branch.row.agent}, not by {agent}")
        if not state.seq:
            change.add(branch.creation)
        if state.status is DRAFT:
            change.add(ev.RunnerChosen(agent))
        elif not branch.row.agent:
            raise TreadleError("no_runner", "this thread was sent a message before it had an agent; run() takes it up")
        if budget is not None and budget != branch.row.budget:
            change.add(ev.BudgetSet(budget))
        if message is None:
            actions.resume(change, "")
        else:
            actions.send(change, message)
        noted = order.request_id is not None and state.unfinished  # whichever run takes it up ends this request
        also = [projection.request(branch.row.key, str(order.request_id), state.seq)] if noted else []
        if await branch.commit(Append(branch.row, change, also=also)):
            return
        await branch.refresh()


async def outcome(
    thread: Thread, give_up: Callable[[], bool] | None = None, request_id: str | None = None
) -> ev.RunEnded | None:
    """How a request has ended; or how things stand when no run has the branch, and none is due. None if it gives up."""
    branch = await thread.view()
    while True:
        known, ended = (True, None) if request_id is None else await branch.request(request_id)
        if not known:
            raise NotFoundError("request_not_found", f"thread {thread.id} has had no request {request_id!r}")
        if ended or not (branch.state.live or branch.state.ready or branch.state.cancelling):
            break
        if give_up is not None and give_up():
            return None
        await branch.wait(give_up and 0.5)
    if (ended := ended or branch.state.outcome) is None:
        raise TreadleError("bad_input", f"{thread.branch} of thread {thread.id} has had no run, and waits for none")
    return ended
