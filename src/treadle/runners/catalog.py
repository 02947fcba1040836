"""The coding CLIs that this device knows: the three built in, and those of `treadle.toml`."""

import os
import shutil
from collections.abc import Sequence
from dataclasses import dataclass

from treadle import config, settings
from treadle.core.cli_state import CANNOT_START
from treadle.core.errors import NotFoundError, TreadleError
from treadle.runners.dialects import BUILT_IN, OTHER, Dialect


@dataclass(frozen=True)
class Profile:
    """A runner under one of its instances."""

    name: str
    instance: str
    dialect: Dialect
    runner: config.Runner
    given: config.Instance

    @property
    def environment(self) -> dict[str, str]:
        own = {name: os.path.expanduser(value) for name, value in self.given.env.items()}
        return settings.without_secrets(os.environ | own)

    @property
    def mode(self) -> str:
        return self.given.mode or self.dialect.mode

    @property
    def installed(self) -> bool:
        return self._which((self.runner.command or self.dialect.command)[0]) is not None

    def command(self) -> list[str]:
        return self._found(self.runner.command, self.dialect.command, "command", self.dialect.install)

    def terminal(self, session: str, mode: str) -> list[str]:
        if not (self.runner.terminal or self.dialect.terminal):
            raise config.wrong(
                f'[runners.{self.name}] needs a `terminal`, such as ["my-agent", "resume", "{{session}}"]'
            )
        words = self._found(self.runner.terminal, self.dialect.terminal, "terminal", self.dialect.terminal_install)
        words = [word.replace("{session}", session).replace("{mode}", mode) for word in words]
        return words if self.runner.terminal else [*words, *self.dialect.terminal_modes.get(mode, ())]

    def _found(self, configured: list[str] | None, built_in: Sequence[str], key: str, install: str) -> list[str]:
        program, *arguments = configured or built_in
        if (path := self._which(program)) is None:
            where = "is no executable file" if os.sep in program else "is not on PATH"
            remedy = f"install it, or correct `{key}` of [runners.{self.name}] in {config.path()}"
            problem = f"{self.name} cannot start, since {program} {where}"
            raise TreadleError(CANNOT_START, f"{problem}; {remedy if configured else f'get it with: {install}'}")
        return [path, *map(os.path.expanduser, arguments)]

    def _which(self, program: str) -> str | None:
        """Never in the folder that it will work in, whose files are not the user's own."""
        program = os.path.expanduser(program)
        path = os.path.expanduser(self.given.env.get("PATH", "")) or None
        found = shutil.which(settings.home() / program if os.sep in program else program, path=path)
        return os.path.abspath(found) if found else None


class Catalog:
    def __init__(self, given: config.Config) -> None:
        self.runners: dict[str, config.Runner] = dict.fromkeys(BUILT_IN, config.Runner()) | given.runners
        for name, runner in self.runners.items():
            if runner.command is None and name not in BUILT_IN:
                raise config.wrong(f'[runners.{name}] needs a `command`, such as ["my-agent", "--acp"]')

    def profile(self, name: str, instance: str | None) -> Profile:
        """With None, under its default instance. With "", under none."""
        if (runner := self.runners.get(name)) is None:
            known = ", ".join(self.runners)
            raise NotFoundError("agent_not_found", f"there is no runner {name[:100]!r} on this device; it has {known}")
        instance = runner.default_instance or "" if instance is None else instance
        if instance and instance not in runner.instances:
            known = ", ".join(runner.instances) or "none"
            problem = f"{name} has no instance {instance[:100]!r}; it has {known}, from [runners.{name}.instances.NAME]"
            raise TreadleError("bad_input", f"{problem} in treadle.toml")
        given = runner.instances[instance] if instance else config.Instance()
        return Profile(name, instance, BUILT_IN.get(name, OTHER), runner, given)

    def first_installed(self) -> str | None:
        """One that was configured comes before one that was merely found."""
        names = sorted(self.runners, key=lambda name: self.runners[name] == config.Runner())
        return next((name for name in names if self.profile(name, None).installed), None)
