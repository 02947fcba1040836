"""`treadle board`: who is working now, read straight from the store."""

import asyncio
import contextlib
import os
import re
import sys
from collections.abc import Iterator

from rich.console import Console, Group
from rich.live import Live
from rich.table import Table
from rich.text import Text

from treadle.cli.terminal import brief, safe
from treadle.core.errors import TreadleError
from treadle.host.board import Card, board
from treadle.reporting.reporter import Reporter
from treadle.store.listing import MAX_PAGE
from treadle.store.store import Store
from treadle.store.thread import Thread

REFRESH_SECONDS = 0.5
_KEY = re.compile(r"\x1b[\[O].|.", re.S)
_MOVES = {"\x1b[A": -1, "\x1bOA": -1, "k": -1, "\x1b[B": 1, "\x1bOB": 1, "j": 1}
_COLOURS = {
    "working": "green",
    "waiting": "yellow",
    "idle": "bright_black",
    "stale": "bright_black",
    "stopping": "red",
    "orphaned": "red",
}

Rows = list[tuple[int, Card]]  # each with its depth


async def read(store: Store) -> list[Card]:
    await Reporter(store.logs).drop_dead()  # there may be no server to do it
    return await board(store.logs, None, MAX_PAGE)


def rows_of(cards: list[Card], depth: int = 0) -> Rows:
    """In the order they started, so that a row does not jump about."""
    ordered = sorted(cards, key=lambda card: card.started_at)
    return [row for card in ordered for row in [(depth, card), *rows_of(card.members, depth + 1)]]


def table(rows: Rows, width: int, chosen: str | None = None) -> Table:
    ids, places = width >= 90, width >= 120
    grid = Table(box=None, expand=True, header_style="dim", pad_edge=False)
    for title in (*(["THREAD"] if ids else []), "AGENT", "STATE", *(("NODE", "DEVICE") if places else ())):
        grid.add_column(title, no_wrap=True, max_width=26 if title == "THREAD" else 18)
    for title in ("TASK", "LATEST STEP"):
        grid.add_column(title, no_wrap=True, ratio=1)
    for title in ("AGE", "COST"):
        grid.add_column(title, no_wrap=True, justify="right")
    for depth, card in rows:
        agent, status = f"{'  ' * (depth - 1)}└ " * bool(depth) + card.agent, _status(card)
        cells = [_cell(card.thread_id, "dim")] if ids else []
        cells += [Text(safe(agent)), Text(status, _COLOURS[status])]
        cells += [_cell(card.node), _cell(card.device)] if places else []
        cells += [_cell(card.task), _cell(card.latest_step), Text(_age(card.age_seconds))]
        cells += [Text("" if card.cost_usd is None else f"${card.cost_usd:.2f}")]
        grid.add_row(*cells, style="reverse" if card.thread_id == chosen else None)
    return grid


def print_once(cards: list[Card]) -> None:
    console = Console() if sys.stdout.isatty() else Console(width=200)
    console.print(table(rows_of(cards), console.width) if cards else "Nobody is working.")


class LiveBoard:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._console = Console()
        self._rows: Rows = []
        self._chosen: str | None = None
        self._asking = False
        self._said = ""

    async def run(self) -> None:
        with _keys() as keys, Live(console=self._console, screen=True, auto_refresh=False) as live:
            while True:
                if keys.empty():
                    self._rows = rows_of(await read(self._store))
                    live.update(self._screen(), refresh=True)
                with contextlib.suppress(TimeoutError):
                    if (key := await asyncio.wait_for(keys.get(), REFRESH_SECONDS)) in ("q", "\x04"):
                        return
                    await self._press(key)

    def _place(self) -> int | None:
        return next((index for index, (_, card) in enumerate(self._rows) if card.thread_id == self._chosen), None)

    async def _press(self, key: str) -> None:
        place, confirmed = self._place(), self._asking and key == "y"
        self._asking, self._said = False, ""
        if place is None:  # its row has gone, and the key was meant for it
            return
        card = self._rows[place][1]
        if key in _MOVES:
            self._chosen = self._rows[max(0, min(place + _MOVES[key], len(self._rows) - 1))][1].thread_id
        elif key == "s":
            self._asking, self._said = True, f"Stop {card.agent}, {brief(card.task or card.thread_id, 50)}? y/n"
        elif confirmed:
            try:
                await Thread(self._store, card.thread_id, card.branch).cancel()
            except TreadleError as error:
                self._said = error.message

    def _screen(self) -> Group:
        if self._place() is None:
            self._chosen = self._rows[0][1].thread_id if self._rows else None
            self._asking, self._said = False, ""
        room = max(self._console.height - 5, 1)
        first = max((self._place() or 0) - room + 1, 0)
        waiting = sum(card.waiting for depth, card in self._rows if not depth)
        heading = Text.assemble(
            ("Quaero", "bold"),
            f"  {sum(card.working and not card.waiting for _, card in self._rows)} working, {waiting} waiting on you\n",
        )
        empty = Text("Nobody is working. `treadle connect` puts a coding CLI on this board.", "dim")
        body = table(self._rows[first : first + room], self._console.width, self._chosen) if self._rows else empty
        keys = Text(f"\n{safe(self._said)}", "yellow") if self._said else Text("\n↑↓ choose   s stop   q quit", "dim")
        return Group(heading, body, keys)


@contextlib.contextmanager
def _keys() -> Iterator[asyncio.Queue[str]]:
    if sys.platform == "win32":
        raise TreadleError("bad_input", "the live board needs Linux or macOS; use --once, or the console")
    import termios
    import tty

    keys, loop, terminal = asyncio.Queue[str](), asyncio.get_running_loop(), sys.stdin.fileno()

    def pressed() -> None:
        for key in _KEY.findall(os.read(terminal, 1024).decode(errors="replace") or "q"):
            keys.put_nowait(key)

    before = termios.tcgetattr(terminal)
    tty.setcbreak(terminal)
    loop.add_reader(terminal, pressed)
    try:
        yield keys
    finally:
        loop.remove_reader(terminal)
        termios.tcsetattr(terminal, termios.TCSAFLUSH, before)


def _cell(text: str | None, style: str = "") -> Text:
    return Text(safe(brief(text or "")), style)  # as Text, so that it is not read as markup


def _status(card: Card) -> str:
    flags = {"orphaned": card.orphaned, "stopping": card.stop_requested, "waiting": card.waiting}
    flags["idle"] = not card.working
    return next((name for name, on in flags.items() if on), "stale" if card.telemetry_gap_open else "working")


def _age(seconds: float) -> str:
    unit, size = next((pair for pair in (("d", 86400), ("h", 3600), ("m", 60)) if seconds >= pair[1]), ("s", 1))
    return f"{int(seconds // size)}{unit}"
