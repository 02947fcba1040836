"""Leaving a run to a server or a worker, and waiting for it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from treadle.agents.launch import Order, branch_for, check_prices
from treadle.core import actions
from treadle.core import events as ev
from treadle.core.errors import TreadleError
from treadle.core.lifecycle import DRAFT
from treadle.store.thread import Thread
from treadle.store.writes import Append

if TYPE_CHECKING:
    from treadle.agents.agent import Agent


async def submit(team: "Agent[Any]", order: Order) -> None:
    agent, thread, branch = team.name, order.thread, await branch_for(order)
    await check_prices(team, order, branch)
    while not await branch.receipt("send", order.request_id):
        state = (change := branch.change()).state
        if branch.row.leads:
            raise TreadleError("is_member", f"{thread.id} is a member, which its lead runs")
        if state.status is DRAFT and order.message is None:
            raise TreadleError("bad_input", "the thread has no message yet, so the run needs an input")
        if state.status is not DRAFT and branch.row.agent not in (agent, ""):
            raise TreadleError("other_runner", f"this thread is run by {branch.row.agent}, not by {agent}")
        if not state.seq:
            change.add(branch.creation)
        if state.status is DRAFT:
            change.add(ev.RunnerChosen(agent))
        elif not branch.row.agent:
            raise TreadleError("no_runner", "this thread was sent a message before it had an agent; run() takes it up")
        if order.budget is not None and order.budget != branch.row.budget:
            change.add(ev.BudgetSet(order.budget))
        if order.message is None:
            actions.resume(change, "")
        else:
            actions.send(change, order.message)
        also = branch.remember("send", order.request_id, b"%d" % state.seq)
        if await branch.commit(Append(branch.row, change, also=also)):
            return
        await branch.refresh()


async def outcome(thread: Thread, give_up: Callable[[], bool] | None = None) -> ev.RunEnded | None:
    """How things stand when no run has the branch, and none is due. None if it gives up first."""
    branch = await thread.view()
    while branch.state.live or branch.state.ready or branch.state.cancelling:
        if give_up is not None and give_up():
            return None
        await branch.wait(give_up and 0.5)
    if (ended := branch.state.outcome) is None:
        raise TreadleError("bad_input", f"thread {thread.id} has had no run, and waits for none")
    return ended
