"""The commands that answer a thread, or change it."""

import contextlib
from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Any, cast

import typer

from treadle.blocking import block_on
from treadle.cli import inputs, render, standing
from treadle.cli.common import Branch, Json, ThreadId, errors
from treadle.cli.terminal import interactive, note, print_json, say
from treadle.core.errors import TreadleError
from treadle.core.parking import ParkAddress, ParkKind
from treadle.store.store import default_store
from treadle.store.thread import Thread, checked_request_id

app = typer.Typer()
CallId = Annotated[str, typer.Argument(metavar="CALL", help="The call's id, as `show` prints it.")]
Scope = StrEnum("Scope", ["thread", "node"])


@contextlib.contextmanager
def _acting_on(id: str, branch: str, as_json: bool) -> Iterator[Thread]:
    """For a command that changes a thread: afterwards it says where the thread stands."""
    with errors(as_json):
        thread = default_store().sync.thread(id, branch)
        yield thread
        standing.show(thread, as_json)


def _address(thread: Thread, call: str, kind: ParkKind) -> ParkAddress:
    """The call's open address; or, if it has none, the one that an earlier answer of this kind named."""
    return next((pending for pending in thread.sync.pending() if pending.id == call), ParkAddress(kind, call))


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
def send(
    id: ThreadId,
    text: str,
    branch: Branch = "main",
    request_id: Annotated[str | None, typer.Option(metavar="ID", help="The same one again sends nothing.")] = None,
    as_json: Json = False,
) -> None:
    """Write to a thread. A run gets it at its next step or turn; without one, a server or `run` takes it up."""
    with _acting_on(id, branch, as_json) as thread:
        if thread.sync.info().reported:
            from treadle.cli.drive import local
            from treadle.host import acting

            with local(starts=False) as session:  # which takes it over, if its terminal has gone
                session.request_id = checked_request_id(request_id)
                block_on(acting.send, session, thread, text)
        else:
            thread.sync.send(text, request_id=request_id)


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
            return print_json(standing.facts(forked))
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
