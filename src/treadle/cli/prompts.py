"""Asking the person at the terminal what a thread waits on. Silence is never an answer."""

from treadle.cli.inputs import parse_arguments
from treadle.cli.render import show_pending
from treadle.cli.terminal import ask, note
from treadle.core.errors import TreadleError
from treadle.core.parking import Pending
from treadle.store.thread import Thread


def settle(thread: Thread, pending: Pending) -> None:
    """Ask until there is an answer, and log it. Raises EOFError if the person leaves it for later."""
    show_pending(pending, err=True)
    while True:
        try:
            if _try_once(thread, pending):
                return
        except TreadleError as error:
            if error.code not in ("bad_input", "already_answered", "not_pending"):
                raise
            note(error.message, fg="red")
            if error.code != "bad_input":  # someone has dealt with it elsewhere
                return


def _try_once(thread: Thread, pending: Pending) -> bool:
    if pending.kind == "input":
        text = ask("Your answer (Ctrl-D for later):")
        numbered = {str(number): choice for number, choice in enumerate(pending.choices, 1)}
        thread.sync.answer(pending, text if text in pending.choices else numbered.get(text, text))
        return True
    approval = pending.kind == "approval"
    menu = (
        "Approve? [y]es, [n]o, [e]dit, [l]ater:" if approval else "It [h]appened, [r]un it again, [s]kip it, [l]ater:"
    )
    match approval, ask(menu).lower():
        case True, "y" | "yes":
            thread.sync.approve(pending)
        case True, "e" | "edit":
            thread.sync.approve(pending, parse_arguments(ask("All its arguments, as a JSON object:")))
        case (True, "n" | "no") | (False, "s" | "skip"):
            thread.sync.deny(pending, ask("A reason for the model, if you like:"))
        case False, "h" | "happened":
            thread.sync.resolve(pending, ask("Its result:") or "Done.")
        case False, "r" | "run":
            thread.sync.retry(pending)
        case _, "l" | "later":
            raise EOFError
        case _:
            return False
    return True
