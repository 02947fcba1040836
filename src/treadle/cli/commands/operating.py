"""The commands of those who keep a store and its workers going."""

import asyncio
import contextlib
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from treadle import settings
from treadle.cli import inputs
from treadle.cli.common import EXIT_CODES, Json, errors
from treadle.cli.terminal import log_to_stderr, note, print_json, print_table, say
from treadle.core.errors import TreadleError
from treadle.store.records import workers
from treadle.store.store import Store, default_store

if TYPE_CHECKING:
    from treadle.dispatch.metrics import Metrics

app = typer.Typer()

SHOWN_FINDINGS = 100


@app.command()
def worker(
    agent: Annotated[list[str], typer.Option(metavar="MODULE:ATTRIBUTE", help="An agent to run. Give one or more.")],
    concurrency: Annotated[int, typer.Option(min=1, max=100_000, metavar="N", help="The most runs at once.")] = 200,
    metrics: Annotated[str | None, typer.Option(metavar="[ADDRESS:]PORT", help="Serve Prometheus metrics.")] = None,
) -> None:
    """Run agents on whichever threads of the store need them. Start as many as you like."""
    from treadle.dispatch.metrics import Metrics
    from treadle.dispatch.tuning import prepare
    from treadle.dispatch.worker import Worker

    def ready() -> None:
        say(f"Treadle is working on {settings.device()}, on up to {concurrency} runs at once", bold=True)
        say(f"  Store:   {settings.shown(store.location)}\n  Agents:  {', '.join(working.dispatcher.agents)}")
        if url:
            say(f"  Metrics: {url}")

    with errors(False):
        log_to_stderr()
        store = default_store()
        working = Worker(store, inputs.load_agents(agent, store), concurrency)
        url = metrics and _serve_metrics(Metrics(store.logs, working.dispatcher), metrics)
        prepare()
        asyncio.run(working.run(ready))
    say("The worker has stopped.")


def _serve_metrics(metrics: "Metrics", where: str) -> str:
    from prometheus_client import start_http_server

    address, _, port = where.rpartition(":")
    if not port.isdecimal():
        raise TreadleError(
            "bad_input", f"--metrics is a port, or an address and a port such as 0.0.0.0:9420, not {where!r}"
        )
    try:
        server, _ = start_http_server(int(port), address.strip("[]") or "127.0.0.1", metrics.registry)
    except (OSError, ValueError, OverflowError) as error:
        raise TreadleError("cannot_listen", f"cannot serve metrics on {where} ({error})") from None
    return f"http://{address or '127.0.0.1'}:{server.server_port}/metrics"


@app.command("workers")
def list_workers(as_json: Json = False) -> None:
    """Show the workers and servers, and the work that waits for one."""
    with errors(as_json):
        read = default_store().logs.database.read_now
        found = [w for w in read(workers.every()) if not w.left and w.silent_seconds < workers.SILENT_SECONDS]
        backlog = read(workers.backlog())
    found.sort(key=lambda w: (w.role, w.device, w.pid))
    if as_json:
        names = "role", "device", "pid", "up", "running", "concurrency"
        facts = [{name: getattr(each, name) for name in names} | {"agents": list(each.agents)} for each in found]
        return print_json({"workers": facts, "ready": backlog})
    rows = [(w.role, w.device, str(w.pid), _load(w), ", ".join(w.agents)) for w in found]
    print_table([("ROLE", "DEVICE", "PID", "RUNS", "AGENTS"), *rows]) if rows else note("No worker or server is up.")
    waits = [
        (work.agent, str(work.count), f"{work.oldest_seconds:.0f} s", _remedy(work) if work.stranded else "")
        for work in backlog
    ]
    if waits:
        say()
        print_table([("AGENT", "READY", "OLDEST", ""), *waits])
    return None


def _load(worker: workers.Worker) -> str:
    if worker.silent_seconds:
        return f"lost {worker.silent_seconds:.0f} s ago: dead, frozen or cut off"
    if not worker.up:
        return "lost: dead"
    return f"{worker.running} of {worker.concurrency}" if worker.concurrency else f"{worker.running}, draining"


def _remedy(work: workers.Backlog) -> str:
    return (
        f"stranded: no server is up on {work.device}" if work.device else "stranded: nothing that is up has this agent"
    )


@app.command()
def copy(
    source: Annotated[str, typer.Argument(help="A SQLite file or a postgresql:// URL.")],
    target: Annotated[str, typer.Argument(help="The same. It is made if need be, and must be empty.")],
    keep: Annotated[
        bool, typer.Option("--keep", help="Leave the source open for use, as when it is a backup.")
    ] = False,
    again: Annotated[
        bool, typer.Option("--again", help="Take a source that has moved already, as when that copy is lost.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Move a whole store into another, parked runs included. Nothing is deleted from the source."""
    from treadle.store.upkeep import copying

    with errors(as_json), Store(source, create=False, moved=again) as store, _progress("Copying") as progress:
        count = copying.copy(store, target := settings.store_location(target), progress, retire=not keep)
    if as_json:
        return print_json({"threads": count})
    say(f"{_threads(count)} copied to {settings.shown(target)}. Point TREADLE_STORE at it.")
    if again:
        note("Calls that were approved or queued when it first moved will run here too, whatever that copy has done.")
    return note("A call that is approved in both will run twice." if keep else "The source now refuses to be used.")


@app.command()
def backup(file: Annotated[str, typer.Argument(help="A new file.")], as_json: Json = False) -> None:
    """Save the store as it is at this moment, in a SQLite file. It may be in use meanwhile."""
    from treadle.store.upkeep import copying

    with errors(as_json), Store(create=False) as store, _progress("Saving") as progress:
        if file.endswith(".url") or settings.is_url(settings.store_location(file)):
            raise TreadleError("bad_input", "a backup is a SQLite file; `treadle copy` writes to PostgreSQL")
        copying.back_up(store, path := Path(file).expanduser().absolute(), progress)
    size = path.stat().st_size
    print_json({"path": str(path), "bytes": size}) if as_json else say(f"Saved {size / 1e6:.1f} MB in {path}.")


@app.command()
def check(
    rebuild: Annotated[bool, typer.Option("--rebuild", help="Make what differs again from the logs.")] = False,
    as_json: Json = False,
) -> None:
    """Verify lists, totals, search and the queue against the logs. The store may be in use meanwhile."""
    from treadle.store.upkeep import checking

    with errors(as_json), Store(create=False) as store:
        with _progress("Checking") as progress:
            count, findings = checking.check(store.logs, progress)
        if rebuild:
            asyncio.run(checking.mend(store.logs, findings))
    left = [finding for finding in findings if not finding.mended]
    if as_json:
        found = [{"thread_id": f.thread or None, "problem": f.problem, "rebuilt": f.mended} for f in findings]
        print_json({"threads": count, "findings": found})
    else:
        for finding in findings[:SHOWN_FINDINGS]:
            say(f"{finding.thread or 'The file'}: {finding.problem}{' (rebuilt)' * finding.mended}")
        say(f"{_threads(count)} checked. Problems: {len(findings) or 'none'}.")
        if mendable := sum(finding.remedy is not None for finding in left):
            note(f"{mendable} were in use; run this again." if rebuild else f"--rebuild would mend {mendable}.")
        if len(left) > mendable:
            note(f"{len(left) - mendable} cannot be rebuilt; restore a backup, or delete those threads.")
    raise typer.Exit(EXIT_CODES["failed" if left else "completed"])


def _threads(count: int) -> str:
    return f"{count:,} thread{'s' * (count != 1)}"


@contextlib.contextmanager
def _progress(what: str) -> Iterator[Callable[[int, int], None]]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task(what, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
