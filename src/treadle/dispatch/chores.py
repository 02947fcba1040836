"""What a server or a worker keeps doing in the background."""

import asyncio
import contextlib
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from typing import Any, cast

from treadle.core.errors import StoreError
from treadle.dispatch.dispatcher import Dispatcher
from treadle.dispatch.recovery import Recovery
from treadle.store import leases
from treadle.store.logs import Logs
from treadle.store.records.workers import Worker

TICK_SECONDS = 0.5
SHARE = 20  # a sweep rests this many times as long as it has worked, up to LONGEST_REST
LONGEST_REST = 2.0

Sweep = tuple[Callable[[], Awaitable[None]], float]  # with the seconds from one to the next

log = logging.getLogger("treadle")


@contextlib.asynccontextmanager
async def running(
    logs: Logs, dispatcher: Dispatcher, recovery: Recovery, me: Callable[[], Worker], *more: Coroutine[Any, Any, None]
) -> AsyncIterator[None]:
    """Be one of the fleet: take work, and recover that of others."""
    lease, fleet = logs.keeper.lease_seconds, dispatcher.fleet
    tick = max(min(TICK_SECONDS, lease / 4), 0.02)
    sweeps: list[Sweep] = [(recovery.end_lost, 0), (recovery.tell_leads, 0)]
    if not logs.database.shared:
        sweeps.append((lambda: dispatcher.pick_up(TICK_SECONDS), 0))
    chores = [keep_sweeping(sweeps, tick, lease), keep_sweeping([(lambda: fleet.exchange(me()), 0)], tick, lease)]
    chores += [*more, *(_on_postgres(logs, dispatcher) if logs.database.shared else ())]
    tasks = [asyncio.create_task(chore) for chore in chores]
    try:
        yield
    finally:
        if logs.database.away:
            logs.database.wait_when_away(0)
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks, timeout=5)
        leaving = asyncio.create_task(fleet.leave())
        leaving.add_done_callback(lambda task: task.cancelled() or task.exception())  # if not, its time runs out
        await asyncio.wait([leaving], timeout=2)


def _on_postgres(logs: Logs, dispatcher: Dispatcher) -> list[Coroutine[Any, Any, None]]:
    from treadle.dispatch.intake import Intake
    from treadle.dispatch.relay import Relay
    from treadle.store.postgres import channels, schema
    from treadle.store.postgres.database import Postgres

    async def tidy() -> None:
        await logs.write(schema.tidy)

    database, lease = cast(Postgres, logs.database), logs.keeper.lease_seconds
    intake, relay = Intake(database, dispatcher, lease), Relay(database, dispatcher.deltas)
    hearers = {schema.QUEUE_CHANNEL: intake.hear, database.channel: relay.hear}
    listening = channels.listen(database.target, hearers)
    return [listening, intake.keep_taking(), relay.keep_sending(), keep_sweeping([(tidy, 0)], 600, lease)]


async def keep_sweeping(sweeps: list[Sweep], tick: float, lease_seconds: float) -> None:
    due = [0.0] * len(sweeps)
    while True:
        for index, (sweep, period) in enumerate(sweeps):
            if (began := time.monotonic()) >= due[index]:
                try:
                    await sweep()
                except StoreError as error:
                    log.warning("A sweep will be made again: %s", error.message)
                except Exception:
                    log.exception("A sweep failed, and will be made again")
                due[index] = began + max(period, min((time.monotonic() - began) * SHARE, LONGEST_REST))
        before = time.time()
        await asyncio.sleep(tick)
        if time.time() - before > tick + lease_seconds / 2:
            leases.calm(lease_seconds / 2)  # the machine has slept, and every lease has run out
