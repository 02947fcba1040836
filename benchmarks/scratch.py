"""Stores that are removed afterwards."""

import asyncio
import contextlib
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor

import asyncpg


def query(url, text):
    async def ask():
        connection = await asyncpg.connect(url, server_settings={"search_path": "treadle"})
        try:
            return await connection.fetch(text)
        finally:
            await connection.close()

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, ask()).result()


@contextlib.contextmanager
def location(server=None):
    """A file; or a new database, on a server that is given as postgresql://user@host:port."""
    if server is None:
        with tempfile.TemporaryDirectory() as folder:
            yield f"{folder}/bench.db"
        return
    query(f"{server}/postgres", f"CREATE DATABASE {(name := f'bench_{os.urandom(8).hex()}')}")
    try:
        yield f"{server}/{name}"
    finally:
        query(f"{server}/postgres", f"DROP DATABASE {name} WITH (FORCE)")
