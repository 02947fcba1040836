"""The floor: two synced inserts a step through the standard library, with no runtime round them."""

import contextlib
import json
import sqlite3

import workload


@contextlib.contextmanager
def start(path, url, variant):
    with contextlib.closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript("""
            PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
            CREATE TABLE IF NOT EXISTS entries (thread, body); CREATE INDEX IF NOT EXISTS by_thread ON entries (thread);
        """)

        async def turn(thread, number, text):
            entries = [json.loads(row[0]) for row in db.execute("SELECT body FROM entries WHERE thread = ?", [thread])]

            def save(entry):
                db.execute("INSERT INTO entries VALUES (?, ?)", [thread, json.dumps(entry)])
                entries.append(entry)
                return entry

            while arguments := save(workload.next_arguments(save(text), len(entries))):
                text = workload.step(**arguments)

        yield turn
