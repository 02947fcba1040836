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
ASKING = "default"


def known(name: str) -> str | None:
    """As a person may have typed it."""
    return next((mode for mode in _WIDTHS if mode.lower() == name.lower()), None)


def narrower(before: str, now: str) -> str:
    """Of two that cannot be compared, the one that the thread has had, unless the other asks for everything."""
    if before and now not in _WIDTHS:
        return before
    return min(filter(None, (before, now)), key=_width, default="")


def again(own: str, latest: str) -> str:
    """For a runner that has had this work before, in the mode `own`."""
    return own if own and own not in _WIDTHS else narrower(own, latest)


def is_no_wider(mode: str, before: str) -> bool:
    return not before or mode == before or (mode in _WIDTHS and _width(mode) <= _width(before))


def within(claimed: str, usual: str) -> str:
    """For a mode that a file names, or fails to: an agent may have written that. `usual` is the runner's default."""
    if claimed and claimed not in _WIDTHS:
        return usual if usual in _WIDTHS else claimed
    return narrower(claimed or ASKING, usual if usual in _WIDTHS else ASKING)


def choose(before: str, configured: str, offered: Collection[str]) -> str:
    """`before` may be another runner's. Then it is the nearest that this one has, and no wider if there is a choice."""
    wanted = narrower(before, configured)
    if wanted in offered or wanted == configured or not offered:
        return wanted
    if _width(wanted) == _width(configured):
        return configured
    ranked = sorted((mode for mode in offered if mode in _WIDTHS), key=_width)
    return next(
        (mode for mode in reversed(ranked) if _width(mode) <= _width(wanted)), ranked[0] if ranked else configured
    )


def _width(mode: str) -> int:
    return _WIDTHS.get(mode, _UNKNOWN)
