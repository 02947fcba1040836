"""Writes the diagram and the table of moves into lifecycle.md. Run `python docs/lifecycle.py` after changing a move."""

from collections import defaultdict
from pathlib import Path

from treadle.core.lifecycle import ARCHIVED, CLOSED, DRAFT, RUNNING, SUSPENDED, TRANSITIONS

PAGE = Path(__file__).with_suffix(".md")
STATES = (DRAFT, RUNNING, SUSPENDED, CLOSED, ARCHIVED)


def diagram() -> str:
    """One arrow for each pair of states. Moves that keep the state would crowd it, so only the table has them."""
    arrows = defaultdict(list)
    for state in STATES:
        for action, moves in TRANSITIONS.items():
            if (target := moves.get(state, state)) != state:
                arrows[f"{state} --> {target or '[*]'}"].append(action)
    lines = [f"    {arrow}: {', '.join(actions)}" for arrow, actions in arrows.items()]
    return "\n".join(["```mermaid", "stateDiagram-v2", f"    [*] --> {DRAFT}", *lines, "```"])


def table() -> str:
    rows = [["Action", *STATES], ["---"] * (1 + len(STATES))]
    for action, moves in TRANSITIONS.items():
        rows.append([f"`{action}`", *(moves.get(state, "") for state in STATES)])
    return "\n".join(f"| {' | '.join('deleted' if cell is None else cell for cell in row)} |" for row in rows)


def updated(page: str) -> str:
    for name, text in (("diagram", diagram()), ("table", table())):
        start, end = f"<!-- {name}, written by lifecycle.py -->", f"<!-- end of {name} -->"
        before, rest = page.split(start)
        _, after = rest.split(end)
        page = f"{before}{start}\n\n{text}\n\n{end}{after}"
    return page


if __name__ == "__main__":
    PAGE.write_text(updated(PAGE.read_text("utf-8")), "utf-8")
