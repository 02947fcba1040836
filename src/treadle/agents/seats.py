"""Where a member runs, on a store that workers share.

A lead has one seat, in which it runs a member itself. It offers the others to the workers, and takes each
back when the seat is free. So a team always gets on, however few places the workers have.
"""

import asyncio
import contextlib
import os

from treadle.agents.setup import Pause
from treadle.core import events as ev
from treadle.store import sql, tree
from treadle.store.branch import Branch
from treadle.store.logs import Logs
from treadle.store.postgres import offers
from treadle.store.writes import Append

LOOK_SECONDS = 1.0  # between looks at whether the worker that has a member is still there


class Seat:
    def __init__(self, logs: Logs, pause: Pause) -> None:
        self._logs, self._pause = logs, pause
        self._lock = asyncio.Lock()

    def leave(self) -> None:
        self._lock.release()

    async def take(
        self, lead: Branch, holder: str, id: str, request_id: str
    ) -> tuple[ev.RunEnded, ev.MemberChanged] | None:
        """None once the member has the seat. Or else how its run elsewhere has ended."""
        member = await lead.relative(id) or self._logs.view(lead.row.child(id, member=True))
        before, offered_at, seated = member.state.ended, None, False
        while not (ended := await self._outcome(member, request_id, before)):
            if not member.held and not self._lock.locked():
                break
            if not member.held and offered_at != member.state.seq:
                await self._offer(member, offers.offer(lead.row, holder, id, key := os.urandom(8).hex()))
                offered_at = member.state.seq
            if seated := await self._wait(member):
                break  # if a worker has just started it after all, its run here only waits for that one
            await member.refresh()
        if not (ended or seated):
            await self._lock.acquire()
        if offered_at == member.state.seq:
            self._logs.database.write_unawaited(sql.run, [offers.withdraw(key)])
        return None if ended is None else (ended, tree.news_of(member))

    async def _outcome(self, member: Branch, request_id: str, before: ev.RunEnded | None) -> ev.RunEnded | None:
        state = member.state
        if self._pause.asked:
            return ev.RunEnded("failed", resume="paused")
        if state.live or state.ended is None:
            return None
        known, ended = await member.request(request_id)
        if ended or not known:
            return ended
        if state.ended is not before and (state.ended.budget or state.ended.error) and not state.ended.resume:
            return state.ended
        return None if state.runnable else state.outcome

    async def _offer(self, member: Branch, job: sql.Statement) -> None:
        """With its thread, if that is new, so that there is a log to watch."""
        if not (change := member.change()).state.seq:
            change.add(member.creation)
            if await member.commit(Append(member.row, change, also=[job])):
                return
            await member.refresh()
        await self._logs.write(sql.run, [job])

    async def _wait(self, member: Branch) -> bool:
        """For news of the member, a pause or the seat. True if it has the seat."""
        stirred = asyncio.Event()
        turn = None if member.held else asyncio.create_task(self._lock.acquire())
        if turn is not None:
            turn.add_done_callback(lambda _: stirred.set())
        self._pause.wakers.add(stirred.set)
        try:
            with member.watching(stirred.set), contextlib.suppress(TimeoutError):
                async with asyncio.timeout(None if turn else LOOK_SECONDS):
                    if not self._pause.asked:
                        await stirred.wait()
        except BaseException:
            if turn is not None and not turn.cancel() and not turn.cancelled():
                self.leave()
            raise
        finally:
            self._pause.wakers.discard(stirred.set)
        return turn is not None and not turn.cancel()
