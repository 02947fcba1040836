"""Builds the wheel from the sdist, installs it alone in a new environment, and uses it from outside the checkout.

    uv run python .ci/check_wheel.py [--python PATH] [--lowest]

It runs in the development environment, since the model is the tests' mock.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
import time
import urllib.parse
import urllib.request
import zipfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
PINS = ROOT / ".ci" / "pins.txt"
PACKAGE = ROOT / "src" / "treadle"
SECONDS = 300  # for any one step: only a hang should reach it
PAGES = ("", "threads", "nodes", "runners", "quaero", "ui/palette", "v1/board", "openapi.json", "metrics")
ANSWER = "It says **teapot**; see https://example.com.\n\n```python\nimport tea\n```"
IMPORT_ALL = """
import importlib, pkgutil, treadle
for module in pkgutil.walk_packages(treadle.__path__, "treadle."):
    importlib.import_module(module.name)
"""

sys.path.insert(0, str(ROOT / "tests"))
from provider import APIS, Provider, Say  # noqa: E402


def require(holds: object, problem: str) -> None:
    if not holds:
        sys.exit(f"The wheel check failed: {problem}")


def run(*command: str | Path, **options: Any) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=SECONDS, **options)
    shown = " ".join(map(str, command))
    require(done.returncode == 0, f"{shown} exited with {done.returncode}\n{done.stdout}{done.stderr}")
    require("Traceback" not in done.stderr, f"{shown} wrote\n{done.stderr}")
    return done.stdout


def build(folder: Path) -> Path:
    run("uv", "build", "--build-constraints", PINS, "--out-dir", folder, ROOT)
    [wheel] = folder.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    sources = set(run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=PACKAGE.parent).splitlines())
    require(packed == sources, f"it lacks {sorted(sources - packed)}, and should not have {sorted(packed - sources)}")
    return wheel


def install(wheel: Path, python: str, folder: Path, *, lowest: bool) -> Path:
    # To uv, the dependencies of a wheel are not direct ones, so it is given the project's too.
    versions = ("--resolution", "lowest-direct", "-r", ROOT / "pyproject.toml") if lowest else ("--constraints", PINS)
    run("uv", "venv", "--no-project", "--python", python, folder)
    run("uv", "pip", "install", "--no-compile-bytecode", "--python", folder, *versions, wheel)
    return folder / "bin"


class User:
    """Has a folder, a home and a model, and nothing of this process's environment."""

    def __init__(self, programs: Path, folder: Path, provider: Provider) -> None:
        self.programs, self.folder, self.provider = programs, folder / "work", provider
        self.folder.mkdir()
        (self.folder / "order.txt").write_text("One teapot.\n")
        self.environment = provider.environment | {
            "PATH": str(programs),  # so that no coding CLI of this machine is found
            "HOME": str(folder / "user"),
            "TREADLE_HOME": str(folder / "home"),
            "TREADLE_MODEL": APIS["openai-chat"],
        }

    def call(self, program: str, *words: str, **variables: str) -> str:
        return run(self.programs / program, *words, cwd=self.folder, env=self.environment | variables)

    def imports(self) -> None:
        self.call("python", "-W", "error", "-c", IMPORT_ALL)

    def demo(self) -> None:
        said = self.call("treadle", "demo")
        require("Killed process" in said and "Payments in the ledger: 1" in said, f"the demo said\n{said}")

    def runs(self) -> None:
        for model in APIS.values():
            self.provider.script = [Say(calls=[("read_file", {"path": "order.txt"})]), ANSWER]
            outcome = json.loads(self.call("treadle", "run", "--json", "What was ordered?", TREADLE_MODEL=model))
            require(outcome["output"] == ANSWER, f"a run on {model} gave {outcome}")
            require(self.provider.seen[-1].results == ["1\tOne teapot."], f"{model} was not sent the file")

    def serves(self) -> None:
        command, log = [self.programs / "treadle", "serve", "--port", "0", "--no-browser"], self.folder / "serve.log"
        with log.open("wb") as output:
            server = subprocess.Popen(command, cwd=self.folder, env=self.environment, stdout=output, stderr=output)
        try:
            deadline = time.monotonic() + SECONDS
            while not (link := re.search(r"Sign in: (\S+)\n", log.read_text())):
                require(server.poll() is None and time.monotonic() < deadline, "the server did not start")
                time.sleep(0.05)
            self.browse(link[1])
            server.terminate()
            require(server.wait(SECONDS) == 0, f"the server exited with {server.returncode}")
            require("Traceback" not in log.read_text(), "the server logged an error")
        except BaseException:
            print(f"The server wrote:\n{log.read_text()}", file=sys.stderr)
            raise
        finally:
            server.kill()
            server.wait()

    def browse(self, link: str) -> None:
        browser = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor())

        def fetch(path: str, body: object = None) -> bytes:
            data = None if body is None else json.dumps(body).encode()
            request = urllib.request.Request(
                urllib.parse.urljoin(link, path), data, {"content-type": "application/json"}
            )
            try:
                with browser.open(request, timeout=SECONDS) as response:
                    return response.read()
            except OSError as error:
                sys.exit(f"The wheel check failed: {request.full_url} gave {error}")

        assets = re.search(r"ui/static/\w+", fetch(link).decode())
        require(assets, "the link did not open the console")
        for file in (PACKAGE / "server" / "console" / "static").iterdir():
            require(fetch(f"{assets[0]}/{file.name}") == file.read_bytes(), f"{file.name} is not served as it is")
        self.provider.script = [ANSWER]
        outcome = json.loads(fetch("/v1/runs", {"agent": "treadle-assistant", "input": "What was ordered?"}))
        chat = fetch(f"/threads/{outcome['thread_id']}").decode()
        require("<strong>teapot</strong>" in chat and 'href="https://example.com"' in chat, f"the chat is\n{chat}")
        for page in PAGES:
            fetch(f"/{page}")


def use(programs: Path, folder: Path) -> None:
    with Provider() as provider:
        user = User(programs, folder, provider)
        for step in (user.imports, user.demo, user.runs, user.serves):
            step()


def main() -> None:
    parser = argparse.ArgumentParser(description="Check that the wheel installs and works.")
    parser.add_argument("--python", default=sys.executable, help="the interpreter to install it for")
    parser.add_argument("--lowest", action="store_true", help="take the lower bounds in place of the pins")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        programs = install(build(folder / "dist"), given.python, folder / "venv", lowest=given.lowest)
        use(programs, folder)
        print(f"The wheel works on {run(programs / 'python', '--version').strip()}.")


if __name__ == "__main__":
    main()
