"""The work that every contender does.

A step is one model reply that calls one tool, with 200 bytes of arguments and 1 KB of result. The model
takes no time. Each message begins with the number of steps that are left, so the model needs no state.
"""

import os

calls = 0  # of the tool, to check that the work was done
shown = []  # the length of the history in each request


def next_arguments(last_message: str, history_length: int) -> dict[str, object] | None:
    shown.append(history_length)
    remaining = int(last_message[: last_message.index(":")])
    return {"remaining": remaining - 1, "note": os.urandom(86).hex()} if remaining else None


def new_call_id() -> str:
    return os.urandom(16).hex()


def step(remaining: int, note: str) -> str:
    """Take one step."""
    global calls
    calls += 1
    return f"{remaining}:{os.urandom(510).hex()}"


async def async_step(remaining: int, note: str) -> str:
    """Take one step."""
    return step(remaining, note)
