"""How the coding CLIs differ, as far as their hooks go."""

from dataclasses import dataclass
from typing import Any, Literal

Moment = Literal["start", "prompt", "before", "permission", "after", "done", "failed", "interrupted", "end"]

SERVER = "treadle"  # the name under which a CLI knows the MCP server
DRIVEN_TOOLS = ("quaero", "run_step")  # that a CLI which Treadle drives is offered, and may call unasked


@dataclass(frozen=True)
class Cli:
    name: str
    events: dict[str, Moment]
    timeout: int  # of a hook, in the CLI's own unit
    # Codex's terminals share one process, so there the process does not tell which conversation is meant.
    one_conversation: bool = True

    @property
    def tells_interrupts(self) -> bool:
        return "interrupted" in self.events.values()

    def denial(self, event: str, reason: str) -> dict[str, Any]:
        """Refuse a tool and end the turn. Claude runs the tool unless it is denied too, and Codex never ends."""
        denied = {"hookEventName": event, "permissionDecision": "deny", "permissionDecisionReason": reason}
        match self.name:
            case "gemini":
                return {"decision": "deny", "reason": reason, "continue": False, "stopReason": reason}
            case "codex":
                return {"hookSpecificOutput": denied}
        return {"hookSpecificOutput": denied, "continue": False, "stopReason": reason}


_SESSION: dict[str, Moment] = {"SessionStart": "start", "SessionEnd": "end"}
_TURN: dict[str, Moment] = {
    "UserPromptSubmit": "prompt",
    "PreToolUse": "before",
    "PermissionRequest": "permission",
    "PostToolUse": "after",
    "Stop": "done",
    "Interrupt": "interrupted",
}
_GEMINI_TURN: dict[str, Moment] = {
    "BeforeAgent": "prompt",
    "BeforeTool": "before",
    "Notification": "permission",
    "AfterTool": "after",
    "AfterAgent": "done",
}
CLIS = {
    "claude": Cli("claude", {**_SESSION, **_TURN, "PostToolUseFailure": "after", "StopFailure": "failed"}, 10),
    "codex": Cli("codex", _SESSION | _TURN, 3, one_conversation=False),
    "gemini": Cli("gemini", _SESSION | _GEMINI_TURN, 10_000),
}
