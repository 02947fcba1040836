"""A process's queries. Those that are asked together, and come to the same statement, share a round trip."""

import asyncio
from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from treadle.store.database import Outcome, deliver
from treadle.store.postgres import dialect
from treadle.store.postgres.pool import OutOfReachError, Pool, Target
from treadle.store.sql import IS_POSTGRES, Row, Sql

CONNECTIONS = 4
MAX_TOGETHER = 100


class Read(NamedTuple):
    query: Sql[Any]
    future: asyncio.Future[Any]


class Reader:
    """Lives on the store's own loop. A query goes on if its future is cancelled, since a cancel takes a connection."""

    def __init__(self, target: Target) -> None:
        self.pool = Pool(target, CONNECTIONS)
        self._tasks: set[asyncio.Task[None]] = set()

    def add(self, batch: list[Read]) -> None:
        self._advance((read, None) for read in batch)

    def _advance(self, answered: Iterable[tuple[Read, Any]]) -> None:
        """Each statement gets a task, so that a slow one holds up no other."""
        done: list[Outcome] = []
        asked: dict[str, dict[Read, Row | list[Row]]] = {}
        for read, rows in answered:
            try:
                text, values = read.query.send(rows)
                while text is IS_POSTGRES:
                    text, values = read.query.send([(1,)])
                asked.setdefault(text, {})[read] = values
            except StopIteration as stop:
                done.append((read.future, stop.value))
            except Exception as error:
                done.append((read.future, error))
        deliver(done)
        for text, given in asked.items():
            self._spread(text, given, 1 if dialect.is_search(text) else MAX_TOGETHER)

    def _spread(self, text: str, given: dict[Read, Row | list[Row]], size: int) -> None:
        rest = iter(given.items())
        while some := dict(islice(rest, size)):
            self._tasks.add(task := asyncio.create_task(self._ask(text, some)))
            task.add_done_callback(self._tasks.discard)

    async def _ask(self, text: str, given: dict[Read, Row | list[Row]]) -> None:
        numbered = dict(enumerate(given.values()))
        try:
            found = await self.pool.use(lambda connection: dialect.execute_each(connection, text, numbered))
        except Exception as error:
            if len(given) == 1 or isinstance(error, OutOfReachError):
                deliver((read.future, error) for read in given)
            else:  # one value that the database refuses must not fail the others
                self._spread(text, given, 1)
        else:
            self._advance(zip(given, found.values(), strict=True))
