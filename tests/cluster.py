"""A PostgreSQL server of the tests' own, on loopback."""

import asyncio
import contextlib
import glob
import hashlib
import os
import pwd
import shutil
import socket
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import apsw
import asyncpg
import pytest

from treadle import Store
from treadle.store.sql import run

# Found at import, since some tests have a PATH of their own.
INITDB = shutil.which("initdb") or max(glob.glob("/usr/lib/postgresql/*/bin/initdb"), default=None)
PASSWORD = "hunter2-of-the-tests"


def query(url, text, *values):
    async def ask():
        connection = await asyncpg.connect(url, server_settings={"search_path": "treadle"})
        try:
            return [tuple(row) for row in await connection.fetch(text, *values)]
        finally:
            await connection.close()

    with ThreadPoolExecutor(1) as pool:  # the caller may be on a loop
        return pool.submit(asyncio.run, ask()).result()


def location(path):
    """The store that stands for a path: that file, or in a test on PostgreSQL a database, made if need be."""
    if not (url := os.environ.get("TEST_CLUSTER")):
        return str(path)
    name = f"test_{hashlib.sha256(os.fsencode(path)).hexdigest()[:16]}"
    with contextlib.suppress(asyncpg.DuplicateDatabaseError, asyncpg.UniqueViolationError):
        query(f"{url}/postgres", f"CREATE DATABASE {name} TEMPLATE made")
    return f"{url}/{name}"


def sql(location, text):
    if "://" in location:
        return query(location, text)
    with contextlib.closing(apsw.Connection(location)) as connection:
        connection.set_busy_timeout(30_000)
        return connection.execute(text).fetchall()


@contextlib.contextmanager
def locked(location):
    """Meanwhile others can read the store, and their writes wait."""
    if "://" not in location:
        with contextlib.closing(apsw.Connection(location)) as connection:
            connection.set_busy_timeout(30_000)
            connection.execute("BEGIN IMMEDIATE")
            yield
        return
    with Store(location) as store, store.logs.database.session(write=True) as session:
        session(run([("LOCK writers, events IN EXCLUSIVE MODE", ())]))
        yield


def stored(location):
    """All that a store holds, to look for a word in."""
    if "://" not in location:
        return b"".join(file.read_bytes() for file in Path(location).parent.glob(f"{Path(location).name}*"))
    tables = query(location, "SELECT tablename FROM pg_tables WHERE schemaname = 'treadle'")
    return repr([query(location, f"SELECT * FROM {table}") for (table,) in tables]).encode()


class Cluster:
    def __init__(self, **settings):
        if INITDB is None:
            (pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip)("PostgreSQL is not installed")
        self.folder = Path(tempfile.mkdtemp(prefix="treadle-postgres-"))
        self._user = pwd.getpwnam("nobody") if os.geteuid() == 0 else None  # it refuses to run as root
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.url = f"postgresql://treadle:{PASSWORD}@127.0.0.1:{port}"
        self._settings = {"port": port, "listen_addresses": "127.0.0.1", "unix_socket_directories": "", **settings}

    def __enter__(self):
        (self.folder / "password").write_text(PASSWORD)
        if self._user:
            os.chown(self.folder, self._user.pw_uid, self._user.pw_gid)
        self._run("initdb", "--no-sync", "-E", "UTF8", "--no-locale", "-U", "treadle", "-A", "md5", "--pwfile=password")
        with open(self.folder / "data" / "postgresql.conf", "a") as file:
            file.writelines(f"{name} = '{value}'\n" for name, value in self._settings.items())
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def _run(self, program, *args, check=True):
        who = {"user": self._user.pw_uid, "group": self._user.pw_gid} if self._user else {}
        command = [Path(INITDB).resolve().with_name(program), "-D", "data", *args]
        done = subprocess.run(command, cwd=self.folder, env={"LC_ALL": "C"}, capture_output=True, text=True, **who)
        assert done.returncode == 0 or not check, done.stderr + self.log

    @property
    def log(self):
        return (self.folder / "log").read_text() if (self.folder / "log").exists() else ""

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", "log")

    def stop(self, mode="immediate"):
        """By default as in a crash."""
        self._run("pg_ctl", "stop", "--wait", "--mode", mode, check=False)

    def database(self, name, options=""):
        """An empty one."""
        query(f"{self.url}/postgres", f"CREATE DATABASE {name} {options}")
        return f"{self.url}/{name}"

    def make_template(self):
        Store(self.database("made")).close()

    def drop_databases(self):
        for (name,) in query(f"{self.url}/postgres", "SELECT datname FROM pg_database WHERE datname LIKE 'test_%'"):
            query(f"{self.url}/postgres", f"DROP DATABASE {name} WITH (FORCE)")
