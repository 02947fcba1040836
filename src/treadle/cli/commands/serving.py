"""The commands of the server, and of the agents that report to it."""

import asyncio
import os
import sys
import threading
from datetime import datetime
from enum import StrEnum
from typing import Annotated

import typer

from treadle import settings
from treadle.cli import inputs
from treadle.cli.common import Json, errors
from treadle.cli.terminal import interactive, log_to_stderr, note, print_json, print_table, say
from treadle.store.records import tokens
from treadle.store.store import default_store

app = typer.Typer()
token_app = typer.Typer(help="Manage the tokens of the server's accounts.", no_args_is_help=True)
app.add_typer(token_app, name="token")

CliName = StrEnum("CliName", ["claude", "codex", "gemini"])
Home = Annotated[str | None, typer.Option(metavar="FOLDER", help="In place of TREADLE_HOME.")]
StorePath = Annotated[str | None, typer.Option(metavar="LOCATION", help="In place of TREADLE_STORE.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Only show the change.")]


@app.command()
def serve(
    agent: Annotated[list[str] | None, typer.Option(metavar="MODULE:ATTRIBUTE", help="An agent to run.")] = None,
    host: Annotated[str, typer.Option(metavar="ADDRESS")] = "127.0.0.1",
    port: Annotated[int, typer.Option(metavar="N", help="0 takes a free one.")] = 7420,
    browser: Annotated[bool, typer.Option(help="Open the console, signed in.")] = True,
) -> None:
    """Serve the console, the HTTP API and MCP, and carry runs on."""
    import webbrowser

    from treadle.dispatch import builtin
    from treadle.host.accounts import owner_token, token_path
    from treadle.server.app import create_app
    from treadle.server.serve import bind, serve

    def link() -> str:
        return f"{url}/login?code={served.host.accounts.new_link_code()}"

    def ready() -> None:
        runners = [name for name in served.host.runners if served.host.is_installed(name) and name != builtin.DEMO]
        say(f"Treadle is serving {url}", bold=True)
        say(f"  Store:   {settings.shown(served.host.store.location)}")
        none = "those of any `treadle worker`" if served.host.logs.database.shared else "none; see `treadle doctor`"
        say(f"  Runners: {', '.join(runners) or none}")
        say(f"  Token:   {'TREADLE_TOKEN' if given else f'in {token_path()}'}\n  Sign in: {link()}")
        # With no desktop, a text browser would take the terminal over.
        desktop = sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
        if browser and (os.environ.get("BROWSER") or (desktop and interactive())):
            threading.Thread(target=webbrowser.open, args=(link(),), daemon=True).start()

    with errors(False):
        log_to_stderr()
        token = owner_token()
        given = os.environ.pop("TREADLE_TOKEN", None)  # before any agent's code can pass it to a child
        agents = inputs.load_agents(agent or [], default_store())
        served = create_app([*agents, *builtin.agents(default_store())], token=token, hosts=[host])
        with bind(host, port) as bound:
            shown = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
            served.host.accounts.url = url = f"http://{shown}:{bound.getsockname()[1]}"
            serve(served, bound, ready)


@app.command()
def board(
    once: Annotated[bool, typer.Option("--once", help="Print it and end, as without a terminal.")] = False,
    as_json: Json = False,
) -> None:
    """Show who is working now, live, and stop them."""
    from treadle.cli import board

    with errors(as_json):
        if not (once or as_json) and interactive() and sys.stdout.isatty():
            return asyncio.run(board.LiveBoard(default_store()).run())
        cards = asyncio.run(board.read(default_store()))
    return print_json({"items": list(cards), "next": None}) if as_json else board.print_once(cards)


@app.command()
def connect(cli: CliName, dry_run: DryRun = False) -> None:
    """Put a coding CLI on the board. This adds Treadle's MCP server and hooks to its configuration."""
    if _configure(cli, True, dry_run):
        say(f"Sessions of {cli} that start from now on appear on `treadle board`.")
        if cli == "codex":
            say("Codex skips new hooks until you trust them: start it, and review them with /hooks.", fg="yellow")
            say("It will not start without Treadle, so disconnect before you move or uninstall that.", fg="yellow")


@app.command()
def disconnect(cli: CliName, dry_run: DryRun = False) -> None:
    """Take out what `connect` added."""
    _configure(cli, False, dry_run)


def _configure(cli: str, on: bool, dry_run: bool) -> bool:
    from treadle.cli.connect.entries import plan

    with errors(False):
        for change in (changes := plan(str(cli), connect=on)):
            say(str(change.path), bold=True)
            for line in change.entries:
                say(line, fg="green" if line.startswith("+") else "red")
            if change.warning:
                say(change.warning, fg="yellow")
            if not dry_run:
                change.apply()
    if not changes:
        say(f"Nothing to change: {cli} is {'connected already' if on else 'not connected'}.")
    return bool(changes) and not dry_run


@app.command()
def mcp(home: Home = None, store: StorePath = None) -> None:
    """Serve the lifecycle tools to one client, over stdio."""
    from treadle.server.mcp.stdio import Connection

    with errors(False):
        log_to_stderr()
        settings.use(home, store)
        asyncio.run(Connection(default_store()).serve())


@app.command()
def hook(cli: Annotated[CliName | None, typer.Argument()] = None, home: Home = None, store: StorePath = None) -> None:
    """Report one event of a coding CLI, read from standard input. It never fails."""
    from treadle.reporting import relay

    relay.main([cli or "", "--home", home or "", "--store", store or ""])


@token_app.command()
def add(
    account: Annotated[str, typer.Argument(help="A new account, one that has tokens, or owner.")],
    report_only: Annotated[bool, typer.Option("--report-only", help="For an agent: it reaches only /mcp.")] = False,
    device: Annotated[bool, typer.Option("--device", help="It may use mirrors, coding CLIs and providers.")] = False,
    as_json: Json = False,
) -> None:
    """Make a token, and print it this once."""
    from treadle.host.accounts import add_token

    with errors(as_json):
        token, secret = asyncio.run(add_token(default_store().logs, account, report_only=report_only, device=device))
    print_json({**_facts(token), "token": secret}) if as_json else say(secret)


@token_app.command("list")
def list_tokens(as_json: Json = False) -> None:
    """List the tokens, but for the owner's first."""
    with errors(as_json):
        found = asyncio.run(default_store().logs.read(tokens.every()))
    if as_json:
        return print_json({"items": list(map(_facts, found)), "next": None})
    rows = list(map(_row, found))
    return print_table([("ID", "ACCOUNT", "MAY", "MADE"), *rows]) if rows else note("No tokens.")


@token_app.command()
def revoke(id: Annotated[str, typer.Argument(help="A token's id; or an account, for all of its tokens.")]) -> None:
    """End a token at once. The account's threads stay."""
    from treadle.host import accounts

    with errors(False):
        for token in asyncio.run(accounts.revoke(default_store().logs, id)):
            say(f"Token {token.id} of {token.account} is revoked.")


def _row(token: tokens.Token) -> tuple[str, ...]:
    may = ("report" if token.report_only else "all") + ", device" * token.device
    return token.id, token.account, may, f"{datetime.fromtimestamp(token.created):%Y-%m-%d}"


def _facts(token: tokens.Token) -> dict[str, object]:
    return {"id": token.id, "account": token.account, "report_only": token.report_only, "device": token.device}
