"""The manual's examples run, and its table of states is the real one."""

import ast
import inspect
import re
import sys
import types
from pathlib import Path

import pytest
from provider import Say

from treadle.core.lifecycle import TRANSITIONS

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
REFUND = Say(calls=[("refund", {"order_id": "17", "cents": 2400})])
REPLIES = {
    "README.md": [REFUND, "Refunded."],
    "teams.md": [
        Say(calls=[("researcher", {"task": "Brest"})]),
        "High.",
        "Higher.",
        Say(calls=[("transfer_to_billing", {})]),
        "Paid.",
    ],
    "extending.md": ["We guarantee it."],
    "agents.md": [REFUND, "Refunded.", "You are welcome.", '{"customer": "Acme Ltd", "cents": 1200}'],
}


def examples(page):
    return re.findall(r"```python\n(.*?)```", page.read_text(), re.S)


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
async def test_examples(page, provider, monkeypatch, tmp_path):
    provider.script = list(REPLIES.get(page.name, []))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(sys.modules, "example", module := types.ModuleType("example"))
    for source in examples(page):
        code = compile(source, page.name, "exec", flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
        if inspect.iscoroutine(running := eval(code, vars(module))):
            await running
    assert provider.script == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        assert (target := page.parent / file if file else page).exists()
        assert not anchor or anchor in anchors(target)


def anchors(page):
    titles = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


def state_table():
    states = ["draft", "running", "suspended", "closed", "archived"]
    rows = [["", *states], ["---"] * 6]
    for action, moves in TRANSITIONS.items():
        rows.append([f"`{action}`", *(moves.get(state, " ") or "deleted" for state in states)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def test_the_table_of_states():
    assert state_table() in (ROOT / "docs/architecture.md").read_text()
