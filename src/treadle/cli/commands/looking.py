"""The commands that read threads."""

import asyncio
from typing import Annotated

import typer

from treadle.cli import render, standing
from treadle.cli.common import Branch, Json, ThreadId, errors
from treadle.cli.terminal import brief, note, print_json, print_table, say
from treadle.core.lifecycle import ThreadState
from treadle.store.listing import ThreadInfo
from treadle.store.store import default_store

app = typer.Typer()


@app.command()
def threads(
    state: Annotated[ThreadState | None, typer.Option(help="Only those in this state.")] = None,
    agent: Annotated[str | None, typer.Option(metavar="NAME", help="Only those of this agent.")] = None,
    waiting: Annotated[bool, typer.Option("--waiting", help="Only those that wait on a person.")] = False,
    stranded: Annotated[bool, typer.Option("--stranded", help="Only those that no worker can take.")] = False,
    search: Annotated[str | None, typer.Option(metavar="WORDS", help="In a name, a message or an answer.")] = None,
    limit: Annotated[int, typer.Option(help="Threads to a page.")] = 50,
    cursor: Annotated[str | None, typer.Option(help="Where the last page ended.")] = None,
    as_json: Json = False,
) -> None:
    """List threads, the latest to change first."""
    with errors(as_json):
        page = default_store().sync.threads(
            state=state,
            agent=agent,
            waiting=waiting or None,
            stranded=stranded,
            search=search,
            limit=limit,
            cursor=cursor,
        )
    if as_json:
        return print_json({"items": list(page), "next": page.next})
    if not page:
        return note("No threads.")
    shared = default_store().logs.database.shared
    print_table([("THREAD", "STATE", "AGENT", "CHANGED", "NAME"), *(_row(info, shared) for info in page)])
    return note(f"For more, add --cursor {page.next}", dim=True) if page.next else None


def _row(info: ThreadInfo, shared: bool) -> tuple[str, ...]:
    changed = f"{info.updated_at.astimezone():%Y-%m-%d %H:%M}"
    return info.id, render.state_label(info, shared=shared), brief(info.agent, 20), changed, info.name


@app.command()
def show(
    id: ThreadId,
    branch: Branch = "main",
    follow: Annotated[bool, typer.Option("--follow", help="Go on to show new events as they come.")] = False,
    as_json: Json = False,
) -> None:
    """Show what a thread did, what it cost and what it waits on."""

    async def keep_following() -> None:
        async for event in thread.follow():
            print_json(event.to_dict()) if as_json else narrator.tell(event)

    with errors(as_json):
        thread, narrator = default_store().sync.thread(id, branch), render.Narrator(live=False)
        if follow:
            return asyncio.run(keep_following())
        info, usage, events = thread.sync.info(), thread.sync.usage(), thread.sync.timeline()
        branches = [other.branch for other in thread.sync.branches()]
        members = asyncio.run(render.member_tree(thread))
        if as_json:
            more = {"branches": branches, "usage": usage, "members": members}
            return print_json({**standing.facts(thread), **more, "timeline": [event.to_dict() for event in events]})
        spent = "" if info.reported else render.usage_line(usage)
        say(info.name or info.id, bold=True)
        state = render.state_label(info, shared=thread.store.logs.database.shared)
        say(" · ".join(filter(None, [info.id, info.agent, state, spent])), dim=True)
        say(f"On branch {branch} of {', '.join(branches)}\n" if len(branches) > 1 else "", dim=True)
        for event in events:
            narrator.tell(event)
        if members:
            say(f"\n{info.agent}, with its members: {render.usage_line(usage, context=False)}", bold=True)
            say("\n".join(render.tree_lines(members)))
        return standing.show_next_steps(thread, asyncio.run(thread.view()))


@app.command()
def export(
    id: ThreadId, branch: Branch = "main", _: Annotated[bool, typer.Option("--json", hidden=True)] = True
) -> None:
    """Print a branch's whole log, with its members', as JSON."""
    with errors(False):
        print_json(default_store().sync.thread(id, branch).sync.export())
