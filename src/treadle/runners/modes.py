"""Permission modes, and the rule that none is ever wider than the one before."""

from collections.abc import Collection

# How much a mode allows without asking. The protocol gives them no order.
_WIDTHS = {
    **dict.fromkeys(["plan"], 0),
    **dict.fromkeys(["default", "read-only", "ask"], 1),
    **dict.fromkeys(["acceptEdits", "autoEdit", "workspace-write"], 3),
    **dict.fromkeys(["auto", "agent"], 4),
    **dict.fromkeys(["bypassPermissions", "agent-full-access", "yolo"], 5),
}
_UNKNOWN = 2


def narrower(before: str, now: str) -> str:
    """Of two that cannot be compared, the one that the thread has had."""
    return min(filter(None, (before, now)), key=_width, default="")


def choose(before: str, configured: str, offered: Collection[str]) -> str:
    """`before` may be another runner's. Then it is the nearest that this one has, and no wider if there is a choice."""
    wanted = narrower(before, configured)
    if wanted in offered or wanted == configured or not offered:
        return wanted
    if _width(wanted) == _width(configured):
        return configured
    known = sorted((mode for mode in offered if mode in _WIDTHS), key=_width)
    return next((mode for mode in reversed(known) if _width(mode) <= _width(wanted)), known[0] if known else configured)


def _width(mode: str) -> int:
    return _WIDTHS.get(mode, _UNKNOWN)
