"""Where a thread stands after a command, and what to type next."""

import asyncio
from typing import Any

import msgspec

from treadle.cli import render
from treadle.cli.terminal import print_json, say
from treadle.store.branch import Branch
from treadle.store.thread import Thread


def facts(thread: Thread) -> dict[str, Any]:
    return {**msgspec.structs.asdict(thread.sync.info()), "branch": thread.branch, "pending": thread.sync.pending()}


def show(thread: Thread, as_json: bool) -> None:
    if as_json:
        return print_json(facts(thread))
    branch = asyncio.run(thread.view())
    stopping = branch.state.live and branch.state.stopped
    info = thread.sync.info()
    label = render.state_label(info)
    if (info.state, info.waiting) != (branch.state.status, branch.state.waiting) and thread.sync.branches()[1:]:
        own = "waiting" if branch.state.waiting else branch.state.status
        label = f"{own} on {thread.branch}, and {label} on another branch"
    say(f"{thread.id} {'has been asked to stop' if stopping else f'is {label}'}.")
    return show_next_steps(thread, branch)


def show_next_steps(thread: Thread, branch: Branch) -> None:
    render.show_waiting(thread, thread.sync.pending(), err=False)
    if branch.state.runnable and not branch.held:
        root = leads[-1] if (leads := branch.row.leads) else None  # a member is run by its lead
        runs = Thread(thread.store, root.thread, root.branch) if root else thread
        info, now = runs.sync.info(), asyncio.run(runs.view())
        if info.stranded and thread.store.logs.database.shared and not _runs_here(runs, now):
            remedy = f"`treadle serve` on {now.row.device}" if now.row.device else "`treadle worker --agent`"
            say(f"It is stranded: nothing that is up can run {info.agent}. It will go on once you start {remedy}.")
        elif now.held or not now.state.runnable or (now.state.ready and info.agent and not info.stranded):
            say("A server or a worker is taking it up.")
        else:
            say(f"Carry on with:\n  $ {render.carry_on(runs)}")


def _runs_here(thread: Thread, branch: Branch) -> bool:
    """Whether `treadle run` would find its runner."""
    from treadle.cli.run import origin

    return not branch.is_elsewhere and (branch.state.cli is not None or bool(origin(thread)[0].source))
