"""The commands for coding CLIs and handoffs, with the nodes and grants that those need."""

import asyncio
import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from treadle.blocking import block_on
from treadle.cli import render
from treadle.cli.common import EXIT_CODES, Branch, Instance, Json, NodeId, Runner, ThreadId, Worktree, errors, finish
from treadle.cli.terminal import brief, interactive, note, print_json, print_table, say
from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.events import OWNER
from treadle.core.text import one_line
from treadle.store.records import nodes
from treadle.store.store import default_store

if TYPE_CHECKING:
    from treadle.host.session import Session

app = typer.Typer()
node_app = typer.Typer(help="Manage nodes: the projects that threads belong to.", no_args_is_help=True)
grant_app = typer.Typer(help="Manage what coding CLIs are always allowed.", no_args_is_help=True)
app.add_typer(node_app, name="node")
app.add_typer(grant_app, name="grant")


@app.command()
def doctor(as_json: Json = False) -> None:
    """Check the configuration and the coding CLIs. It says how to get those that are missing."""
    from treadle.cli import doctor

    with errors(as_json):
        found = asyncio.run(doctor.examine())
    print_json(found) if as_json else doctor.show(found)
    raise typer.Exit(0 if found.healthy else EXIT_CODES["failed"])


@app.command()
def new(
    runner: Runner = None,
    instance: Instance = None,
    node: NodeId = None,
    worktree: Worktree = False,
    as_json: Json = False,
) -> None:
    """Make a draft for a coding CLI in this folder. After `send`, a server runs it."""
    from treadle.cli import drive

    with errors(as_json), drive.local() as session:
        thread = block_on(drive.create, session, drive.Start(runner, instance, node, worktree))
        print_json(thread.sync.info()) if as_json else say(thread.id)


@app.command("continue")
def continue_(
    source: Annotated[str, typer.Argument(metavar="THREAD|FILE", help="A thread, or a handoff file.")],
    runner: Runner = None,
    instance: Instance = None,
    agent: Annotated[str | None, typer.Option(metavar="MODULE:ATTRIBUTE", help="A Python agent, or assistant.")] = None,
    detach: Annotated[bool, typer.Option("--detach", help="Print the new id, and leave the run to a server.")] = False,
    branch: Branch = "main",
    as_json: Json = False,
) -> None:
    """Go on in a new thread, under any runner. It begins from a thread, which is closed, or from a handoff file."""
    from treadle.cli import drive, run
    from treadle.host import continuing

    with errors(as_json), contextlib.ExitStack() as stack:
        if agent and runner:
            raise TreadleError("bad_input", "give either --runner or --agent")
        is_file, folder = source.endswith(".md"), "" if agent in (None, run.ASSISTANT) else os.getcwd()
        if not (is_file or runner or agent):
            with contextlib.suppress(NotFoundError):
                created = run.origin(default_store().sync.thread(source, branch))[0]
                agent, folder = created.source or None, created.folder if created.source else ""
                os.chdir(folder) if os.path.isdir(folder) else None
        python = [run.load(agent)] if agent else []
        session = stack.enter_context(drive.local(python, starts=not (detach or python)))
        session.source, session.folder, runner = agent or "", folder, python[0].name if python else runner
        if is_file:
            if runner:
                session.choose(runner, instance)  # a wrong one is refused before there is a node
            thread = block_on(continuing.continue_from, session, *_in_node(session, source), runner, instance)
        else:
            thread = block_on(continuing.continue_thread, session, source, branch, runner, instance)
        if detach:
            print_json(thread.sync.info()) if as_json else say(thread.id)
            return
        note(f"Continuing in thread {thread.id}.", dim=True)
        with contextlib.redirect_stdout(sys.stderr if as_json else sys.stdout):
            if python:
                result = run.run(None, None, thread.id, "main", [], {}, as_json)
            else:
                result = drive.converse(session, thread, None, as_json, after=0, chat=interactive() and not as_json)
    finish(result, as_json)


def _in_node(session: "Session", file: str) -> tuple[str, str]:
    """The node of a handoff file, which is made if there is none, and the file's path in it."""
    from treadle.handoff import files

    path = Path(os.path.abspath(file))
    mirror = Path(os.path.realpath(path.parent.parent.parent))
    if path.parts[-3:-1] != tuple(files.FOLDER.split("/")):
        raise TreadleError("bad_input", f"a handoff file lies in {files.FOLDER}/ of its project, and {file} does not")
    files.read(str(mirror), inside := f"{files.FOLDER}/{path.name}")
    return _node_at(session, mirror, mirror.name or "/").id, inside


def _node_at(session: "Session", folder: Path, name: str) -> nodes.Node:
    from treadle.host import projects

    id = block_on(session.host.logs.read, nodes.holding(OWNER, folder))
    if id is not None and (node := block_on(session.node, id)).mirror == str(folder):
        return node
    return block_on(projects.create_node, session, name, str(folder), [])


@app.command()
def handoff(id: ThreadId, as_json: Json = False) -> None:
    """Suspend a thread, and write a file for another device."""
    from treadle.cli import drive
    from treadle.host import continuing
    from treadle.runners.place import place_of

    with errors(as_json), drive.local() as session:
        path = block_on(continuing.hand_off, session, id)
        place = block_on(place_of, session.host.logs, block_on(default_store().logs.open, id))
    print_json({"path": path}) if as_json else say(path)
    work = f"and the work in {place.folder}, on its own branch" if place.worktree else "with the work"
    note(
        f"In {place.mirror}, commit and push it, {work}. Then, in the project there:\n  $ treadle continue {path}",
        dim=True,
    )


@app.command()
def handoffs(node: NodeId = None, as_json: Json = False) -> None:
    """List a project's handoff files, the latest first."""
    from treadle.handoff import files

    with errors(as_json):
        logs = default_store().logs
        id = node or asyncio.run(logs.read(nodes.holding(OWNER, Path.cwd())))
        found = asyncio.run(logs.read(nodes.get(one_line(id)))) if id else None
        if node and not (found and found.mirror):
            raise NotFoundError("node_not_found", f"there is no node {node} with a mirror")
        page = files.every(mirror := (found and found.mirror) or os.getcwd(), 1000, None)
    if as_json:
        return print_json({"items": [item.to_dict() for item in page], "next": None})
    rows = [
        (os.path.relpath(Path(mirror, f.path)), f.header.runner, f.header.device, f.problem or brief(f.name, 60))
        for f in page
    ]
    return print_table([("FILE", "RUNNER", "DEVICE", "NAME"), *rows]) if rows else note("No handoffs.")


@app.command()
def attach(id: ThreadId) -> None:
    """Open a thread in its coding CLI's own interface. Treadle stops driving it meanwhile."""
    from treadle.cli import drive
    from treadle.host import terminals

    with errors(False), drive.local() as session:
        thread = default_store().sync.thread(id)
        terminal = block_on(terminals.give_back, session.host, thread, OWNER)
        previous = signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the CLI's
        try:
            code = subprocess.call(terminal.command, cwd=terminal.folder, env=terminal.environment)
        except OSError as error:
            raise TreadleError("runner_failed", f"{terminal.command[0]} cannot be run: {error.strerror}") from None
        finally:
            signal.signal(signal.SIGINT, previous)
            for key in terminal.clients:
                block_on(session.host.reporter.leave, key, "attach")
        note(f"To have Treadle drive it again:\n  $ {render.carry_on(thread)} MESSAGE", dim=True)
    raise typer.Exit(EXIT_CODES["failed"] if code else 0)


@app.command()
def diff(id: ThreadId, branch: Branch = "main", as_json: Json = False) -> None:
    """Show what a thread has changed. That is its worktree, or else the edits that its CLI has reported."""
    from treadle.host.changes import changes

    with errors(as_json):
        piped = not (as_json or sys.stdout.isatty())
        found = asyncio.run(changes(default_store().sync.thread(id, branch), as_patch=piped))
    if as_json:
        return print_json(found)
    sys.stdout.buffer.write(found.diff.encode(errors="surrogateescape")) if piped else say(found.diff, nl=False)
    return note("The diff is cut short.", fg="yellow") if found.truncated else None


@node_app.command("add")
def add_node(
    folder: Annotated[Path, typer.Argument(help="Its mirror.")] = Path(),
    name: Annotated[str | None, typer.Option(help="By default, the folder's.")] = None,
    as_json: Json = False,
) -> None:
    """Make a folder a node, unless it is one, and print its id."""
    from treadle.cli import drive

    with errors(as_json), drive.local() as session:
        node = _node_at(session, folder := Path(os.path.realpath(folder)), name or folder.name or "/")
    print_json(node) if as_json else say(node.id)


@node_app.command("list")
def list_nodes(as_json: Json = False) -> None:
    """List the nodes."""
    with errors(as_json):
        found = asyncio.run(default_store().logs.read(nodes.visible(OWNER, "", sys.maxsize)))
    if as_json:
        return print_json({"items": found, "next": None})
    rows = [(node.id, node.name, node.mirror or "") for node in found]
    return print_table([("NODE", "NAME", "MIRROR"), *rows]) if rows else note("No nodes.")


@grant_app.command("list")
def list_grants(as_json: Json = False) -> None:
    """List the grants."""
    with errors(as_json):
        found = default_store().sync.grants()
    if as_json:
        return print_json({"items": found, "next": None})
    rows = [(grant.id, grant.thread_id or grant.node_id or "", grant.runner, grant.rule) for grant in found]
    return print_table([("GRANT", "IN", "RUNNER", "MAY ALWAYS"), *rows]) if rows else note("No grants.")


@grant_app.command("revoke")
def revoke_grant(id: Annotated[str, typer.Argument(metavar="GRANT")], as_json: Json = False) -> None:
    """End a grant, so that such requests come to you again."""
    with errors(as_json):
        default_store().sync.revoke(id)
    print_json({"id": id}) if as_json else say(f"{id} is revoked.")
