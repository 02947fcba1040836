"""Which earlier calls a call would be a retry of.

Clients reuse ids: JSON-RPC ids restart with each connection, and models write "1". So each id counts only
where it cannot be mistaken for another request's.
"""

from dataclasses import dataclass

import msgspec

from treadle.reporting.arguments import Arguments
from treadle.store import sql
from treadle.store.records import receipts

STRONG_ID = 16  # characters, from which two agents do not pick the same
BEGIN_SECONDS = 30 * 86400


@dataclass(slots=True)
class Call:
    tool: str
    connection: str | None  # None without a protocol session
    rpc_id: str | int | None
    call_id: str | None = None  # the client's own, which outlasts a reconnect


@dataclass(slots=True)
class Mark:
    """A place where a call's result is kept, and where a retry finds it."""

    scope: str
    key: bytes
    latest: bool = False  # it counts only while its thread has made no further move
    proof: bytes = b""  # calls share this place, and only the one that gives the same proof is meant
    seconds: float | None = None

    def put(self, result: bytes, thread: str) -> sql.Statement:
        owner = thread if self.seconds else None
        return receipts.put(self.scope, self.key, self.proof + result, thread=owner, seconds=self.seconds)


def of_begin(call: Call, given: Arguments, account: str) -> list[Mark]:
    id, scope, rest = given.request_id or "", f"account {account}", msgspec.to_builtins(given)
    weak = len(id) < STRONG_ID
    marks = [Mark(call.connection, receipts.key(call.tool, id))] if call.connection else []
    marks.append(Mark(scope, receipts.key(id, weak and rest), latest=weak, seconds=BEGIN_SECONDS))
    if call.call_id:
        marks.append(Mark(scope, receipts.key(call.call_id, id, rest), seconds=BEGIN_SECONDS))
    return marks


def of_provider(call: Call, arguments: object, thread: str) -> Mark:
    if call.call_id:
        return Mark(thread, receipts.key(call.tool, call.call_id, arguments))
    key = receipts.key(call.tool, call.rpc_id, arguments)
    return Mark(call.connection, key) if call.connection else Mark(thread, b"latest provider", latest=True, proof=key)


def of_move(call: Call, given: Arguments, thread: str) -> list[Mark]:
    marks = [Mark(thread, receipts.key(call.tool, given.request_id))] if given.request_id else []
    if call.call_id:
        said = {
            name: getattr(given, name) for name in given.__struct_fields__ if name not in Arguments.__struct_fields__
        }
        marks.append(Mark(thread, receipts.key(call.tool, call.call_id, said)))
    if marks:
        return marks
    if call.connection:
        return [Mark(call.connection, receipts.key(call.tool, "rpc", call.rpc_id))]
    return [
        Mark(thread, b"latest", latest=True, proof=receipts.key(call.tool, call.rpc_id, msgspec.to_builtins(given)))
    ]
