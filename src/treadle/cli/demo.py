"""`treadle demo`: real processes, a real store and a real kill, round a scripted model."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from treadle.cli import prompts, render
from treadle.cli.demo_agent import LEDGER, support
from treadle.cli.terminal import interactive, say
from treadle.core.errors import TreadleError
from treadle.store.store import Store


class Demo:
    def __init__(self, folder: Path, store: Store) -> None:
        self.folder = folder
        self.thread = store.sync.create_thread(source="treadle.cli.demo_agent:support", folder=str(folder))
        self.narrator = render.Narrator(live=False)
        self.seen = 0

    def payments(self) -> list[str]:
        ledger = self.folder / LEDGER
        return ledger.read_text().splitlines() if ledger.exists() else []

    def work(self, *message: str, kill_on_payment: bool = False) -> None:
        """Run the thread in a new process, and tell what that adds to the log."""
        command = [sys.executable, "-m", "treadle", "run", "--json", "--thread", self.thread.id, *message]
        environment = {**os.environ, "TREADLE_STORE": self.thread.store.location}
        with subprocess.Popen(command, cwd=self.folder, env=environment, stdout=subprocess.DEVNULL) as worker:
            try:
                while worker.poll() is None and not (kill_on_payment and self.payments()):
                    time.sleep(0.02)
            finally:
                killed = worker.poll() is None
                worker.kill()
        for event in self.thread.sync.timeline(after=self.seen):
            self.seen = event.seq
            self.narrator.tell(event)
        if killed:
            say(f"      The money has left the bank. Killed process {worker.pid} before it could log that.", fg="red")
        elif worker.returncode not in (0, 3):
            raise TreadleError("demo_failed", f"the worker ended with exit code {worker.returncode}")


def demo() -> None:
    say("The model in this demo is scripted. The runtime, the store, the processes and the kill are real.")
    with tempfile.TemporaryDirectory() as folder, Store(Path(folder, "demo.db")) as store:
        show = Demo(Path(folder), store)
        thread = show.thread

        _heading("A worker takes a request, parks on an approval, and exits.")
        show.work("Please refund order 17.")
        [approval] = thread.sync.pending()
        say()
        if interactive():
            try:
                prompts.settle(thread, approval, support)
            except EOFError:
                return say("\nA real thread would wait for as long as you like. This one is thrown away.")
        else:
            render.show_pending(approval, err=False)
            say("There is no terminal to ask, so the demo approves.")
            thread.sync.approve(approval, by="demo")

        _heading("A second worker carries on from the log.")
        show.work(kill_on_payment=True)
        if show.payments():
            _heading("A third finds a call that began and never ended. It does not run it again.")
            show.work()
            _heading("The demo checks the bank's ledger, as you would, and gives the result. A fourth worker finishes.")
            [effect] = thread.sync.pending()
            thread.sync.resolve(effect, show.payments()[0], by="demo")
            show.work()

        _heading(f"Payments in the ledger: {len(show.payments())}")
        return say('Next, set ANTHROPIC_API_KEY or OPENAI_API_KEY and try: treadle run "What is in this folder?"')


def _heading(text: str) -> None:
    say(f"\n{text}", bold=True)
