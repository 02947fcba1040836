"""What a person does to a thread, once the session has said that they may."""

import contextlib
import json
from collections.abc import AsyncIterator, Mapping
from contextlib import AbstractAsyncContextManager, nullcontext

from msgspec.structs import replace

from treadle import git
from treadle.agents.launch import require_prices
from treadle.agents.output import unfenced
from treadle.core import actions
from treadle.core import events as ev
from treadle.core.change import Change
from treadle.core.content import Input, parts_of
from treadle.core.errors import TreadleError
from treadle.core.lifecycle import DRAFT, RUNNING, Action, InvalidMoveError, allowed, by_people, move
from treadle.core.results import RunOutcome, result_of
from treadle.core.usage import with_limits
from treadle.host import terminals
from treadle.host.session import Session, is_member
from treadle.runners.place import Place, place_of
from treadle.store import sql
from treadle.store.branch import Branch
from treadle.store.listing import ThreadInfo
from treadle.store.thread import Thread, checked_name
from treadle.store.writes import Append

_OF_MEMBERS = (Action.SEND, Action.ANSWER, Action.STOP)


async def create_thread(
    session: Session, node: str | None, runner: str | None, instance: str | None = None, worktree: bool = False
) -> Thread:
    home = await session.own_node(node) if node is not None else None
    branch = session.host.logs.view(sql.BranchRow(id := session.new_id()))
    (change := branch.change()).add(ev.ThreadCreated(folder=session.folder, account=session.who.account, node=node))
    if (runner := runner or session.default_runner()) is not None or instance is not None or worktree:
        change.add(await _with_worktree(session.choose(runner, instance), Place(id, home, session.folder), worktree))
    await branch.commit(Append(branch.row, change))  # it exists already only if this is a repeat
    return Thread(session.host.store, id)


async def edit(
    session: Session,
    id: str,
    name: str | None,
    runner: str | None,
    instance: str | None,
    worktree: bool | None,
    limits: Mapping[str, float | None],
) -> Thread:
    """All of it or none."""
    thread, edits = await session.to_change(id), list[ev.EventData]()

    def decide(change: Change) -> None:
        for edit in edits:
            change.add(edit)

    async with session.host.in_order(thread.id):
        branch = await thread.view()
        if (runner, instance, worktree) != (None, None, None):
            branch.state.check(Action.CONFIGURE)
            cli, same = branch.state.cli, runner in (None, branch.row.agent)
            kept = cli.instance if cli and same else None
            chosen = session.choose(runner or branch.row.agent or session.default_runner(), instance or kept)
            worktree = bool(cli and cli.worktree and chosen.cli) if worktree is None else worktree
            edits.append(await _with_worktree(chosen, await place_of(session.host.logs, branch), worktree))
        if name is not None:
            edits.append(ev.ThreadRenamed(checked_name(name), session.who.account))
        if limits.get("cost_usd") is not None and (agent := session.host.dispatcher.agents.get(branch.row.agent)):
            require_prices(agent)
        if limits:
            edits.append(ev.BudgetSet(with_limits(await session.budget(branch), limits)))
        await branch.write(decide)
    return thread


def moves(session: Session, info: ThreadInfo) -> list[Action]:
    """What this account can do to a thread: the transition table, less what only its lead or its terminal can."""
    if info.account != session.who.account:
        return []
    found = by_people(allowed(info.state, reported=info.reported, idle=info.state is RUNNING and not info.working))
    if info.lead is not None:
        return [action for action in found if action is Action.RENAME or (info.working and action in _OF_MEMBERS)]
    return [Action.SEND, *found] if terminals.can_take_over(session.host, info) else found


async def send(session: Session, thread: Thread, text: Input) -> int:
    """Gives the message's seq."""
    message, host = ev.UserMessage(parts_of(text)), session.host
    async with host.in_order(thread.id):
        branch = await thread.view()
        state, agent = branch.state, branch.row.agent
        if branch.row.leads and not state.unfinished:
            raise is_member(branch)
        if state.status is DRAFT and not (state.report or state.cli or agent in host.skills):
            if agent or (default := session.default_runner()) is None:
                raise session.no_runner(agent)
            await _choose(branch, session.choose(default, None))
        taken = await terminals.plan_takeover(host, thread, session.who.account) if state.report else None
        async with await _starting(session, branch, taken):
            if taken is not None:
                await terminals.take_over(branch, taken)
            done = (lambda member: not member.state.unfinished) if branch.row.leads else None
            if not (seq := await thread.post(message, session.request_id, done)):
                raise is_member(branch)  # it has just reported, so nothing would take the message up
        await session.wake(thread)
    return seq


async def _starting(session: Session, branch: Branch, taken: ev.TakenOver | None) -> AbstractAsyncContextManager[None]:
    host, cli = session.host, taken.cli if taken else branch.state.cli
    _check_driving(session, branch, cli)
    if branch.is_elsewhere and not (branch.held or branch.row.leads) and session.starts:
        await host.fleet.check_reachable(branch.row)
    if cli is None or branch.held or branch.is_elsewhere or branch.row.leads or not session.starts:
        return nullcontext()
    move(branch.state.status, Action.SEND)
    host.dispatcher.check_open()
    profile = host.catalog.profile(taken.agent if taken else branch.row.agent, cli.instance)
    return host.clis.starting(branch.row, profile, await place_of(host.logs, branch), cli, session.patience)


@contextlib.asynccontextmanager
async def answering(session: Session, thread: Thread) -> AsyncIterator[None]:
    async with session.host.in_order(thread.id):
        if not session.who.device:
            _check_driving(session, branch := await thread.view(), branch.state.cli)
        yield
        await session.host.dispatcher.wake(thread)


async def stop(session: Session, thread: Thread) -> None:
    async with session.host.in_order(thread.id):
        state = (await thread.view()).state
        handed_off = state.ended is not None and state.ended.to_thread is not None  # the turn may go on there
        if not state.unfinished and not handed_off and (state.status is not RUNNING or state.cli is not None):
            raise InvalidMoveError(state.status, Action.STOP, idle=state.status is RUNNING)
        await thread.cancel(by=session.who.account)
        await session.host.dispatcher.forget(thread)
        await session.host.dispatcher.wake(thread)  # the lead of a member hears of it


async def close(session: Session, thread: Thread, *, erase: bool = False) -> None:
    async with session.host.in_order(thread.id):
        branches = await thread.branches()
        await (thread.delete() if erase else thread.close(by=session.who.account))
        for branch in branches:
            await session.host.dispatcher.forget(branch)


async def fork(session: Session, thread: Thread, at: int | None) -> Thread:
    if (branch := await thread.view()).row.leads:  # nobody would run the fork
        raise is_member(branch)
    return await thread.fork(at, request_id=session.request_id)


async def run(
    session: Session, name: str, text: str | None, id: str | None, branch: str, node: str | None
) -> RunOutcome:
    dispatcher = session.host.dispatcher
    message = None if text is None else ev.UserMessage(parts_of(text))
    dispatcher.check_open()
    dispatcher.check_room()
    if id is not None and node is not None:
        raise TreadleError("bad_input", "node_id is for a new thread, so it does not go with thread_id")
    if id is None and (message is None or branch != "main"):
        raise TreadleError("bad_input", "without a thread_id a run needs an input, and takes no branch")
    thread = await (create_thread(session, node, name) if id is None else session.to_change(id, branch))
    await _check_runner(session, view := await thread.view(), name, message)
    if view.state.cli is None and view.state.report is None:
        return _outcome(session, name, thread, await dispatcher.run(name, view, message, session.request_id))
    if text is None:
        await carry_on(session, thread)
    try:
        seq = None if text is None else await send(session, thread, text)
    except TreadleError:
        if id is None:  # nobody has been told of the draft
            await session.host.logs.erase(thread.id, only_draft=True)
        raise
    return result_of(thread, await session.host.clis.outcome(thread, seq)).outcome()


def _outcome(session: Session, name: str, thread: Thread, ended: ev.RunEnded) -> RunOutcome:
    if agent := session.host.dispatcher.agents.get(name):
        return agent.result(thread, ended).outcome()
    outcome = result_of(thread, ended).outcome()
    if ended.status == "completed" and (skill := session.host.skills.get(name)) and skill.typed:
        with contextlib.suppress(ValueError):  # an earlier run's answer, and the type has changed since
            outcome["output"] = json.loads(unfenced(ended.output))
    return outcome


async def carry_on(session: Session, thread: Thread) -> None:
    """Give a coding CLI what is left of its work, also after it could not start or had no budget."""
    branch = await thread.view()
    if branch.state.runnable and not branch.held and not session.host.clis.has((thread.id, thread.branch)):
        async with session.host.in_order(thread.id), await _starting(session, branch, None):
            if branch.is_elsewhere:
                await branch.write(lambda change: actions.resume(change, session.who.account))
        await session.host.dispatcher.wake(thread)


async def resume(session: Session, thread: Thread) -> None:
    """Go on with what a run left unfinished, as after an error or a used-up budget."""
    branch, dispatcher = await thread.view(), session.host.dispatcher
    if branch.row.leads:
        raise is_member(branch)
    branch.state.check(Action.SEND)
    _check_driving(session, branch, branch.state.cli)
    if branch.state.cli is not None:
        return await carry_on(session, thread)
    if branch.state.runnable and not branch.held:
        if branch.row.agent not in session.host.skills:
            raise session.no_runner(branch.row.agent)
        dispatcher.check_open()
        await branch.write(lambda change: actions.resume(change, session.who.account))
        await dispatcher.wake(thread, lost=True)
    return None


async def _check_runner(session: Session, branch: Branch, name: str, message: ev.UserMessage | None) -> None:
    agents = session.host.skills
    if branch.row.leads:
        raise is_member(branch)
    own = name == branch.row.agent and (name in agents or branch.state.cli is not None)
    chosen = None if own else session.choose(name, None)  # its own may be one that was handed the conversation
    if branch.state.report is not None:
        if message is not None and name == terminals.runner_of(session.host, branch.row.agent):
            return  # it is taken over, if its terminal has gone
        branch.state.check(Action.SEND)
    if message is None:
        actions.check_begun(branch.state)
    if chosen is not None:
        # It would carry out what was approved for another.
        if branch.state.status is not DRAFT and branch.row.agent:
            raise TreadleError(
                "other_runner", f"this thread is run by {branch.row.agent}, and only a draft can change that"
            )
        await _choose(branch, chosen)
    _check_driving(session, branch, branch.state.cli)


def _check_driving(session: Session, branch: Branch, cli: ev.Cli | None) -> None:
    """A member's lead may be an agent that this server knows only through its own lead, so all members count."""
    if session.who.device:
        return
    skills = session.host.skills
    own = skills.get(branch.row.agent)
    led = branch.row.leads and any(skill.needs_device and name != ev.ASSISTANT for name, skill in skills.items())
    # An agent that is not known here may be known to another server.
    unknown = own is None and branch.row.agent and branch.state.report is None and session.host.logs.database.shared
    if cli is not None or led or unknown or (own and own.needs_device):
        session.need_device("use the programs of this device")


async def _choose(branch: Branch, chosen: ev.RunnerChosen) -> None:
    await branch.write(lambda change: change.add(chosen) if change.state.status is DRAFT else None)
    await branch.refresh()


async def _with_worktree(chosen: ev.RunnerChosen, place: Place, wanted: bool) -> ev.RunnerChosen:
    if not wanted:
        return chosen
    if chosen.cli is None:
        raise TreadleError("bad_input", "a worktree is for a coding CLI; a Python agent chooses its own folder")
    await git.check_repository(place.repository())
    return replace(chosen, cli=replace(chosen.cli, worktree=place.thread))
