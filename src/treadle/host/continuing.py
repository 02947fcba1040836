"""Taking work elsewhere: to a new thread, to another device, and from there back into a thread."""

import asyncio
import contextlib
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from treadle import git
from treadle.core import actions, modes
from treadle.core import events as ev
from treadle.core.content import Text
from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.lifecycle import TRANSITIONS, Action, InvalidMoveError
from treadle.core.parking import Pending
from treadle.dispatch import builtin
from treadle.handoff import files, story, summary
from treadle.handoff.secrets import redactor
from treadle.handoff.transcript import clip
from treadle.host import terminals
from treadle.host.session import Session, is_member
from treadle.runners.place import Place, on_other_device, place_of, standing_of
from treadle.store import listing, sql
from treadle.store.branch import Branch
from treadle.store.listing import Page, ThreadInfo
from treadle.store.thread import Thread
from treadle.store.writes import Append


@dataclass(frozen=True)
class Source:
    """A thread that is about to be left, as it was before its turn was stopped."""

    thread: Thread
    info: ThreadInfo
    place: Place
    mirror: str | None  # if the file can go there
    questions: list[Pending]


async def continue_thread(session: Session, id: str, branch: str, runner: str | None, instance: str | None) -> Thread:
    if done := await _repeat(session):
        return done
    try:
        thread = await session.to_change(id, branch)
    except NotFoundError as error:
        if error.code == "thread_not_found":
            error.message += " on this device; if it was handed off from another, continue from its handoff file"
        raise
    async with session.host.in_order(thread.id):
        source = await _source(session, thread, Action.CONTINUE)
        info, place, view = source.info, source.place, await thread.view()
        before = await standing_of(view)
        own = terminals.runner_of(session.host, info.agent) if info.reported else view.row.agent
        marker = await _marker(view, own, before.mode)
        mode = modes.again(marker.modes.get(runner or own or "", ""), before.mode)
        chosen = _choose(session, runner or own, instance, own, before.instance, mode)
        if chosen.cli is not None:
            chosen = replace(chosen, cli=replace(chosen.cli, worktree=place.worktree))
        # Where it has worked so far, unless that follows from its node and worktree.
        follows = chosen.cli is not None and (place.own or place.mirror)
        folder = place.own if follows or not place.folder.is_dir() else str(place.folder)
        new = Place(new_id := session.new_id(), place.node, folder, place.worktree)
        async with _starting(session, new, chosen):

            def begin(text: str, path: str | None, name: str) -> Append:
                return _first(session, new, name or info.name, chosen, replace(marker, path=path), text)

            await _leave(session, source, ev.StateChanged(Action.CONTINUE, session.who.account, new_id), begin)
    return await _started(session, new_id)


async def hand_off(session: Session, id: str) -> str:
    thread = await session.to_change(id)
    async with session.host.in_order(thread.id):
        source = await _source(session, thread, Action.HAND_OFF)
        if source.place.mirror is not None:
            session.need_device("write to a mirror")
        if source.mirror is None:
            gone = source.place.mirror
            problem = f"{gone} has gone" if gone else "this thread has none here; make its folder a node"
            raise TreadleError("no_mirror", f"a handoff file goes in a node's mirror, and {problem}")
        await _leave(session, source, ev.StateChanged(Action.HAND_OFF, session.who.account), None)
    return files.path_for(thread.id)


async def handoffs(session: Session, node_id: str, limit: int, cursor: str | None) -> Page[files.Listed]:
    """Only the node's owner sees what is in its folder."""
    node = await session.node(node_id)
    if node.mirror is None or node.account != session.who.account or not session.who.device:
        return Page()
    return await asyncio.to_thread(files.every, node.mirror, limit, cursor)


async def continue_from(session: Session, node_id: str, path: str, runner: str | None, instance: str | None) -> Thread:
    if done := await _repeat(session):
        return done
    node = await session.own_node(node_id)
    if node.mirror is None:
        raise TreadleError("no_mirror", f"node {node.id} has no mirror on this device; give it one first")
    session.need_device("read a mirror")
    header = summary.header_of(text := files.read(node.mirror, path))
    own = (
        terminals.runner_of(session.host, header.runner) if header.runner not in session.host.runners else header.runner
    )
    usable = own is not None and session.host.is_installed(own)
    chosen = _choose(session, runner or (own if usable else None), instance, own, header.instance, header.mode)
    worktree = await git.worktree_for(Path(node.mirror), header.worktree) if header.worktree and chosen.cli else ""
    marker = ev.ContinuedFromHandoff("file", path, header.thread)
    if (cli := chosen.cli) is not None:
        mode = "" if instance else modes.within(header.mode, session.host.catalog.profile(chosen.agent, None).mode)
        chosen = replace(chosen, cli=replace(cli, mode=mode, worktree=worktree))
        if header.instance not in ("", cli.instance) and not (runner or instance):
            marker = replace(marker, reason=f"this device has no instance {header.instance} of {header.runner}")
    new = Place(session.new_id(), node, "" if cli else node.mirror, worktree)
    async with _starting(session, new, chosen):
        order = _first(session, new, files.name_of(header, path), chosen, marker, text)
        await session.host.logs.view(order.branch).commit(order)
    return await _started(session, new.thread)


async def _marker(branch: Branch, runner: str | None, mode: str) -> ev.ContinuedFromHandoff:
    """It remembers each runner's mode, so that a detour through one that lacks it widens nothing."""
    third = (await branch.event(3)).data if branch.state.seq >= 3 else None  # where `_first` puts it
    earlier = third.modes if isinstance(third, ev.ContinuedFromHandoff) else {}
    latest = {runner: mode} if runner and mode else {}
    return ev.ContinuedFromHandoff("summary", thread=branch.row.thread, modes=earlier | latest)


async def _repeat(session: Session) -> Thread | None:
    if session.request_id is None:
        return None
    info = await session.host.logs.read(listing.one(session.new_id()))
    return None if info is None else Thread(session.host.store, info.id)


def _choose(
    session: Session, runner: str | None, instance: str | None, before: str | None, had: str, mode: str
) -> ev.RunnerChosen:
    """The instance that it had, where this device has that. Its mode is no wider, unless a person names an instance."""
    if (runner := runner or session.default_runner()) is None:
        raise session.no_runner("")
    if runner == before and (skill := session.host.skills.get(runner)) and instance is None:
        if skill.needs_device:
            session.need_device("use the programs of this device")
        return builtin.chosen(runner)  # it may be one that was handed the conversation
    known = session.host.catalog.runners.get(runner)
    kept = had if runner == before and known and had in known.instances else None
    chosen = session.choose(runner, instance or kept)
    return replace(chosen, cli=replace(chosen.cli, mode=mode)) if chosen.cli and instance is None else chosen


def _starting(session: Session, place: Place, chosen: ev.RunnerChosen) -> contextlib.AbstractAsyncContextManager[None]:
    host = session.host
    host.dispatcher.check_open()
    if chosen.cli is None or not session.starts:
        return contextlib.nullcontext()
    row = sql.BranchRow(place.thread, account=session.who.account)
    return host.clis.starting(row, host.catalog.profile(chosen.agent, chosen.cli.instance), place, chosen.cli, None)


async def _started(session: Session, id: str) -> Thread:
    await session.wake(thread := Thread(session.host.store, id))
    return thread


def _first(
    session: Session, place: Place, name: str, chosen: ev.RunnerChosen, marker: ev.ContinuedFromHandoff, text: str
) -> Append:
    branch = session.host.logs.view(sql.BranchRow(place.thread))
    if chosen.cli is None:
        text = clip(text, story.room(session.host.skills[chosen.agent].window))
        text += f"\n\nThe files are in {place.own}." if place.own and session.who.device else ""
    created = ev.ThreadCreated(
        name,
        session.source,
        session.folder or place.own,
        account=session.who.account,
        node=place.node.id if place.node else None,
    )
    change = branch.change()
    for data in (created, chosen, marker, ev.UserMessage((Text(story.CONTINUING + text),))):
        change.add(data)
    return Append(branch.row, change)


async def _source(session: Session, thread: Thread, action: Action) -> Source:
    """Whatever would refuse the move does so here, before anything has changed."""
    branch, info = await thread.view(), await thread.info()
    if branch.row.leads:
        raise is_member(branch)
    if info.state not in TRANSITIONS[action]:
        raise InvalidMoveError(info.state, action)
    place = await place_of(session.host.logs, branch)
    if branch.is_elsewhere and action is Action.HAND_OFF:
        raise on_other_device(branch.row, "hand it off")
    if branch.is_elsewhere:  # with its folder and its worktree
        place = Place(place.thread, place.node, filed=place.filed)
    writes_file = session.who.device and thread.branch == "main" and place.mirror and os.path.isdir(place.mirror)
    writes_file = writes_file and (files.SUPPORTED or action is Action.HAND_OFF)  # Continue can do without
    if (mirror := place.mirror if writes_file else None) is not None:
        files.check_writable(mirror, thread.id)
    return Source(thread, info, place, mirror, await thread.pending())


async def _leave(
    session: Session, source: Source, move: ev.StateChanged, begin: Callable[[str, str | None, str], Append] | None
) -> None:
    """End every run, write the file, and log the move, with the new thread's start if there is one."""
    host, by, branches = session.host, session.who.account, await source.thread.branches()
    text, edited = "", None
    while True:
        views = [await thread.view() for thread in branches]
        orders = [Append(view.row, view.change()) for view in views]
        if busy := [t for t, order in zip(branches, orders, strict=True) if not actions.end_run(order.change, by)]:
            for thread in busy:
                await thread.halt(by)
            continue
        branch = views[branches.index(source.thread)]
        subject = await _subject(session, source, branch)
        edited = (await story.edited(branch, source.mirror, text) if source.mirror else None) or edited
        text = await (summary.extend(*edited, branch, subject) if edited else summary.summarise(branch, subject))
        path = files.path_for(source.thread.id) if source.mirror else None
        for order in orders:
            if order.change.state.status in TRANSITIONS[move.action]:
                order.change.add(move)
        if source.mirror and path:
            files.write(source.mirror, source.thread.id, text)
            orders[0].change.add(ev.HandoffWritten(path, by, "" if edited else summary.digest(text)))
        orders = [order for order in orders if order.change.events]
        orders[-1].along = begin(text, path, summary.header_of(text).name if edited else "") if begin else None
        if await host.logs.append_all(orders):
            break
    for thread in branches:
        await host.dispatcher.forget(thread)


async def _subject(session: Session, source: Source, branch: Branch) -> summary.Subject:
    host, place = session.host, source.place
    profiles = [given for runner in host.catalog.runners.values() for given in runner.instances.values()]
    redact = redactor([*host.secrets, *(value for given in profiles for value in given.env.values())])
    folder = place.folder if session.who.device and place.folder.is_dir() else None
    node, cli = place.node.name if place.node else None, await standing_of(branch)
    return summary.Subject(source.info.name, node, folder, cli, source.questions, redact)
