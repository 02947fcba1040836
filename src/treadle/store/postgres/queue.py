"""The queue of work, which is PgQueuer's. `schema.py` has the triggers that fill it, and `offers.py` the rest."""

import uuid
from collections.abc import Iterable
from datetime import timedelta
from typing import TYPE_CHECKING, Any, cast

from pgqueuer import Job, Queries
from pgqueuer.adapters.persistence.qb import QueryBuilderEnvironment, QueryQueueBuilder
from pgqueuer.domain.settings import DBSettings
from pgqueuer.domain.types import QueueEntrypoint, QueueManagerId
from pgqueuer.ports.repository import EntrypointExecutionParameter

from treadle.store.postgres.schema import QUEUE_CHANNEL

if TYPE_CHECKING:
    from treadle.store.postgres.database import Postgres

# Built without the environment, whose PGQUEUER_ variables are meant for a queue of the user's own.
_NAMES = DBSettings.model_construct(prefix="", channel=QUEUE_CHANNEL)


def install_script() -> str:
    return QueryBuilderEnvironment(_NAMES).build_install_query()


class _Driver:
    """As much of PgQueuer's as its queries use, on connections that outlast a restart of the database."""

    def __init__(self, database: "Postgres") -> None:
        self._call = database.call

    async def fetch(self, query: str, *args: object) -> list[dict[str, object]]:
        return [dict(row) for row in await self._call(lambda connection: connection.fetch(query, *args))]

    async def execute(self, query: str, *args: object) -> str:
        return await self._call(lambda connection: connection.execute(query, *args))


class Queue:
    """A job that is taken, and neither done nor kept for `seconds`, goes to whoever asks next."""

    def __init__(self, database: "Postgres", seconds: float) -> None:
        driver = cast(Any, _Driver(database))
        self._queries = Queries(driver, QueryBuilderEnvironment(_NAMES), QueryQueueBuilder(_NAMES))
        self._id, self._timeout = QueueManagerId(uuid.uuid4()), timedelta(seconds=seconds)

    async def take(self, takers: Iterable[str], limit: int) -> list[Job]:
        unlimited = EntrypointExecutionParameter(concurrency_limit=0)
        entrypoints = {QueueEntrypoint(taker): unlimited for taker in takers}
        return await self._queries.dequeue(limit, entrypoints, self._id, None, self._timeout)

    async def keep(self, jobs: list[Job]) -> None:
        await self._queries.update_heartbeat([job.id for job in jobs])

    async def done(self, jobs: list[Job]) -> None:
        await self._queries.log_jobs([(job, "successful", None) for job in jobs])
