"""`treadle.toml` in `TREADLE_HOME`: the only place that commands and outgoing addresses come from."""

import re
import tomllib
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from treadle import settings
from treadle.core.errors import TreadleError

T = TypeVar("T")

Url = Annotated[str, Meta(pattern=r"^https?://[^/\s]")]
_PROVIDER_NAME = re.compile(r"[A-Za-z][A-Za-z0-9-]*(_[A-Za-z0-9-]+)*")


class Provider(Struct, frozen=True, forbid_unknown_fields=True):
    """An MCP server whose tools are passed through."""

    command: Annotated[list[str], Meta(min_length=1)] | None = None
    url: Url | None = None
    env: dict[str, str] = {}
    headers: dict[str, str] = {}
    timeout: Annotated[float, Meta(gt=0)] = 300

    def __post_init__(self) -> None:
        if (self.command is None) == (self.url is None):
            raise ValueError("give either `command` or `url`")


class Webhook(Struct, frozen=True, forbid_unknown_fields=True):
    url: Url
    secret: Annotated[str, Meta(min_length=1)]


class Config(Struct, frozen=True, forbid_unknown_fields=True):
    default_runner: str | None = None
    hosts: list[str] = []  # names under which the server is reached, besides its own address
    providers: dict[str, Any] = {}
    webhook: Webhook | None = None


def load() -> Config:
    try:
        found = tomllib.loads((settings.home() / "treadle.toml").read_text("utf-8-sig"))
    except FileNotFoundError:
        return Config()
    except (OSError, ValueError) as error:
        raise wrong(str(error)) from None
    config = _convert(found, Config, "")
    for name, table in config.providers.items():  # one by one, so that an error names the provider
        if not _PROVIDER_NAME.fullmatch(name):
            raise wrong(f"a provider's name is letters, digits, - and single _, not {name!r}")
        config.providers[name] = _convert(table, Provider, f"[providers.{name}]: ")
    return config


def wrong(problem: str) -> TreadleError:
    return TreadleError("bad_config", f"{settings.home() / 'treadle.toml'}: {problem}")


def _convert(found: object, kind: type[T], where: str) -> T:
    try:
        return msgspec.convert(found, kind)
    except msgspec.ValidationError as error:
        raise wrong(where + str(error).replace("`$.", "`")) from None
