"""`treadle.toml` in `TREADLE_HOME`: the only place that commands and outgoing addresses come from."""

import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, TypeVar
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta, Struct

from treadle import settings
from treadle.core.errors import TreadleError

T = TypeVar("T", bound=Struct)

Url = Annotated[str, Meta(pattern=r"^https?://[^/\s]")]
Word = Annotated[str, Meta(pattern=r"\A[^\x00]*\Z")]
Filled = Annotated[str, Meta(min_length=1)]
Variable = Annotated[str, Meta(pattern=r"\A[^=\x00]+\Z")]
Command = Annotated[list[Word], Meta(min_length=1)]
_RUNNER_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")
_REMEDIES = {
    "command": 'write it as a list of words, such as ["my-agent", "--acp"]',
    "terminal": 'write it as a list of words, such as ["my-agent", "--resume", "{session}"]',
    "env": 'write it as a table of quoted texts, such as { NAME = "value" }',
}
_PROVIDER_NAME = re.compile(r"[A-Za-z][A-Za-z0-9-]*(_[A-Za-z0-9-]+)*")


class Provider(Struct, frozen=True, forbid_unknown_fields=True):
    """An MCP server whose tools are passed through."""

    command: Command | None = None
    url: Url | None = None
    env: dict[str, str] = {}
    headers: dict[str, str] = {}
    timeout: Annotated[float, Meta(gt=0)] = 300

    def __post_init__(self) -> None:
        if (self.command is None) == (self.url is None):
            raise ValueError("give either `command` or `url`")
        _check_url(self.url or "")


class Instance(Struct, frozen=True, forbid_unknown_fields=True):
    """A named profile of a runner."""

    env: dict[Variable, Word] = {}
    model: Filled | None = None
    mode: Filled | None = None


class Runner(Struct, frozen=True, forbid_unknown_fields=True):
    """A coding CLI that speaks the Agent Client Protocol."""

    command: Command | None = None  # which a built-in one does not need
    terminal: Command | None = None  # opens the conversation {session} in the CLI's own interface
    default_instance: str | None = None
    instances: dict[str, Any] = {}


class Webhook(Struct, frozen=True, forbid_unknown_fields=True):
    url: Url
    secret: Annotated[str, Meta(min_length=1)]

    def __post_init__(self) -> None:
        _check_url(self.url)


class Config(Struct, frozen=True, forbid_unknown_fields=True):
    default_runner: str | None = None
    hosts: list[str] = []  # names under which the server is reached, besides its own address
    providers: dict[str, Any] = {}
    runners: dict[str, Any] = {}
    webhook: Webhook | None = None


def path() -> Path:
    return settings.home() / "treadle.toml"


def load() -> Config:
    try:
        found = tomllib.loads(path().read_text("utf-8-sig"))
    except FileNotFoundError:
        return Config()
    except RecursionError:
        raise wrong("its arrays or tables are nested too deeply") from None
    except (OSError, ValueError) as error:
        raise wrong(str(error)) from None
    config = _convert(found, Config, "")
    for name, table in config.providers.items():  # one by one, so that an error names the provider
        if not _PROVIDER_NAME.fullmatch(name):
            raise wrong(f"a provider's name is letters, digits, - and single _, not {name!r}")
        config.providers[name] = _convert(table, Provider, f"[providers.{name}]: ")
    for name, table in config.runners.items():
        config.runners[name] = _runner(name, table)
    return config


def _runner(name: str, table: object) -> Runner:
    runner = _convert(table, Runner, f"[runners.{name}]: ")
    for given in (name, *runner.instances):
        if not _RUNNER_NAME.fullmatch(given):
            raise wrong(f"[runners.{name}]: a runner's or instance's name is letters, digits and _.-, not {given!r}")
    for key, profile in runner.instances.items():
        runner.instances[key] = _convert(profile, Instance, f"[runners.{name}.instances.{key}]: ")
    if (default := runner.default_instance) is not None and default not in runner.instances:
        others = f", or name one of {', '.join(runner.instances)}" if runner.instances else ""
        remedy = f"add [runners.{name}.instances.{default}]{others}"
        raise wrong(f"[runners.{name}]: `default_instance` is {default!r}, and there is no such instance; {remedy}")
    return runner


def _check_url(url: str) -> None:
    try:
        _ = urlsplit(url).port
    except ValueError:  # whose text may hold a password
        raise ValueError("`url` has no valid host and port") from None


def wrong(problem: str) -> TreadleError:
    return TreadleError("bad_config", f"{path()}: {problem}")


def _convert(found: object, kind: type[T], where: str) -> T:
    try:
        return msgspec.convert(found, kind)
    except msgspec.ValidationError as error:
        problem = str(error).replace("`$.", "`")
        remedy = next((remedy for key, remedy in _REMEDIES.items() if f"`{key}" in problem), "")
        if "unknown field" in problem and " - at " not in problem:
            remedy = f"the keys are {', '.join(kind.__struct_fields__)}"
        raise wrong(f"{where}{problem}; {remedy}".removesuffix("; ")) from None
