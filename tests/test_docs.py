"""The manual's examples run, and its diagram and table of states are the real ones."""

import ast
import inspect
import re
import runpy
import sys
import types
from pathlib import Path

import pytest
from provider import Say

from treadle.core.lifecycle import Action, by_people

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
    "migrating.md": [REFUND, "Refunded.", "Monday."],
    "extending.md": ["We guarantee it."],
    "agents.md": [REFUND, "Refunded.", "You are welcome.", '{"customer": "Acme Ltd", "cents": 1200}'],
}


def examples(page):
    """Blocks marked `py` are not run: they need a worker, or another framework."""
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


def test_the_diagram_and_table_of_states_are_current():
    page = (ROOT / "docs/lifecycle.md").read_text()
    updated = runpy.run_path(str(ROOT / "docs/lifecycle.py"))["updated"]
    assert page == updated(page), "run `python docs/lifecycle.py`"


def test_every_action_of_a_person_is_explained():
    section = (ROOT / "docs/lifecycle.md").read_text().split("## Actions")[1].split("\n## ")[0]
    assert re.findall(r"^\| `(\w+)`", section, re.M) == by_people(Action)
