"""Tools from a real MCP server, over both transports."""

import asyncio
import socket
import subprocess
import sys
from pathlib import Path

import psutil
import pytest
from helpers import PNG, Ledger, is_gone, results, until

from treadle import Agent, Image, McpTools, TreadleError
from treadle.testing import ScriptedModel, call

SCRIPT = Path(__file__).with_name("mcp_server.py")


class Bank:
    def __init__(self, transport, folder):
        self.ledger, self.command, self.process, self.sources = (
            Ledger(folder),
            [sys.executable, SCRIPT, folder],
            None,
            [],
        )
        self.port = None
        if transport == "http":
            with socket.create_server(("127.0.0.1", 0)) as probe:
                self.port = probe.getsockname()[1]

    async def start(self):
        """Over stdio it is the client that starts it."""
        if self.port:
            self.stop()
            self.process = subprocess.Popen([*self.command, str(self.port)], stderr=subprocess.DEVNULL)
            await until(self.listening)

    def listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def tools(self, **options):
        self.sources.append(McpTools(f"http://127.0.0.1:{self.port}/mcp" if self.port else self.command, **options))
        return self.sources[-1]


@pytest.fixture(params=["stdio", "http"])
async def bank(request, tmp_path):
    bank = Bank(request.param, tmp_path)
    await bank.start()
    yield bank
    for source in bank.sources:
        await source.aclose()
    bank.stop()


def content(request):
    return request.messages[-1].content


async def test_tools_results_and_errors(store, bank):
    calls = [
        call("x_pay", cents=5),
        call("x_pay", cents="many"),
        call("x_pay", cents=1, then="fail"),
        call("x_receipt"),
    ]
    model = ScriptedModel(calls, "Done.")
    await Agent("a", model=model, tools=[bank.tools(approval=False, prefix="x_")], store=store).run("Go")
    specs = {spec.name: spec for spec in model.requests[0].tools}
    assert list(specs) == ["x_bank_balance", "x_pay", "x_receipt", "read_result"]
    assert (specs["x_pay"].description, specs["x_pay"].parameters["required"]) == ("Pay.", ["cents"])
    paid, bad, failed, receipt = results(model.requests[1])
    assert (paid.content, bad.error, failed.error, "no funds" in failed.content) == ("paid", True, True, True)
    assert receipt.attachments == (Image(PNG),)


async def test_a_tool_needs_approval_unless_it_is_let_off(store, bank):
    calls = [call("bank_balance"), call("pay", cents=5), call("pay", cents=500), call("receipt")]
    by_name = bank.tools(approval={"bank.balance": False, "pay": lambda cents: cents > 100})
    for source, asked in [(bank.tools(), ["bank_balance", "pay", "pay", "receipt"]), (by_name, ["pay", "receipt"])]:
        parked = await Agent("a", model=ScriptedModel(calls), tools=[source], store=store).run("Go")
        assert [pending.tool for pending in await parked.thread.pending()] == asked
    assert bank.ledger.lines == ["paid 5"]
    with pytest.raises(TreadleError, match="no tool pya; it has"):
        await Agent("a", model=ScriptedModel(), tools=[bank.tools(approval={"pya": True})], store=store).run("Go")


@pytest.mark.parametrize("then", ["die", "hang"])
async def test_no_result_is_an_unknown_effect_and_later_calls_reconnect(store, bank, then):
    model = ScriptedModel(call("pay", cents=5, then=then), call("pay", cents=6), content)
    agent = Agent(
        "a", model=model, tools=[bank.tools(approval=False, timeout=300 if then == "die" else 5)], store=store
    )
    parked = await agent.run("Go")
    assert (parked.reason, bank.ledger.lines) == ("effect_unknown", ["paid 5"])
    await bank.start()
    await parked.thread.resolve(parked.pending[0], "paid")
    assert (await agent.run(thread=parked.thread)).output == "paid"
    assert bank.ledger.lines == ["paid 5", "paid 6"]


async def test_a_server_that_restarts_between_calls_leaves_no_doubt(store, bank):
    async def restart(request):
        psutil.Process(int(content(request).split()[0])).kill()
        await bank.start()
        await asyncio.sleep(0.1)
        return [call("pay", cents=5), call("pay", cents=5)]

    model = ScriptedModel(call("bank_balance"), restart, content)
    assert (await Agent("a", model=model, tools=[bank.tools(approval=False)], store=store).run("Go")).output == "paid"
    assert bank.ledger.lines == ["paid 5"] * 2


async def test_an_approval_outlasts_its_servers_absence(store, tmp_path):
    await (bank := Bank("http", tmp_path)).start()
    agent = Agent("a", model=ScriptedModel(call("pay", cents=5), content), tools=[bank.tools()], store=store)
    try:
        parked = await agent.run("Go")
        bank.stop()
        await parked.thread.approve(parked.pending[0])
        assert (await agent.run(thread=parked.thread)).error.code == "tools_unavailable"
        await bank.start()
        assert (await agent.run(thread=parked.thread)).output == "paid"
    finally:
        await bank.sources[0].aclose()
        bank.stop()


async def test_a_server_that_cannot_be_reached_fails_the_run_and_keeps_its_input(store, tmp_path):
    bank = Bank("http", tmp_path)
    agent = Agent(
        "a", model=ScriptedModel(lambda request: request.messages[-1].text), tools=[bank.tools()], store=store
    )
    failed = await agent.run("Go")
    assert (failed.error.code, "MCP server 127.0.0.1" in failed.error.message) == ("tools_unavailable", True)
    await bank.start()
    try:
        assert (await agent.run(thread=failed.thread)).output == "Go"
    finally:
        await bank.sources[0].aclose()
        bank.stop()
    missing = await Agent("a", model=ScriptedModel(), tools=[McpTools(["no-such-program", "secret"])], store=store).run(
        "Go"
    )
    assert "no-such-program" in missing.error.message
    assert "secret" not in missing.error.message


@pytest.mark.parametrize("run", ["agent.run_sync('Go')", "asyncio.run(agent.run('Go'))"])
async def test_a_command_gets_no_keys_and_ends_with_the_script(tmp_path, monkeypatch, run):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    program = f"""if True:
        import asyncio, sys
        from treadle import Agent, McpTools, testing
        command = [sys.executable, {str(SCRIPT)!r}, "."]
        bank = McpTools(command, approval=False, only=["bank.balance"], env={{"GIVEN": "yes"}})
        model = testing.ScriptedModel(testing.call("bank_balance"), lambda request: request.messages[-1].content)
        agent = Agent("a", model=model, tools=[bank])
        print({run}.output)
    """
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=tmp_path, timeout=60)
    pid, *given = done.stdout.split()
    assert (given, done.stderr) == (["yes", "None"], "")
    await until(lambda: is_gone(int(pid)), 10)


@pytest.mark.parametrize(
    ("server", "options"),
    [
        ("python server.py", {}),
        ([], {}),
        (["x"], {"approval": {"pay"}}),
        (["x"], {"only": "pay"}),
        (["x"], {"timeout": 0}),
    ],
)
def test_bad_definitions(server, options):
    with pytest.raises(TreadleError, match="bad_tool"):
        McpTools(server, **options)
