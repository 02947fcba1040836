"""The floor: two synced inserts a step through a plain driver, with no runtime round them."""

import contextlib
import json
import sqlite3

import workload


def connect(path):
    if "://" in path:
        import psycopg

        return psycopg.connect(path, autocommit=True), "%s"
    db = sqlite3.connect(path, isolation_level=None)
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
    return db, "?"


@contextlib.contextmanager
def start(path, url, variant):
    db, mark = connect(path)
    select, insert = f"SELECT body FROM entries WHERE thread = {mark}", f"INSERT INTO entries VALUES ({mark}, {mark})"
    with contextlib.closing(db):
        db.execute("CREATE TABLE IF NOT EXISTS entries (thread TEXT, body TEXT)")
        db.execute("CREATE INDEX IF NOT EXISTS by_thread ON entries (thread)")

        async def turn(thread, number, text):
            entries = [json.loads(row[0]) for row in db.execute(select, [thread])]

            def save(entry):
                db.execute(insert, [thread, json.dumps(entry)])
                entries.append(entry)
                return entry

            while arguments := save(workload.next_arguments(save(text), len(entries))):
                text = workload.step(**arguments)

        yield turn
