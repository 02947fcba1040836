"""The programs in examples/, run as their docstrings say, against the mock provider."""

import json
import subprocess
import sys
from pathlib import Path

from provider import Say

ROOT = Path(__file__).parent.parent


def run(name, *args, typed=""):
    command = [sys.executable, f"examples/{name}.py", *args]
    done = subprocess.run(command, cwd=ROOT, input=typed, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_the_support_desk(provider):
    calls = [
        ("transfer_to_billing", {}),
        ("find_order", {"order_id": "17"}),
        ("refund", {"order_id": "17", "cents": 2400}),
    ]
    provider.script = [*(Say(calls=[call]) for call in calls), "It is refunded."]
    printed = run("support_desk", "Order 17 is broken.", typed="y\n")
    assert printed.startswith("Allow refund")
    assert (printed.count("[bank] 2400 cents"), printed.endswith("It is refunded.\n")) == (1, True)


def test_the_research_team(provider):
    def respond(seen):
        if "read" in seen.tools:
            return (
                seen.results[0].splitlines()[0] if seen.results else Say(calls=[("read", {"name": seen.of("user")[0]})])
            )
        tasks = [("researcher", {"task": name, "background": True}) for name in ("README.md", "docs/models.md")]
        return " ".join(sorted(text.split()[-1] for text in seen.of("user")[1:])) if seen.results else Say(calls=tasks)

    provider.respond = respond
    answer, _, *members = run("research_team", "What are the titles?").splitlines()
    assert answer == "Models Treadle"
    assert [line.split()[:2] for line in members] == [["researcher", "2"]] * 2


def test_extraction(provider, tmp_path):
    invoice = {"supplier": "Acme", "due": "2030-01-02", "lines": [{"item": "nails", "cents": 500}], "total_cents": 500}
    provider.script = [json.dumps({**invoice, "total_cents": 5}), json.dumps(invoice)]
    (tmp_path / "a.txt").write_text("Acme: nails, 5 dollars")
    for _ in range(2):
        assert json.loads(run("extraction", tmp_path / "a.txt").removeprefix("a.txt ")) == invoice
    assert "add up to 500" in provider.seen[1].of("user")[-1]
