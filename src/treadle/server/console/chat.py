"""What a thread's page shows around its transcript."""

import time
from typing import Any

from treadle import git
from treadle.core import events as ev
from treadle.core.lifecycle import DRAFT, Action
from treadle.core.state import State
from treadle.dispatch import builtin
from treadle.host import acting, changes
from treadle.host.board import doing
from treadle.host.offers import offers, title_of
from treadle.runners.place import place_of
from treadle.server.console import diffs, labels
from treadle.server.console.details import details
from treadle.server.console.pages import Page, setup
from treadle.server.console.questions import questions
from treadle.server.console.rows import Lists, name_of
from treadle.store import listing
from treadle.store.branch import Branch
from treadle.store.thread import Thread

FULL = 0.8  # of the context window, from which Continue is accented
DIFF_SECONDS = 3
DIFF_LINES = 3000  # of a page


async def chat(lists: Lists, id: str, branch: str, *, live: bool) -> Page:
    page, view = await _thread_page(lists, id, branch, "chat.html")
    info, state, moves, facts = page.facts["info"], view.state, page.facts["moves"], page.facts
    here = state.cli is not None or view.row.agent in lists.session.host.skills
    working = info.working and state.unfinished and (state.live or state.waiting or state.cancelling)
    stalled = state.runnable and not view.held and not state.waiting and info.lead is None and state.status is not DRAFT
    facts |= {
        "questions": await questions(view, on_node=info.node_id is not None),
        "can_stop": Action.STOP in moves and working and not state.stopped,
        "doing": _doing(state) if working and not state.waiting and not info.orphaned else None,
        "stopping": working and (state.stopped or state.cancelling),
        "stalled": stalled and not (here and state.ready),
        "awaits": (view.row.agent, view.row.device) if info.stranded and state.ready else None,
        "here": here or info.reported or info.lead is not None or info.state is DRAFT,
        "queued": len(state.cli.queue) if state.cli and state.live else 0,
        "unread": state.unread,
        "broke_off": bool(state.cli and state.cli.doubt and not state.unfinished and facts["status"].problem),
        "scripted": view.row.agent == builtin.DEMO,
        **await details(lists, info, view, live=live),
    }
    if info.state is DRAFT:
        facts |= {**setup(lists), "assistant": builtin.ASSISTANT}
    return page


def _doing(state: State) -> str:
    """Less than the board says, since the chat has its steps and calls already."""
    return "Working" if state.step or state.calls or state.asking else doing(state) or "Working"


async def diff(lists: Lists, id: str, branch: str, path: str | None, kept: dict[object, Any]) -> Page:
    """It runs git, or reads whole logs, so it is `kept`. A worktree or a member changes with no word in this log."""
    page, view = await _thread_page(lists, id, branch, "changes.html")
    who, elsewhere = lists.session.who, bool(page.facts["worktree"] or view.state.members)
    if (key := (view.row.head, elsewhere and time.monotonic() // DIFF_SECONDS)) not in kept:
        kept.clear()
        kept[key] = await _files(lists, view, from_git=who.device and page.facts["own"])
    files, truncated = kept[key]
    shown, lines = [], 0
    for file in files if path is None else [file for file in files if file.path == path]:
        shown.append((file, lines < DIFF_LINES))
        lines += len(file.lines)
    page.facts |= {"files": shown, "truncated": truncated, "only": path}
    return page


async def _files(lists: Lists, view: Branch, *, from_git: bool) -> tuple[list[diffs.File], bool]:
    host = lists.session.host
    if from_git and view.state.status is not DRAFT and (await place_of(host.logs, view)).worktree:
        found = await changes.changes(Thread(host.store, view.row.thread, view.row.name))
        return diffs.of_git(found.files, found.diff), found.truncated
    files: dict[str, diffs.File] = {}
    async for edit in changes.edits(view):
        files.setdefault(edit.path, diffs.File(edit.path)).read(edit.diff)
    return list(files.values()), False


async def _thread_page(lists: Lists, id: str, branch: str, template: str) -> tuple[Page, Branch]:
    session = lists.session
    info = await session.info(id)
    view = await session.host.logs.open(info.id, branch)
    usage, cli = await Thread(session.host.store, info.id, view.row.name).usage(), view.state.cli or ev.Cli()
    moves = acting.moves(session, info)
    facts = {
        "info": info,
        "name": name_of(info),
        "branch": view.row.name,
        "status": labels.status(info, lists.me, labels.IN_HEADERS),
        "moves": moves,
        "own": info.account == lists.me,
        "node": lists.nodes.get(info.node_id or ""),
        "lead": await lists.read(listing.one(info.lead)) if info.lead else None,
        "runner": title_of(view.row.agent),
        "agent": view.row.agent,
        "cli": view.state.cli,
        "worktree": git.branch_of(cli.worktree) if cli.worktree else None,
        "mirrored": bool(moves and session.who.device and (await place_of(session.host.logs, view)).mirror),
        "usage": usage,
        "full": (usage.context.fraction or 0) >= FULL,
        "offered": offers(session) if moves else [],
        "demo_name": builtin.DEMO,
    }
    return Page(template, name_of(info), facts, info.node_id, info), view
