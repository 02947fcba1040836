"""`treadle doctor`: what is installed, whether it starts, and how to get what is not."""

import asyncio
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from acp import RequestError

from treadle import config, settings
from treadle.cli.terminal import say
from treadle.core.errors import TreadleError
from treadle.runners.catalog import Catalog, Profile
from treadle.runners.link import Link
from treadle.runners.opening import CannotOpenError, explain, greet
from treadle.runners.process import Child


@dataclass
class Check:
    name: str
    instances: list[str]
    installed: bool = False
    path: str | None = None
    version: str | None = None
    problem: str | None = None
    terminal: str | None = None  # why `attach` would not work


@dataclass
class Findings:
    home: str
    store: str
    config: str | None
    git: str | None
    default_runner: str | None
    runners: list[Check]
    healthy: bool  # all that is installed or configured starts


async def examine() -> Findings:
    catalog = Catalog(given := config.load())
    checks = await asyncio.gather(*(_check(catalog.profile(name, None)) for name in catalog.runners))
    needed = {*given.runners, given.default_runner}
    return Findings(
        home=str(settings.home()),
        store=settings.shown(settings.store_location()),
        config=str(config.path()) if config.path().exists() else None,
        git=shutil.which("git"),
        default_runner=given.default_runner or catalog.first_installed(),
        runners=checks,
        healthy=not any(check.problem and (check.installed or check.name in needed) for check in checks),
    )


async def _check(profile: Profile) -> Check:
    """It is only greeted, which asks no model and begins no conversation."""
    check = Check(profile.name, list(profile.runner.instances))
    try:
        command = profile.command()
        check.installed, check.path = True, command[0]
        check.version = await _version(profile, command)
        offered = profile.dialect.terminal_modes if profile.runner.command is None else ()
        for name, given in profile.runner.instances.items():
            if offered and given.mode and given.mode not in offered and ":" not in given.mode:  # Codex has profile:NAME
                check.problem = f"its instance {name} has the mode {given.mode!r}, and it knows {', '.join(offered)}"
    except TreadleError as error:
        check.problem = error.message.removeprefix(f"{profile.name} cannot start, since ")
    try:
        if check.installed and (profile.runner.terminal or profile.dialect.terminal):
            profile.terminal("", "")
    except TreadleError as error:
        check.terminal = error.message.removeprefix(f"{profile.name} cannot start, since ")
    return check


async def _version(profile: Profile, command: list[str]) -> str:
    child, link, seconds = Child(settings.store_location()), None, settings.start_seconds()
    with tempfile.TemporaryDirectory() as folder:
        try:
            await child.start(command, Path(folder), profile.environment | {settings.DRIVEN: "doctor"})
            link = Link(child, lambda: None)
            return (await asyncio.wait_for(greet(link, profile), seconds)).version
        except ConnectionError:
            problem = await link.last_words() if link else "cannot be run"
        except TimeoutError:
            problem = f"gave no answer in {seconds:g} s; does its command speak ACP?"
        except (CannotOpenError, RequestError, OSError) as error:
            problem = f"failed: {explain(error) if isinstance(error, RequestError) else error}"
        finally:
            if link is not None:
                await link.close()
            await child.end(gently=False)
    raise TreadleError("runner_failed", f"it {problem}")


def show(found: Findings) -> None:
    say(f"Home:    {found.home}\nStore:   {found.store}\nConfig:  {found.config or f'none at {config.path()}'}")
    say(f"Git:     {found.git or 'not on PATH; worktrees need it, and handoffs name no commit without it'}\n")
    for check in found.runners:
        mark, colour = ("✓", "green") if not check.problem else ("✗", "red") if check.installed else ("-", "yellow")
        facts = [check.name, check.version, check.path, "a draft's default" * (check.name == found.default_runner)]
        facts.append(f"instances: {', '.join(check.instances)}" if check.instances else None)
        say(f"{mark} {' · '.join(filter(None, facts))}", fg=colour)
        for line in filter(None, [check.problem, check.terminal and f"For `treadle attach`, {check.terminal}"]):
            say("    " + line.replace("\n", "\n    "))
    if found.default_runner and found.default_runner not in [check.name for check in found.runners]:
        say(f"\nThe default runner, {found.default_runner}, is none of these, so the server needs it as an --agent.")
