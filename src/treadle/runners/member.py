"""A coding CLI as a member of a Python agent's team."""

import asyncio
import contextlib
import os
from pathlib import Path

from treadle import config
from treadle.agents.setup import Setup
from treadle.agents.team import Outsider
from treadle.core import events as ev
from treadle.core import turns
from treadle.core.change import Change
from treadle.core.content import Text
from treadle.runners.catalog import Catalog
from treadle.runners.launch import Launch, Plan
from treadle.runners.lock import Lock
from treadle.runners.place import place_of
from treadle.runners.run import Run, Terms
from treadle.store import sql, tree, writes
from treadle.store.branch import Branch
from treadle.store.logs import Logs
from treadle.store.records import receipts
from treadle.store.thread import Thread
from treadle.store.writes import Append

_runs: dict[tuple[str, str], asyncio.Task[None]] = {}  # of this process. One outlives its lead's, if that parks.


class CodingCli(Outsider):
    """A coding CLI, for an agent's `subagents`.

    Args:
        runner: `claude`, `codex`, `gemini`, or a runner of `treadle.toml`.
        instance: By default, the runner's default.
        folder: Where it works. By default the folder or mirror of its lead's thread, else an empty one of its own.
        worktree: Whether each member works in a git worktree of its own, which is made from that folder.
        name: Of the tool by which the lead gives it a task. By default, the runner's.
        description: What the lead's model is told about it.
    """

    def __init__(
        self,
        runner: str,
        *,
        instance: str | None = None,
        folder: str | os.PathLike[str] | None = None,
        worktree: bool = False,
        name: str | None = None,
        description: str = "It reads and changes code, and runs commands.",
    ) -> None:
        self.name, self.description = name or runner, description
        self._profile = Catalog(config.load()).profile(runner, instance)
        self._folder = None if folder is None else str(Path(folder).expanduser().resolve())
        self._worktree = worktree

    def __repr__(self) -> str:
        return f"CodingCli({self._profile.name!r}, name={self.name!r})"

    @property
    def priced(self) -> bool:
        return self._profile.dialect.reports_cost is not False

    async def work(
        self, setup: Setup, lead: Branch, holder: str, task: ev.MemberStarted, request_id: str
    ) -> tuple[ev.RunEnded, ev.MemberChanged]:
        thread = Thread(setup.context.thread.store, task.member)
        logs, key, started = thread.store.logs, (thread.store.location, thread.id), None
        branch = await lead.relative(thread.id) or logs.view(lead.row.child(thread.id, member=True))
        if not (seq := await self._assign(logs, lead, holder, branch, task, request_id)):
            return ev.RunEnded("cancelled"), tree.news_of(branch)
        try:
            while (state := branch.state).live or state.unfinished:
                if not (running := _runs.get(key)) and started is not None:
                    started.result()
                if state.waiting and not state.cancelling:
                    return ev.RunEnded("parked", pending=state.addresses), tree.news_of(branch)
                if branch.held or running:
                    await branch.wait(0.25 if branch.held else 0.02)
                elif state.live:
                    await branch.write(lambda change: _recover(change, branch))
                elif setup.pause is not None and setup.pause.asked:
                    return ev.RunEnded("failed", resume="paused"), tree.news_of(branch)
                elif state.ended and state.ended.error and seq not in (*(cli := turns.cli_of(state)).queue, cli.turn):
                    break  # its task has failed, and a steer that was queued behind it must not hide that
                elif started and not state.wanted and state.ended is not None:
                    break  # it cannot start, or has no budget
                elif (lock := Lock(key[0], thread.id, "main")).take():
                    _runs[key] = started = asyncio.create_task(self._run(setup, thread, holder, lock))
                    started.add_done_callback(lambda _: _runs.pop(key))
                    if setup.pause is not None:
                        setup.pause.strays.add(started)
                        started.add_done_callback(setup.pause.strays.discard)
                else:
                    await branch.wait(0.1)
            if running := _runs.get(key):
                await asyncio.wait([running])
        except asyncio.CancelledError:
            if (running := _runs.get(key)) and running.get_loop() is asyncio.get_running_loop():
                running.cancel()
                await asyncio.wait([running])
            raise
        return state.ended or ev.RunEnded("cancelled"), tree.news_of(branch)

    async def _assign(
        self, logs: Logs, lead: Branch, holder: str, branch: Branch, task: ev.MemberStarted, request_id: str
    ) -> int:
        """Log its task once, and give the seq. 0 if its lead is being cancelled, since that cancel could miss it."""
        id, key = task.member, receipts.key(request_id)
        guard = writes.lead_holds(lead.row.id, holder)
        while (known := await logs.read(receipts.get(id, key))) is None:
            if await logs.read(sql.run([guard[0]])) != guard[1]:
                return 0
            if not (change := branch.change()).state.seq:
                folder = self._folder or (await place_of(logs, await lead.relative(lead.row.root) or lead)).own
                change.add(ev.ThreadCreated(folder=folder, lead=lead.row.thread))
                change.add(ev.RunnerChosen(self._profile.name, ev.Cli(self._profile.instance, id * self._worktree)))
            change.add(ev.UserMessage((Text(task.task),)))
            receipt = receipts.put(id, key, b"%d" % change.state.seq)
            if not await branch.commit(Append(branch.row, change, guards=[guard], also=[receipt])) and branch.row.id:
                await branch.refresh()
        await branch.refresh()
        return int(known)

    async def _run(self, setup: Setup, thread: Thread, holder: str, lock: Lock) -> None:
        logs = thread.store.logs
        with contextlib.ExitStack() as unless_launched:
            unless_launched.callback(lock.release)
            branch = await thread.view()
            place = await place_of(logs, branch)
            plan = Plan(thread.store.location, branch.row, self._profile, place, turns.cli_of(branch.state), setup.lend)
            unless_launched.pop_all()
        await Run(logs, branch, Launch(plan, lock), Terms(pause=setup.pause, under=holder, keep_questions=True)).run()


def _recover(change: Change, branch: Branch) -> None:
    if change.state.live and not branch.held:
        turns.end_run(change, "recovery", keep_questions=True)
