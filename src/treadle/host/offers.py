"""The runners that an account can choose from."""

from dataclasses import dataclass
from typing import Literal

from treadle.dispatch import builtin
from treadle.host.session import Session
from treadle.runners.dialects import BUILT_IN

_TITLES = {name: dialect.title for name, dialect in BUILT_IN.items()}
_TITLES |= {builtin.ASSISTANT: "Built-in assistant", builtin.DEMO: "Scripted demo"}


@dataclass(frozen=True)
class Offer:
    name: str
    title: str
    kind: Literal["python", "cli"]
    default: bool
    installed: bool = True
    install: str | None = None
    instances: tuple[str, ...] = ()
    default_instance: str | None = None


def title_of(runner: str) -> str:
    return _TITLES.get(runner, runner)


def offers(session: Session) -> list[Offer]:
    host, default, found = session.host, session.default_runner(), []
    for name in filter(session.may_use, host.runners):
        if host.is_agent(name):
            found.append(Offer(name, name if name in host.agents else title_of(name), "python", name == default))
        else:
            profile = host.catalog.profile(name, None)
            facts = profile.installed, profile.dialect.install or None, tuple(profile.runner.instances)
            found.append(Offer(name, title_of(name), "cli", name == default, *facts, profile.instance or None))
    return found
