"""How the coding CLIs differ when they are driven. Whatever is particular to one of them is here."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

Path = tuple[str, ...]  # into nested objects


@dataclass(frozen=True, kw_only=True)
class Dialect:
    name: str = ""
    title: str = ""
    agent: str = ""  # as it names itself, by which it is known under any runner's name
    command: tuple[str, ...] = ()
    install: str = ""
    mode: str = ""  # in which it asks. It is set at every start: Codex and Claude begin in one that decides alone.
    terminal: tuple[str, ...] = ()
    terminal_install: str = ""
    terminal_modes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The server and tool of a call over MCP. Never from its title, which a model can choose.
    mcp_tool: Callable[[dict[str, Any]], tuple[object, ...]] = lambda call: ()
    reports_cost: bool | None = None  # None where that is not known
    leaves_commands: bool = False  # running, when its turn is cancelled
    mode_notice: str = ""  # how a piece of text begins that is none, but names its new mode
    marks_deletes: bool = False  # Gemini CLI gives the same mark to a file that it only empties
    counts_as_google: bool = False  # its input tokens include those from the cache, and its output omits reasoning
    most_told: int | None = None  # characters of a transcript, whatever its model's window


CLAUDE = Dialect(
    name="claude",
    title="Claude Code",
    agent="@agentclientprotocol/claude-agent-acp",
    command=("claude-agent-acp",),
    install="npm install -g @agentclientprotocol/claude-agent-acp"
    " (under Node 22 or newer; an older Node gets an old release)",
    mode="default",
    terminal=("claude", "--resume", "{session}"),
    terminal_install="npm install -g @anthropic-ai/claude-code",
    terminal_modes={
        mode: ("--permission-mode", mode) for mode in ("plan", "default", "acceptEdits", "auto", "bypassPermissions")
    },
    mcp_tool=lambda call: tuple(name.split("__", 2)[1:]) if (name := str(call.get("name"))).startswith("mcp__") else (),
    reports_cost=True,
)
CODEX = Dialect(
    name="codex",
    title="Codex",
    agent="@agentclientprotocol/codex-acp",
    command=("codex-acp",),
    install="npm install -g @agentclientprotocol/codex-acp",
    mode="read-only",
    terminal=("codex", "resume", "--no-daemon", "{session}"),  # a daemon would hold the conversation for a minute
    terminal_install="npm install -g @openai/codex",
    terminal_modes={
        "read-only": ("--sandbox", "read-only", "--ask-for-approval", "on-request"),
        "workspace-write": ("--sandbox", "workspace-write", "--ask-for-approval", "on-request"),
        "agent": ("--sandbox", "workspace-write", "--ask-for-approval", "on-request"),
        "agent-full-access": ("--sandbox", "danger-full-access", "--ask-for-approval", "never"),
    },
    mcp_tool=lambda call: (
        _pair(call.get("rawInput"), "server", "tool") if dig(call, ("_meta", "is_mcp_tool_call")) else ()
    ),
    reports_cost=False,
    leaves_commands=True,
    marks_deletes=True,
    most_told=500_000,  # it refuses a prompt of more than 2**20
)
GEMINI = Dialect(
    name="gemini",
    title="Gemini CLI",
    agent="gemini-cli",
    command=("gemini", "--acp"),
    install="npm install -g @google/gemini-cli",
    mode="default",
    terminal=("gemini", "--resume", "{session}"),
    terminal_install="npm install -g @google/gemini-cli",
    terminal_modes={
        mode: ("--approval-mode", mode.replace("Edit", "_edit")) for mode in ("plan", "default", "autoEdit", "yolo")
    },
    mcp_tool=lambda call: _pair(dig(call, ("_meta", "gemini-cli", "mcp")), "server_name", "tool_name"),
    reports_cost=False,
    mode_notice="[MODE_UPDATE] ",
    counts_as_google=True,
)
BUILT_IN = {dialect.name: dialect for dialect in (CLAUDE, CODEX, GEMINI)}
OTHER = Dialect()

# These cannot be mistaken for anything else, so they are looked for whatever the agent calls itself.
FAILED: tuple[Path, str] = ("_meta", "codex", "threadStatus", "type"), "systemError"  # and the turn ends as usual
BEGINS_AGAIN: Path = ("_meta", "reset")  # Gemini CLI, on the first text after a reply that broke off
OF_SUBAGENT: Path = ("_meta", "claudeCode", "parentToolUseId")
OUTPUT: tuple[Path, ...] = (("_meta", "terminal_output_delta", "data"), ("_meta", "terminal_output", "data"))  # Codex
INTERRUPTED = "[Request interrupted"  # Claude Code replays this as if the user had said it
OPEN_ELSEWHERE: tuple[Path, str] = ("reason",), "thread_active_writer"  # Codex, in the data of an error
# Codex resumes a conversation whose file has gone, and says so only at the prompt.
_GONE_WORDS = re.compile(r"(thread|session|resource) not found", re.I)
_LIMIT_CODES = (-32003, 429)  # the protocol's, and Gemini CLI's
_SIGN_IN_CODES = (-32000, 401)
_ERROR_KINDS = {
    **dict.fromkeys(["rate_limit", "billing_error", "account_on_hold"], "rate_limited"),
    **dict.fromkeys(["authentication_failed", "oauth_org_not_allowed"], "signed_out"),
}
_LIMIT_WORDS = re.compile(r"\b429\b|rate.?limit|usage limit|quota|too many requests", re.I)


def of_agent(agent: str, otherwise: Dialect) -> Dialect:
    return next((dialect for dialect in BUILT_IN.values() if dialect.agent == agent), otherwise)


def dig(value: Any, path: Path) -> Any:
    for key in path:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def objects(value: Any) -> list[dict[str, Any]]:
    """Those in what should be a list of them."""
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def text_of(block: Any) -> str:
    """A block of content as text. The log keeps no picture or sound from a CLI, so it says that there was one."""
    for path in (("text",), ("resource", "text")):
        if isinstance(text := dig(block, path), str):
            return text
    name = dig(block, ("uri",)) or dig(block, ("resource", "uri")) or dig(block, ("type",))
    return f"[{name[:2000]}]" if isinstance(name, str) else ""


def _pair(value: Any, *keys: str) -> tuple[object, ...]:
    return tuple(dig(value, (key,)) for key in keys)


def is_gone(message: str) -> bool:
    return bool(_GONE_WORDS.search(message))


def error_code(code: object, message: str, data: object) -> str:
    """Treadle's code for a turn's failure."""
    if kind := _ERROR_KINDS.get(str(dig(data, ("errorKind",)))):  # Claude Code
        return kind
    if code in _SIGN_IN_CODES:
        return "signed_out"
    return "rate_limited" if code in _LIMIT_CODES or _LIMIT_WORDS.search(message) else "runner_error"
