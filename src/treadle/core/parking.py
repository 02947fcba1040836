"""What a branch can wait on, and which answers fit."""

from typing import Any, Literal

from msgspec import Struct

ParkKind = Literal["approval", "input", "effect", "member"]
ParkReason = Literal["awaiting_approval", "awaiting_input", "effect_unknown", "awaiting_member"]
Verdict = Literal["approve", "deny", "answer", "resolve", "retry"]

REASONS: dict[ParkKind, ParkReason] = {
    "approval": "awaiting_approval",
    "input": "awaiting_input",
    "effect": "effect_unknown",
    "member": "awaiting_member",
}
VERDICTS: dict[ParkKind, tuple[Verdict, ...]] = {
    "approval": ("approve", "deny"),
    "input": ("answer",),
    "effect": ("resolve", "retry", "deny"),
}


class ParkAddress(Struct, frozen=True):
    """One thing that a branch waits on."""

    kind: ParkKind
    id: str


class Pending(ParkAddress, frozen=True):
    """An address, with what a person needs to know to answer it."""

    tool: str
    arguments: dict[str, Any]
    question: str | None = None
    choices: tuple[str, ...] = ()
    member: str | None = None  # the thread that waits, if it is a member of the one that was asked
    rule: str | None = None  # what to allow it always would cover, if a coding CLI asks

    @property
    def address(self) -> ParkAddress:
        return ParkAddress(self.kind, self.id)
