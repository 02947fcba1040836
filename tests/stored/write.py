"""Writes the folder of this version's format. It is run by hand, once for each format:

    PYTHONPATH=tests python tests/stored/write.py

Everything goes through the library, the command line, a server, MCP and hooks. Only the model and the coding CLI are
scripted. It needs PostgreSQL, and takes no name or path from the machine that it runs on.
"""

import asyncio
import contextlib
import getpass
import json
import os
import re
import shutil
import socket
import sys
from pathlib import Path
from unittest import mock

from cluster import Cluster, sql
from fakes import COMMAND, Fake, repository
from helpers import PNG, Ledger, as_json, eventually, treadle
from mcp_clients import Http
from serving import Server
from stored_formats import DEVICE, EVENT_TYPES, HERE, dump, folder_of, read_back, types_in
from typer.testing import CliRunner

from treadle import Agent, Budget, Document, EffectUnknownError, Image, Reasoning, Store, Tokens, ask_user, tool
from treadle.cli.app import app
from treadle.core.content import Text
from treadle.models import ModelError, Price, Reply
from treadle.store.sqlite.schema import MIGRATIONS
from treadle.testing import ScriptedModel, call

WORK = Path("/tmp/treadle-stored")
HOME = WORK / f"home of {DEVICE}"  # where `Server` puts that device's
STORE = str(HOME / "treadle.db")
TEXT = "Grüße aus Zürich, чайник, 返品, إبريق 🫖"
QUERIES = ["refund", "zurich", "ЧАЙНИК", "返品", "kett*", "teapot ledger"]
MAY_BE_EMPTY = {"renewals"}  # no run is left holding a lease, since whether that has run out depends on the clock


def look_up(text: str) -> str:
    return f"{text} is in stock"


def photograph(text: str) -> list[Image]:
    return [Image(PNG)]


@tool(approval=True)
def refund(text: str) -> str:
    return "refunded"


def ship(text: str) -> str:
    raise EffectUnknownError("the carrier did not answer")


def scripted(store, *steps, name="clerk", window=100_000, **options):
    model = ScriptedModel(*steps, price=Price(3, 15), window=window)
    return Agent(name, model=model, tools=[look_up, photograph, refund, ship, ask_user], store=store, **options)


async def finished(store):
    """Gives the threads that a test carries on, each with words that its model must then be sent."""
    talk = await store.create_thread("talk")
    steps = [Reasoning("A kettle, then."), "Un moment…", call("photograph", text="kettle")], call("refund", text="all")
    clerk = scripted(store, ModelError("overloaded", retryable=True), *steps, "Remboursé ✓", "Only half, then.")
    message = [TEXT, Image(PNG), Document(b"%PDF-1.4\n%%EOF\n", "reçu.pdf")]
    parked = await clerk.run(message, thread=talk, request_id="first", budget=Budget(cost_usd=50))
    await talk.approve(parked.pending[0], {"text": "the kettle"}, by="ana")
    await clerk.run(thread=talk)
    await talk.rename("Teapot ledger ☕", by="ana")
    fork = await talk.fork(request_id="first")
    await fork.send("Refund only half.", request_id="first")
    await clerk.run(thread=fork)

    long = await store.create_thread("summarised")
    full = Reply([Text("Still looking. " * 150)], Tokens(input=3500, output=500))
    clerk = scripted(store, "Looking. " * 300, full, "They want a kettle.", "Found one.", window=4000)
    for text in ("Find a kettle.", "Any luck?", "And now?"):
        await clerk.run(text, thread=long)

    billing = scripted(store, "Billing here.", name="billing")
    triage = scripted(store, call("transfer_to_billing", note="Order 17."), handoffs=[billing])
    handed = await triage.run("I want a refund.", thread=await store.create_thread("handed-off"))
    await billing.run(thread=handed.to_thread)

    typed = scripted(store, "Two.", "[1, 2]", output=list[int])
    await typed.run("Count the kettles.", thread=(closed := await store.create_thread("archived")))
    await closed.close(by="ana")  # the first server archives it

    cancelled = await store.create_thread("cancelled")
    await scripted(store, call("refund", text="nothing")).run("Never mind.", thread=cancelled)
    await cancelled.cancel(by="ana")

    spent = await store.create_thread("spent")
    await scripted(store, call("look_up", text="cup")).run("A cup?", thread=spent, budget=Budget(model_requests=1))
    await store.create_thread("draft", name="Not begun")
    return [
        {"thread": "talk", "branch": "main", "history": [TEXT, "Remboursé ✓", "image/png", "application/pdf"]},
        {"thread": "talk", "branch": fork.branch, "history": [TEXT, "Only half, then."]},
        {"thread": "summarised", "branch": "main", "history": ["They want a kettle.", "Found one."]},
        {"thread": handed.to_thread.id, "branch": "main", "history": ["I want a refund.", "Order 17."]},
        {"thread": "cancelled", "branch": "main", "history": ["Never mind."]},
    ]


async def parked(store):
    """Gives each thread with the calls that finishing it must make. Those of `look_up` have been made."""
    waits = {
        "approval": call("refund", text="order 1"),
        "question": call("ask_user", question="Quelle couleur ?", choices=["rouge", "bleu"]),
        "effect": call("ship", text="order 2"),
        "approved": call("refund", text="order 3"),
    }
    for id, waiting in waits.items():
        clerk = scripted(store, [call("look_up", text=id), waiting])
        result = await clerk.run("See to my order.", thread=await store.create_thread(id), request_id="first")
    await result.thread.approve(result.pending[0], by="ana")  # so it is ready, and on PostgreSQL in the queue

    helper = scripted(store, "It is in stock.", call("refund", text="order 4"), name="helper")
    team, options = await store.create_thread("team"), {"subagents": [helper], "budget": Budget(model_requests=100)}
    lead = scripted(store, call("helper", task="Look for it", background=True), "Waiting.", "It is there.", **options)
    await lead.run("Have the team look for it.", thread=team)
    await scripted(store, call("helper", task="Refund it"), **options).run("Now refund it.", thread=team)
    calls = {"approval": ["refund order 1"], "question": [], "effect": ["ship order 2"], "approved": ["refund order 3"]}
    return calls | {"team": ["refund order 4"]}


def add_token(name, *words):
    """Its secret is in expected.json, so it is one that nobody could take for a real one."""
    with mock.patch("secrets.token_urlsafe", return_value=f"not-a-secret-{name}"):
        return CliRunner().invoke(app, ["token", "add", *words], catch_exceptions=False).stdout.strip()


def served(server, node):
    """Gives a thread that was parked by a crash."""
    failed = server.post("/runs", {"agent": "support", "input": "fail", "node_id": node}, key="first")["thread_id"]
    server.post(f"/threads/{failed}/resume")
    eventually(lambda: len(server.logged(failed, "run_ended")) == 2)
    crashed = server.begin("hold order 5", runner="support")
    eventually(lambda: Ledger(WORK).lines)
    server.http.close()
    server.restart().asks(crashed)
    return crashed


def driven(server, fake, node):
    """Gives a coding CLI's thread that is on no node, and so needs no folder of this machine to go on."""
    id = server.begin(f"think Hm.; plan Mend it; edit README; say {TEXT}; use 120 0.25", runner="fake", node_id=node)
    server.answer(id, "approve", always="node")
    server.rests(id)
    server.send(id, "calls 33; call ls; ask ls -l; mode acceptEdits; wait step; say Mended.")
    server.answer(id, "approve", always="thread")
    lent = fake.told("session")[-1]["servers"][0]["headers"][0]["value"].removeprefix("Bearer ")
    Http(server.with_token(lent), False).call("run_step", summary="Half way", progress=0.5, thread_id=id)
    fake.open("step")
    server.rests(id)
    server.post(f"/threads/{id}/handoff")
    server.rests(server.post(f"/threads/{id}/continue")["id"])

    server.rests(loose := server.begin("say The kettle is fine.", runner="fake"))
    server.send(loose, "error -32603 rate_limit")
    server.reaches(loose, "suspended")
    return loose


def reported(server, reporter, shop):
    """Gives a thread that is left running."""

    def hook(event, **fields):
        given = {"session_id": "by-hand", "hook_event_name": event, "cwd": str(shop), **fields}
        treadle("hook", "claude", input=json.dumps(given).encode())

    hook("UserPromptSubmit", prompt="Descale the kettle")
    hook("PreToolUse", tool_name="Bash", tool_input={"command": "make descale"})
    hook("Stop", last_assistant_message="Descaled.")
    hook("SessionEnd")
    [hooked] = server.items("/threads", q="descale")
    server.send(hooked["id"], "say Driven now.")
    server.rests(hooked["id"])

    client = Http(reporter, True)
    id = client.begin("Count the stock", title="Inventaire d'été", cwd=str(shop))
    client.call("run_end", outcome="completed", summary="Counted.")
    client.call("run_begin", task="Count it again")
    client.call("run_step", summary="Shelf 1", progress=0.25, request_id="first")
    return id


def through_a_server():
    fake, shop = Fake(WORK), repository(WORK / "shop")
    fake.configure(f"[runners.claude]\ncommand = {json.dumps(COMMAND)}")
    tokens = {account: add_token(account, account) for account in ("owner", "ana")}
    tokens["reporter"] = add_token("reporter", "owner", "--report-only")
    with mock.patch.dict(os.environ, TREADLE_ARCHIVE_AFTER_MS="1000"):  # until its restart
        server = Server(WORK / "server.log", ["support"], DEVICE).start()
    with contextlib.closing(server):
        server.reaches("archived", "archived")
        node = server.post("/nodes", {"name": "Théières", "mirror": str(shop), "shared_with": ["ana"]})["id"]
        server.call("PATCH", f"/nodes/{server.post('/nodes', {'name': 'Shelved'})['id']}", {"open": False})
        server.with_token(tokens["ana"]).run("A thread of my own")
        crashed, cli = served(server, node), driven(server, fake, node)
        running = reported(server, server.with_token(tokens["reporter"]), shop)
        accounts = {}
        for name in ("owner", "ana"):
            api = server.with_token(tokens[name])
            threads = sorted(row["id"] for row in api.items("/threads"))
            accounts[name] = {"token": tokens[name], "nodes": api.items("/nodes"), "threads": threads}
        server.stop()
    eventually(lambda: not any(each["up"] for each in as_json("workers")["workers"]))  # nor the one that was killed
    return crashed, {"accounts": accounts, "report_only": tokens["reporter"], "cli": cli, "reported": running}


def check(expected, private):
    """Nothing is missing, and nothing is this machine's."""
    assert not (missing := EVENT_TYPES - types_in(expected["read"])), f"nothing here logs {missing}"
    assert all(expected["read"]["searches"].values()), expected["read"]["searches"]
    tables = sql(STORE, "SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite%'")
    rows = {table: sql(STORE, f"SELECT * FROM {table}") for (table,) in tables}
    assert not (empty := {table for table in rows if not rows[table]} - MAY_BE_EMPTY), f"nothing here fills {empty}"
    text = repr([rows, expected])
    assert not (found := [word for word in private if re.search(rf"(?<!\w){re.escape(word)}\b", text)]), found


def write(folder, private):
    with Store(STORE) as store:
        carried_on, calls = asyncio.run(finished(store)), asyncio.run(parked(store))
    crashed, expected = through_a_server()
    expected |= {"carried_on": carried_on, "parked": calls | {crashed: ["hold order 5"]}}
    expected["read"] = asyncio.run(read_back(STORE, QUERIES))
    check(expected, [*private, (HOME / "token").read_text().strip()])
    folder.mkdir()
    (folder / "expected.json").write_text(json.dumps(expected, indent=1, ensure_ascii=False) + "\n", "utf-8")
    treadle("backup", str(folder / "store.db"))
    with Cluster(fsync="off", timezone="UTC") as cluster:
        treadle("copy", "--keep", STORE, url := cluster.database("stored"))
        (folder / "store.sql").write_text(dump(url, "--inserts"), "utf-8")


def main():
    if (target := folder_of(len(MIGRATIONS))).exists():
        sys.exit(f"{target} exists, and is never written again. A new format begins with a new migration.")
    if WORK.exists():
        sys.exit(f"{WORK} is in the way.")
    private = [socket.gethostname(), getpass.getuser(), str(Path.home()), str(HERE.parent.parent), sys.prefix]
    (programs := WORK / "bin").mkdir(parents=True)
    try:
        for name in ("git", "sleep", "sh"):  # and no coding CLI of this machine
            (programs / name).symlink_to(shutil.which(name))
        os.environ.clear()
        os.environ.update(PATH=str(programs), HOME=str(WORK), USER="ana", FOLDER=str(WORK), FAKE_FOLDER=str(WORK))
        os.environ.update(TREADLE_HOME=str(HOME), TREADLE_DEVICE=DEVICE, TREADLE_LEASE_MS="5000")
        write(WORK / target.name, private)
        shutil.move(WORK / target.name, target)
    finally:
        shutil.rmtree(WORK)
    print(f"Wrote {target}")


if __name__ == "__main__":
    main()
