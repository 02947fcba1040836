"""Jobs by which a lead offers a member's run to any worker that has its team."""

import json

from msgspec import Struct
from msgspec.structs import astuple

from treadle.store.sql import BranchRow, Statement


class Work(Struct, frozen=True, array_like=True):
    """A job's payload: a branch to run; or a lead, with its run and one of its members."""

    thread: str
    branch: str
    holder: str = ""
    member: str = ""


def offer(lead: BranchRow, holder: str, member: str, key: str) -> Statement:
    """Deeper ones go first, since their leads are waiting."""
    payload = json.dumps(astuple(Work(lead.thread, lead.name, holder, member))).encode()
    return (
        "INSERT INTO pgqueuer (priority, status, entrypoint, dedupe_key, payload)"
        " SELECT ?, 'queued', taker, ?, ? FROM branches WHERE id = ?",
        (len(lead.leads) + 1, f"offer {key}", payload, lead.leads[-1].id if lead.leads else lead.id),
    )


def withdraw(key: str) -> Statement:
    return "DELETE FROM pgqueuer WHERE dedupe_key = ? AND status IN ('queued', 'picked')", (f"offer {key}",)
