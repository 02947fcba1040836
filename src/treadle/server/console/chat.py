"""What a thread's page shows around its transcript."""

import time
from dataclasses import dataclass
from typing import Any

from treadle import git
from treadle.core import events as ev
from treadle.core.lifecycle import DRAFT, SUSPENDED, Action
from treadle.core.state import State
from treadle.core.usage import Budget, Limit
from treadle.host import acting, builtin, changes
from treadle.host.board import doing
from treadle.host.offers import offers, title_of
from treadle.runners.place import place_of
from treadle.server.console import diffs, labels
from treadle.server.console.chart import chart
from treadle.server.console.pages import Page, setup
from treadle.server.console.questions import questions
from treadle.server.console.rows import Lists, name_of
from treadle.store import grants, listing, queries
from treadle.store.branch import Branch
from treadle.store.listing import ThreadInfo
from treadle.store.thread import Thread

FULL = 0.8  # of the context window, from which Continue is accented
MEMBERS = 100
DIFF_SECONDS = 3
DIFF_LINES = 3000  # of a page


@dataclass(frozen=True)
class Member:
    id: str
    agent: str
    name: str
    status: labels.Status
    head: int
    members: list["Member"]


async def chat(lists: Lists, id: str, branch: str, *, live: bool) -> Page:
    page, view = await _thread_page(lists, id, branch, "chat.html")
    info, state, moves, facts = page.facts["info"], view.state, page.facts["moves"], page.facts
    here = state.cli is not None or view.row.agent in lists.session.host.dispatcher.agents
    working = info.working and state.unfinished and (state.live or state.waiting or state.cancelling)
    stalled = state.runnable and not view.held and not state.waiting and info.lead is None and state.status is not DRAFT
    facts |= {
        "questions": await questions(view, on_node=info.node_id is not None),
        "can_stop": Action.STOP in moves and working and not state.stopped,
        "doing": _doing(state) if working and not state.waiting and not info.orphaned else None,
        "stopping": working and (state.stopped or state.cancelling),
        "stalled": stalled and not (here and state.ready),
        "here": here or info.reported or info.lead is not None or info.state is DRAFT,
        "queued": len(state.cli.queue) if state.cli and state.live else 0,
        "unread": state.unread,
        "broke_off": state.cli is not None
        and not state.unfinished
        and bool(state.cli.doubt and page.facts["status"].problem),
        "scripted": view.row.agent == builtin.DEMO,
        **await _details(lists, info, view, live=live),
    }
    if info.state is DRAFT:
        facts |= {**setup(lists), "runners_known": offers(lists.session), "assistant": builtin.ASSISTANT}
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
        "runners": [offer for offer in offers(session) if offer.installed and offer.name != builtin.DEMO]
        if moves
        else [],
    }
    return Page(template, name_of(info), facts, info.node_id, info), view


async def _details(lists: Lists, info: ThreadInfo, view: Branch, *, live: bool) -> dict[str, Any]:
    """The chart takes a reading of every log, so it is left to the stream, and the page does not wait for it."""
    budget, spend = await lists.read(queries.budget(view.row.id)) or Budget(), await lists.read(queries.totals(info.id))
    payments = await lists.session.host.spending.of(info.id) if live else []
    meters: list[tuple[Limit, float | None, float | None]] = [
        (limit, spend.known_cost if limit == "cost_usd" else getattr(spend, limit), getattr(budget, limit))
        for limit in labels.LIMITS
    ]
    branches = [
        (name, "waiting" if waiting else labels.tone(state, working=working))
        for name, state, waiting, working in await lists.read(queries.branch_states(info.id))
    ]
    granted = await lists.read(grants.every(lists.me)) if view.state.cli is not None else []
    return {
        "budget": budget,
        "used_up": budget.reached(spend, info.id, own=True) is not None,
        "meters": meters,
        "spent": bool(spend.tokens or spend.cost_usd),
        "chart": chart(info.created_at, payments, spend, budget),
        "branches": branches,
        "members": await _members(lists, info.id, room := [MEMBERS]),
        "more_members": not room[0],
        "grants": [grant for grant in granted if grant.thread_id == info.id],
    }


def _member_status(info: ThreadInfo, me: str) -> labels.Status:
    """One that has reported is suspended, since its lead may give it another task."""
    return (
        labels.Status("rested", "Reported") if info.state is SUSPENDED and not info.problem else labels.status(info, me)
    )


async def _members(lists: Lists, lead: str, room: list[int]) -> list[Member]:
    found = await lists.read(listing.members(lead, room[0]))
    room[0] -= len(found)
    heads = {thread: head for _, thread, _, head in await lists.read(queries.heads_of([info.id for info in found]))}
    return [
        Member(
            *(info.id, title_of(info.agent), name_of(info), _member_status(info, lists.me), heads.get(info.id, 0)),
            await _members(lists, info.id, room) if room[0] else [],
        )
        for info in found
    ]
