"""Asking the person at the terminal what a thread waits on. Silence is never an answer."""

from typing import Any

from treadle.agents import Agent
from treadle.agents.tools import describe
from treadle.cli.inputs import parse_arguments
from treadle.cli.render import show_pending
from treadle.cli.terminal import ask, brief, forget_typing, note
from treadle.core.errors import TreadleError
from treadle.core.parking import Pending
from treadle.store.thread import Thread


def settle(thread: Thread, pending: Pending, agent: Agent[Any] | None) -> None:
    """Ask until there is an answer, and log it. Raises EOFError if the person leaves it for later."""
    forget_typing()
    show_pending(pending, err=True)
    while True:
        try:
            if _try_once(thread, pending, agent):
                return
        except TreadleError as error:
            if error.code not in ("bad_input", "wrong_answer", "already_answered", "not_pending"):
                raise
            note(error.message, fg="red")
            if error.code not in ("bad_input", "wrong_answer"):  # someone has dealt with it elsewhere
                return


def _check(agent: Agent[Any] | None, pending: Pending, arguments: str) -> None:
    """A typing mistake should not use the approval up."""
    try:
        if agent and pending.member is None and (tool := agent._tools.get(pending.tool)):
            tool.parse(arguments)
    except Exception as error:
        raise TreadleError("bad_input", describe(error)) from error


def _try_once(thread: Thread, pending: Pending, agent: Agent[Any] | None) -> bool:
    if pending.kind == "input":
        text = ask("Your answer (Ctrl-D for later):")
        numbered = {str(number): choice for number, choice in enumerate(pending.choices, 1)}
        thread.sync.answer(pending, text if text in pending.choices else numbered.get(text, text))
        return True
    approval = pending.kind == "approval"
    menu = (
        "Approve? [y]es, [n]o, [e]dit, [l]ater:" if approval else "It [h]appened, [r]un it again, [s]kip it, [l]ater:"
    )
    if pending.rule:
        note(f"Always means that in this thread it may {brief(pending.rule)}", dim=True)
        menu = "Approve? [y]es, [n]o, [a]lways, [l]ater:"
    match approval, ask(menu).lower():
        case True, "a" | "always" if pending.rule:
            thread.sync.approve(pending, always="thread")
        case True, "y" | "yes":
            thread.sync.approve(pending)
        case True, "e" | "edit":
            _check(agent, pending, edited := ask("All its arguments, as a JSON object:"))
            thread.sync.approve(pending, parse_arguments(edited))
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
