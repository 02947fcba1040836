"""From a process that has just started to a conversation that is ready for a prompt."""

import asyncio
from dataclasses import dataclass, field
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from acp import PROTOCOL_VERSION, RequestError

from treadle.core import events as ev
from treadle.core import modes
from treadle.core.text import name_from
from treadle.runners import dialects
from treadle.runners.catalog import Profile
from treadle.runners.dialects import Dialect, dig, objects
from treadle.runners.link import Link

QUIET_SECONDS = 0.1  # after which a replay is over; Gemini CLI answers the load before it has finished


class CannotOpenError(Exception):
    """Why, as the end of a sentence that begins with the runner's name."""


@dataclass(slots=True)
class Greeting:
    dialect: Dialect
    version: str
    capabilities: Any

    def can(self, *path: str) -> bool:
        return dig(self.capabilities, path) not in (None, False)


@dataclass(slots=True)
class Conversation:
    greeting: Greeting
    event: ev.ConversationOpened
    lost: str = ""  # why the earlier one could not be resumed
    heard: list[str] = field(default_factory=list)  # what the user had said, if the CLI has replayed that


async def greet(link: Link, profile: Profile) -> Greeting:
    """Treadle offers neither files nor terminals: each CLI uses its own, under its own sandbox."""
    us = {"name": "treadle", "version": _version()}
    found = await link.request("initialize", protocolVersion=PROTOCOL_VERSION, clientCapabilities={}, clientInfo=us)
    if (theirs := found.get("protocolVersion")) != PROTOCOL_VERSION:
        raise CannotOpenError(f"speaks version {theirs} of the protocol, and Treadle speaks {PROTOCOL_VERSION}")
    dialect = dialects.of_agent(dig(found, ("agentInfo", "name")), profile.dialect)
    return Greeting(dialect, str(dig(found, ("agentInfo", "version")) or ""), found.get("agentCapabilities"))


async def open_conversation(
    link: Link, profile: Profile, greeting: Greeting, cli: ev.Cli, folder: Path, server: dict[str, Any]
) -> Conversation:
    place: dict[str, Any] = {"cwd": str(folder), "mcpServers": [server]}
    session, found, lost = cli.session, None, ""
    if session:
        try:
            found = await _resume(link, greeting, cli, place)
        except RequestError as error:
            if dig(error.data, dialects.OPEN_ELSEWHERE[0]) == dialects.OPEN_ELSEWHERE[1]:
                raise CannotOpenError("has this conversation open in another process; close it there first") from None
            lost = name_from(explain(error), 300)
    resumed = found is not None
    if found is None:
        found = await link.request("session_new", **place)
        if not (isinstance(session := found.get("sessionId"), str) and session):  # type: ignore[assignment]
            raise CannotOpenError("gave its conversation no id")
    model = await _set_model(link, session, found, profile.given.model)
    mode = await _set_mode(link, session, found, profile, greeting.dialect, cli, resumed)
    heard = _forget_replay(link)
    unmatched = "" if modes.is_no_wider(mode, cli.mode) else cli.mode
    total = cli.total_usd if resumed else None
    event = ev.ConversationOpened(session, resumed, str(folder), mode, model, total, unmatched)
    return Conversation(greeting, event, lost, heard if resumed else [])


def explain(error: RequestError) -> str:
    details = dig(error.data, ("details",))
    return f"{error}: {details}" if isinstance(details, str) and details not in str(error) else str(error)


async def _resume(link: Link, greeting: Greeting, cli: ev.Cli, place: dict[str, Any]) -> dict[str, Any]:
    """A load replays the conversation, which takes longer, and shows whether a message that is in doubt was kept."""
    loads = greeting.can("loadSession")
    if greeting.can("sessionCapabilities", "resume") and not (cli.doubt and loads):
        return await link.request("session_resume", sessionId=cli.session, **place)
    if not loads:
        raise RequestError(-32601, "it cannot resume a conversation")
    found, seen = await link.request("session_load", sessionId=cli.session, **place), -1
    while seen != (seen := len(link.inbox)):
        await asyncio.sleep(QUIET_SECONDS)
    return found


def _forget_replay(link: Link) -> list[str]:
    updates = [item.get("update") for item in link.inbox if isinstance(item, dict)]
    rest = [item for item in link.inbox if not isinstance(item, dict)]
    link.inbox.clear()
    link.inbox += rest
    said = [update for update in updates if dig(update, ("sessionUpdate",)) == "user_message_chunk"]
    return [text for update in said if isinstance(text := dig(update, ("content", "text")), str)]


def config_option(found: dict[str, Any], category: str) -> dict[str, Any] | None:
    """An option need not have a category, and of several that have the same the first counts."""
    options = objects(found.get("configOptions"))
    return next((option for option in options if category in (option.get("category"), option.get("id"))), None)


def _values(option: dict[str, Any]) -> list[str]:
    """They may be in groups."""
    entries = [each for entry in objects(option.get("options")) for each in objects(entry.get("options")) or [entry]]
    return [str(entry.get("value")) for entry in entries]


async def _set_model(link: Link, session: str, found: dict[str, Any], wanted: str | None) -> str:
    option = config_option(found, "model")
    current = str((option.get("currentValue") if option else dig(found, ("models", "currentModelId"))) or "")
    try:
        if wanted and wanted != current and option:
            await link.request("session_set_config_option", sessionId=session, configId=option.get("id"), value=wanted)
        elif wanted and wanted != current:
            await link.request("session/set_model", sessionId=session, modelId=wanted)  # Gemini CLI's older way
    except RequestError as error:
        offered = f"; it offers {', '.join(_values(option))}" if option else ""
        raise CannotOpenError(f"will not take the instance's model {wanted!r} ({explain(error)}){offered}") from None
    return wanted or current


async def _set_mode(
    link: Link, session: str, found: dict[str, Any], profile: Profile, dialect: Dialect, cli: ev.Cli, resumed: bool
) -> str:
    option = None if found.get("modes") else config_option(found, "mode")
    current = str((option.get("currentValue") if option else dig(found, ("modes", "currentModeId"))) or "")
    listed = objects(dig(found, ("modes", "availableModes")))
    offered = _values(option) if option else [str(mode.get("id")) for mode in listed]
    if not (offered or profile.given.mode or (cli.mode and resumed)):
        return ""  # it has no modes
    configured = profile.given.mode or dialect.mode or current
    if offered and configured not in offered:
        raise CannotOpenError(f"has no mode {configured!r}; give its instance a `mode` from {', '.join(offered)}")
    if configured == "plan" and cli.planned and cli.mode != "plan" and modes.ASKING in offered:
        configured = modes.ASKING  # its plan was approved, and the work goes on
    mode = modes.choose(cli.mode or (current if resumed else ""), configured, offered)
    try:
        if option:
            await link.request("session_set_config_option", sessionId=session, configId=option.get("id"), value=mode)
        else:
            await link.request("session_set_mode", sessionId=session, modeId=mode)
    except RequestError as error:
        if not offered:
            raise CannotOpenError(f"has no permission modes, so it cannot be kept to {mode!r}") from None
        if mode != current:
            raise CannotOpenError(f"will not take the permission mode {mode!r}: {explain(error)}") from None
    return mode


@cache
def _version() -> str:
    return version("treadle")
