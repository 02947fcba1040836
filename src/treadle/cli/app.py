"""The commands. Each translates its arguments, asks the library, and prints."""

import asyncio
import contextlib
import sys
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, cast

import msgspec
import typer

from treadle.blocking import block_on
from treadle.cli import coding, inputs, operating, render, serving
from treadle.cli.common import Branch, Instance, Json, NodeId, Runner, ThreadId, Worktree, errors, finish
from treadle.cli.terminal import brief, interactive, note, print_json, print_table, say
from treadle.core.errors import TreadleError
from treadle.core.lifecycle import ThreadState
from treadle.core.parking import ParkAddress, ParkKind
from treadle.store.branch import Branch as BranchView
from treadle.store.store import default_store
from treadle.store.thread import Thread

app = typer.Typer(
    help="Durable threads for AI agents.",
    epilog="Exit codes: 0 done, 1 failed, 2 refused, 3 parked, 4 budget exhausted, 5 store error, 130 cancelled.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.add_typer(coding.app)
app.add_typer(serving.app)
app.add_typer(operating.app)

CallId = Annotated[str, typer.Argument(metavar="CALL", help="The call's id, as `show` prints it.")]
Scope = StrEnum("Scope", ["thread", "node"])


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
    app(prog_name="treadle")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"treadle {version('treadle')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    pass


@contextlib.contextmanager
def _acting_on(id: str, branch: str, as_json: bool) -> Iterator[Thread]:
    """For a command that changes a thread: afterwards it says where the thread stands."""
    with errors(as_json):
        thread = default_store().sync.thread(id, branch)
        yield thread
        _print_standing(thread, as_json)


def _standing(thread: Thread) -> dict[str, Any]:
    return {**msgspec.structs.asdict(thread.sync.info()), "branch": thread.branch, "pending": thread.sync.pending()}


def _print_standing(thread: Thread, as_json: bool) -> None:
    if as_json:
        return print_json(_standing(thread))
    branch = asyncio.run(thread.view())
    stopping = branch.state.live and branch.state.stopped
    say(f"{thread.id} {'has been asked to stop' if stopping else f'is {render.state_label(thread.sync.info())}'}.")
    return _print_next_steps(thread, branch)


def _print_next_steps(thread: Thread, branch: BranchView) -> None:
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


def _runs_here(thread: Thread, branch: BranchView) -> bool:
    """Whether `treadle run` would find its runner."""
    from treadle.cli.run import origin

    return not branch.is_elsewhere and (branch.state.cli is not None or bool(origin(thread)[0].source))


def _address(thread: Thread, call: str, kind: ParkKind) -> ParkAddress:
    """The call's open address; or, if it has none, the one that an earlier answer of this kind named."""
    return next((pending for pending in thread.sync.pending() if pending.id == call), ParkAddress(kind, call))


@app.command()
def run(
    message: Annotated[str | None, typer.Argument(help="What to say; - reads it from standard input.")] = None,
    agent: Annotated[
        str | None,
        typer.Option(
            metavar="MODULE:ATTRIBUTE",
            help="By default the thread's own, else a CLI that is default_runner, else assistant.",
        ),
    ] = None,
    runner: Runner = None,
    instance: Instance = None,
    node: NodeId = None,
    worktree: Worktree = False,
    thread: Annotated[str | None, typer.Option(metavar="ID", help="Carry this thread on.")] = None,
    branch: Branch = "main",
    attach: Annotated[list[Path] | None, typer.Option(metavar="FILE", help="An image, PDF or text file.")] = None,
    budget: Annotated[list[str] | None, typer.Option(metavar="LIMIT=N", help="Such as cost_usd=2.")] = None,
    as_json: Json = False,
) -> None:
    """Run an agent or a coding CLI, and stream its answer. Ctrl-C cancels the turn."""
    from treadle.cli.run import run

    with errors(as_json):
        limits = inputs.parse_limits(budget or [])
        with contextlib.redirect_stdout(sys.stderr if as_json else sys.stdout):  # tools may print
            if runner or instance or node or worktree or (not agent and _is_coding(thread, branch)):
                from treadle.cli import drive

                if agent or (thread and (runner or instance or node or worktree)):
                    problem = "--runner, --instance, --node and --worktree begin a coding CLI's thread"
                    raise TreadleError("bad_input", f"{problem}, so they do not go with --agent or --thread")
                start = drive.Start(runner, instance, node, worktree)
                result = drive.run(message, thread or start, branch, attach or [], limits, as_json)
            else:
                result = run(message, agent, thread, branch, attach or [], limits, as_json)
    finish(result, as_json)


def _is_coding(id: str | None, branch: str) -> bool:
    if id is None:
        from treadle import config
        from treadle.runners.catalog import Catalog

        default, known = (given := config.load()).default_runner, Catalog(given).runners
        if default is not None and default not in known:
            note(f"default_runner is {default!r}, which is no coding CLI, so the built-in assistant answers.", dim=True)
        return default in known
    state = asyncio.run(default_store().logs.open(id, branch)).state
    return state.cli is not None or state.report is not None


@app.command()
def demo() -> None:
    """Watch a thread survive a killed process. Needs no key."""
    from treadle.cli.demo import demo

    with errors(False):
        demo()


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
    rows = [("THREAD", "STATE", "AGENT", "CHANGED", "NAME")] + [
        (
            t.id,
            render.state_label(t, shared=shared),
            brief(t.agent, 20),
            f"{t.updated_at.astimezone():%Y-%m-%d %H:%M}",
            t.name,
        )
        for t in page
    ]
    print_table(rows)
    return note(f"For more, add --cursor {page.next}", dim=True) if page.next else None


@app.command()
def show(
    id: ThreadId,
    branch: Branch = "main",
    follow: Annotated[bool, typer.Option("--follow", help="Go on to show new events as they come.")] = False,
    as_json: Json = False,
) -> None:
    """Show a thread: what happened, what it cost and what it waits on."""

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
            timeline = [event.to_dict() for event in events]
            return print_json(
                {**_standing(thread), "branches": branches, "usage": usage, "members": members, "timeline": timeline}
            )
        spent = "" if info.reported else render.usage_line(usage)
        say(info.name or info.id, bold=True)
        say(
            " · ".join(
                filter(
                    None,
                    [info.id, info.agent, render.state_label(info, shared=thread.store.logs.database.shared), spent],
                )
            ),
            dim=True,
        )
        say(f"On branch {branch} of {', '.join(branches)}\n" if len(branches) > 1 else "", dim=True)
        for event in events:
            narrator.tell(event)
        if members:
            say(f"\n{info.agent}, with its members: {render.usage_line(usage, context=False)}", bold=True)
            say("\n".join(render.tree_lines(members)))
        return _print_next_steps(thread, asyncio.run(thread.view()))


@app.command()
def approve(
    id: ThreadId,
    call: CallId,
    args: Annotated[str | None, typer.Option(metavar="JSON", help="In place of all the model's arguments.")] = None,
    always: Annotated[Scope | None, typer.Option(help="And a coding CLI's like requests, there.")] = None,
    branch: Branch = "main",
    as_json: Json = False,
) -> None:
    """Let a call run."""
    with _acting_on(id, branch, as_json) as thread:
        edited = None if args is None else inputs.parse_arguments(args)
        thread.sync.approve(_address(thread, call, "approval"), edited, always=cast(Any, always and always.value))


@app.command()
def deny(
    id: ThreadId,
    call: CallId,
    reason: Annotated[str, typer.Argument(help="For the model.", show_default=False)] = "",
    branch: Branch = "main",
    as_json: Json = False,
) -> None:
    """Refuse a call, or go on without one whose effect is unknown."""
    with _acting_on(id, branch, as_json) as thread:
        try:
            thread.sync.deny(_address(thread, call, "effect"), reason)
        except TreadleError as error:
            if error.code != "not_pending":
                raise
            thread.sync.deny(ParkAddress("approval", call), reason)


@app.command()
def answer(id: ThreadId, call: CallId, text: str, branch: Branch = "main", as_json: Json = False) -> None:
    """Answer an agent's question."""
    with _acting_on(id, branch, as_json) as thread:
        thread.sync.answer(_address(thread, call, "input"), text)


@app.command()
def resolve(id: ThreadId, call: CallId, result: str, branch: Branch = "main", as_json: Json = False) -> None:
    """Give the result of an interrupted call that did take effect."""
    with _acting_on(id, branch, as_json) as thread:
        thread.sync.resolve(_address(thread, call, "effect"), result)


@app.command()
def retry(id: ThreadId, call: CallId, branch: Branch = "main", as_json: Json = False) -> None:
    """Have an interrupted call run again."""
    with _acting_on(id, branch, as_json) as thread:
        thread.sync.retry(_address(thread, call, "effect"))


@app.command()
def send(id: ThreadId, text: str, branch: Branch = "main", as_json: Json = False) -> None:
    """Write to a thread. A run gets it at its next step or turn; without one, a server or `run` takes it up."""
    with _acting_on(id, branch, as_json) as thread:
        if thread.sync.info().reported:
            from treadle.cli.drive import local
            from treadle.host import acting

            with local(starts=False) as session:  # which takes it over, if its terminal has gone
                block_on(acting.send, session, thread, text)
        else:
            thread.sync.send(text)


@app.command()
def cancel(id: ThreadId, branch: Branch = "main", as_json: Json = False) -> None:
    """Cancel a turn, whether it is running or parked."""
    with _acting_on(id, branch, as_json) as thread:
        thread.sync.cancel()


@app.command()
def fork(
    id: ThreadId,
    at: Annotated[
        int | None, typer.Option(metavar="SEQ", help="The last event to share, as `show` numbers them.")
    ] = None,
    branch: Branch = "main",
    as_json: Json = False,
) -> None:
    """Start a new branch of a thread, and print its name."""
    with errors(as_json):
        forked = default_store().sync.thread(id, branch).sync.fork(at)
        if as_json:
            return print_json(_standing(forked))
        say(forked.branch)
        return note(f"Go on there with:\n  $ {render.carry_on(forked)} [MESSAGE]")


@app.command()
def rename(id: ThreadId, name: str, as_json: Json = False) -> None:
    """Give a thread another name."""
    with _acting_on(id, "main", as_json) as thread:
        thread.sync.rename(name)


@app.command()
def close(id: ThreadId, as_json: Json = False) -> None:
    """Cancel a thread's work and mark it as done. A message reopens it."""
    with errors(as_json):
        default_store().sync.thread(id).sync.close()
    print_json({"id": id}) if as_json else say(f"{id} is closed.")


@app.command()
def delete(
    id: ThreadId, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False, as_json: Json = False
) -> None:
    """Erase a thread for good."""
    with errors(as_json):
        thread = default_store().sync.thread(id)
        if not (yes or (interactive() and typer.confirm(f"Erase {thread.id} for good?", err=True))):
            raise TreadleError("not_confirmed", "nothing was erased; --yes confirms it")
        thread.sync.delete()
    print_json({"id": id}) if as_json else say(f"{id} is erased.")


@app.command()
def export(
    id: ThreadId, branch: Branch = "main", _: Annotated[bool, typer.Option("--json", hidden=True)] = True
) -> None:
    """Print a branch's whole log, with its members', as one JSON document."""
    with errors(False):
        print_json(default_store().sync.thread(id, branch).sync.export())
