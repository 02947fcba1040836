"""A conversation between Treadle and a terminal: taking over one that was opened by hand, and giving one back."""

import asyncio
import os
import time
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from treadle import settings
from treadle.core import actions
from treadle.core import events as ev
from treadle.core.errors import TreadleError
from treadle.core.lifecycle import ARCHIVED, DRAFT, RUNNING, SUSPENDED, Action, InvalidMoveError
from treadle.core.modes import narrower
from treadle.host.host import Host
from treadle.reporting.hooks import conversation_key
from treadle.runners.dialects import BUILT_IN
from treadle.runners.lock import Lock
from treadle.runners.place import on_other_device, place_of, standing_of
from treadle.store import leases
from treadle.store.branch import Branch
from treadle.store.listing import ThreadInfo
from treadle.store.records import clients
from treadle.store.records.clients import HOOK, Client
from treadle.store.thread import Thread
from treadle.store.writes import Append

LOCK_SECONDS = 10.0


def runner_of(host: Host, agent: str) -> str | None:
    """Over MCP a CLI has a longer name, such as claude-code."""
    if agent in host.catalog.runners:
        return agent
    return next((name for name in BUILT_IN if agent.lower().replace(" ", "-").startswith(f"{name}-")), None)


def can_take_over(host: Host, info: ThreadInfo) -> bool:
    if not info.reported or info.attached or info.state in (DRAFT, ARCHIVED):
        return False
    return info.device == settings.device() and runner_of(host, info.agent) is not None


async def plan_takeover(host: Host, thread: Thread, by: str) -> ev.TakenOver:
    await host.reporter.drop_dead()
    info, branch = await thread.info(), await thread.view()
    if not can_take_over(host, info):
        error = InvalidMoveError(info.state, Action.SEND, reported=True)
        if info.attached:
            error.message += "; it is still attached, so write to it there, or leave it there first"
        elif info.state not in (DRAFT, ARCHIVED):
            error.message += "; no runner here has its conversation, so continue it in a new thread"
        raise error
    runner, cli = runner_of(host, info.agent) or "", await standing_of(branch)
    known = await host.logs.read(clients.of_thread(info.id))
    session = next((client.key.removeprefix(HOOK) for client in known if client.key.startswith(HOOK)), cli.session)
    return ev.TakenOver(runner, replace(cli, session=session), by)


async def take_over(branch: Branch, taken: ev.TakenOver) -> None:
    thread = branch.row.thread
    await branch.refresh()
    if branch.state.report is not None:
        (change := branch.change()).add(taken)
        order = Append(branch.row, change, guards=[clients.none_attached(thread)], also=[clients.unbind(thread)])
        if change.before.live or not await branch.commit(order):
            raise InvalidMoveError(branch.state.status, Action.SEND, reported=True)  # its terminal is back


@dataclass(frozen=True)
class Terminal:
    command: list[str]
    folder: Path
    environment: dict[str, str]
    clients: tuple[str, ...]  # to leave when it ends


async def give_back(host: Host, thread: Thread, by: str) -> Terminal:
    """Suspend a thread, and mark it as attached to this process, whose child its CLI will be."""
    branch = await thread.view()
    if (status := branch.state.status) not in (RUNNING, SUSPENDED):
        raise TreadleError(
            "not_attachable", f"only a running or suspended thread can be attached, and this is {status}"
        )
    if branch.is_elsewhere:
        raise on_other_device(branch.row, "attach to it")
    if branch.state.report is not None:
        taken = await plan_takeover(host, thread, by)
        runner, cli = taken.agent, taken.cli
    elif branch.state.cli is None or branch.row.leads or len(await thread.branches()) > 1:
        raise TreadleError("not_attachable", "only a coding CLI's own thread, with no fork, can go to a terminal")
    else:
        runner, cli = branch.row.agent, branch.state.cli
    if not cli.session or cli.session.startswith("-"):
        raise TreadleError("not_attachable", f"{runner} has no conversation for this thread yet; send it a message")
    profile, folder = host.catalog.profile(runner, cli.instance), await (await place_of(host.logs, branch)).prepare()
    command = profile.terminal(cli.session, narrower(cli.mode, profile.mode))
    ours, hooks = f"attach {os.urandom(12).hex()}", conversation_key(cli.session)
    rows = [
        Client(ours, branch.row.account, runner, leases.process(), thread.id, 1, time.time()),
        Client(hooks, branch.row.account, runner, None, thread.id, 0, time.time()),  # so that they report here
    ]
    while True:
        change = (branch := await thread.view()).change()
        if not actions.end_run(change, "attach"):
            await thread.halt(by)
            continue
        if change.state.cli is not None:
            change.add(ev.ReportingBegan(runner, settings.device(), by, cli=change.state.cli))
        change.add(ev.ClientChanged(True))
        if await branch.commit(Append(branch.row, change, also=list(map(clients.put, rows)))):
            break
    lock, deadline = Lock(thread.store.location, thread.id, thread.branch), time.monotonic() + LOCK_SECONDS
    while not lock.take() and time.monotonic() < deadline:  # until the driven process has gone
        await asyncio.sleep(0.02)
    lock.release()
    environment = {name: value for name, value in profile.environment.items() if name != settings.DRIVEN}
    return Terminal(command, folder, environment | {"PWD": str(folder)}, (hooks, ours))
