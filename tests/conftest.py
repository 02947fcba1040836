import os

import pytest
from hypothesis import HealthCheck, settings
from provider import APIS, Provider

from treadle import Store

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def environment(tmp_path, monkeypatch):
    """No test sees a real key, home or provider."""
    for name in list(os.environ):
        if name.startswith(("TREADLE_", "ANTHROPIC_", "OPENAI_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("TREADLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("HOME", str(tmp_path / "user"))


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "store.db") as store:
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
