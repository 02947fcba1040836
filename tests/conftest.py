import os
import shutil

import pexpect
import pytest
from cluster import Cluster, location
from fakes import Fake
from helpers import TREADLE, eventually
from hypothesis import HealthCheck, settings
from mcp_clients import NEW, OLD, Http, Stdio
from provider import APIS, Provider
from serving import Server, Worker

from treadle import Store
from treadle.store.store import _defaults

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

FAR_FROM_THE_STORE = {"llama", "node", "test_axe", "test_docs", "test_untrusted", "test_using"}


def pytest_generate_tests(metafunc):
    """A test runs on both stores, unless it is marked `only` one, or is about something else."""
    marker, file = metafunc.definition.get_closest_marker("only"), metafunc.definition.path
    both = ["sqlite"] if {file.stem, file.parent.name} & FAR_FROM_THE_STORE else ["sqlite", "postgres"]
    metafunc.parametrize("kind_of_store", marker.args if marker else both, indirect=True)


@pytest.fixture(scope="session")
def cluster():
    with Cluster(fsync="off") as cluster:
        cluster.make_template()
        yield cluster


@pytest.fixture
def kind_of_store(request):
    return request.param


@pytest.fixture(autouse=True)
def environment(tmp_path, monkeypatch, kind_of_store, request):
    """No test sees a real key, home, database or provider."""
    cluster = request.getfixturevalue("cluster") if kind_of_store == "postgres" else None
    for name in list(os.environ):
        if name.startswith(
            ("TREADLE_", "ANTHROPIC_", "OPENAI_", "CLAUDE", "CODEX_", "GEMINI_", "PG")
        ) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("TREADLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HOME", str(tmp_path / "user"))
    if cluster:
        monkeypatch.setenv("TEST_CLUSTER", cluster.url)
        monkeypatch.setenv("TREADLE_STORE", location(tmp_path / "home" / "treadle.db"))
    yield
    if cluster:
        while _defaults:
            _defaults.popitem()[1].close()
        cluster.drop_databases()


@pytest.fixture
def store(tmp_path):
    with Store(location(tmp_path / "store.db")) as store:
        yield store


@pytest.fixture
def provider(monkeypatch):
    """The strict mock of all three APIs, on loopback. A request that it rejects fails the test."""
    with Provider() as provider:
        for name, value in provider.environment.items():
            monkeypatch.setenv(name, value)
        yield provider
    assert provider.rejected == []


@pytest.fixture(params=APIS)
def model(request, provider):
    """The name of a model behind each API in turn."""
    return APIS[request.param]


@pytest.fixture
def terminal():
    started = []

    def start(*args):
        started.append(pexpect.spawn(TREADLE, list(args), encoding="utf-8", timeout=60))
        return started[-1]

    yield start
    for child in started:
        child.close(force=True)


@pytest.fixture
def path(tmp_path, monkeypatch):
    """A PATH of the test's own, so that no coding CLI of this machine is ever found."""
    (folder := tmp_path / "bin").mkdir()
    for name in ("git", "sleep", "sh"):
        (folder / name).symlink_to(shutil.which(name))
    monkeypatch.setenv("PATH", str(folder))
    return folder


@pytest.fixture
def fake(tmp_path, path):
    """The runner `fake` in treadle.toml, and what its processes have been told. None of them may outlive the test."""
    yield (fake := Fake(tmp_path))
    eventually(lambda: not fake.alive(), 20)


@pytest.fixture
def driving(fake, serve):
    return serve()


@pytest.fixture
def started(tmp_path, monkeypatch, path):
    """The test's servers and workers. None may log a traceback."""
    monkeypatch.setenv("FOLDER", str(tmp_path))
    yield (processes := [])
    for process in processes:
        process.close()
    for process in processes:
        assert "Traceback" not in process.log.read_text() or process.may_fail, process.log.read_text()


@pytest.fixture
def serve(tmp_path, monkeypatch, started):
    """Starts `treadle serve` on the default store. Keywords are settings: `lease_ms=200`."""

    def start(*agents, config=None, machine=None, **settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"TREADLE_{name.upper()}", str(value))
        if config is not None:
            (tmp_path / "home").mkdir(exist_ok=True)
            (tmp_path / "home" / "treadle.toml").write_text(config)
        started.append(Server(tmp_path / f"server-{len(started)}.log", agents, machine))
        return started[-1].start()

    return start


@pytest.fixture
def work(tmp_path, started):
    """Starts `treadle worker` on the default store, with options such as `concurrency=2`."""

    def start(*agents, machine=None, **options):
        words = [word for name, value in options.items() for word in (f"--{name}", str(value))]
        started.append(Worker(tmp_path / f"worker-{len(started)}.log", agents, machine, *words))
        return started[-1].start()

    return start


@pytest.fixture
def server(serve):
    return serve("support")


@pytest.fixture
def connect():
    """Makes an MCP client in one of `STYLES`."""
    children = []

    def make(api, style="http-session"):
        if style.startswith("http"):
            return Http(api, style == "http-session")
        children.append(Stdio(OLD if style == "stdio-old" else NEW))
        return children[-1]

    yield make
    for child in children:
        child.close()
