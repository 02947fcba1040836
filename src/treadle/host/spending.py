"""What a thread has spent over time. The store keeps only totals, so this reads the logs, and then what is new."""

import asyncio
from dataclasses import dataclass, field

from treadle.core import events as ev
from treadle.store import queries
from treadle.store.logs import Logs
from treadle.store.sql import BranchRow

KEPT = 64  # threads
Payment = tuple[float, float, int]  # when, dollars, tokens


@dataclass
class _Ledger:
    """Covers what the totals do: every branch, the members, and the threads that it was handed off to."""

    threads: dict[str, None]
    payments: list[Payment] = field(default_factory=list)
    read: dict[int, int] = field(default_factory=dict)  # how far, in each branch
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)

    def enter(self, event: ev.Event) -> None:
        match data := event.data:
            case ev.ModelReplied() | ev.ModelFailed() | ev.Summarised() | ev.UsageReported() if data.tokens:
                if (tokens := data.tokens.input + data.tokens.output) or data.cost_usd:
                    self.payments.append((event.at.timestamp(), data.cost_usd or 0.0, tokens))
            case ev.MemberStarted(member=other) | ev.RunEnded(to_thread=str(other)):
                self.threads[other] = None


class Spending:
    def __init__(self, logs: Logs) -> None:
        self._logs = logs
        self._ledgers: dict[int, _Ledger] = {}  # by main branch, since the id of a deleted thread can be used again

    async def of(self, thread: str) -> list[Payment]:
        """In order of time. The list is shared, and only good until the next call."""
        key = (await self._logs.row(thread)).id
        ledger = self._ledgers[key] = self._ledgers.pop(key, _Ledger({thread: None}))
        if len(self._ledgers) > KEPT:
            del self._ledgers[next(iter(self._ledgers))]
        async with ledger.lock:
            done = 0
            while threads := list(ledger.threads)[done:]:  # reading a log can turn up more
                done += len(threads)
                for id, of, name, head in await self._logs.read(queries.heads_of(threads)):
                    if ledger.read.get(id, 0) < head:
                        await self._read(ledger, await self._logs.row(of, name))
            ledger.payments.sort()
        return ledger.payments

    async def _read(self, ledger: _Ledger, row: BranchRow) -> None:
        after = ledger.read.get(row.id, row.shared)
        async for page in self._logs.view(row).pages(after, row.head):
            for event in page:
                ledger.enter(event)
            ledger.read[row.id] = page[-1].seq
            await asyncio.sleep(0)
