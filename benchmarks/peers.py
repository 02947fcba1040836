"""Run Treadle beside its peers, and compare it with the best of them in each row.

    uv run --with-requirements benchmarks/requirements.txt python benchmarks/peers.py

Each figure is the median of several rounds, each in a new process on a new database. The contenders take
turns within a round, so that a slow minute of the machine falls on all. Databases go under TMPDIR, which
must be on a real disk. With --postgres, it takes the rows for that server instead. The exit code is 1 if a
target is missed.
"""

import argparse
import collections
import json
import os
import re
import statistics
import subprocess
import sys
import time
from pathlib import Path

import scratch

from treadle import Store

HERE = Path(__file__).parent
ENVIRONMENT = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
OURS, FLOOR = "Treadle", "Bare commits"
CONTENDERS = {
    OURS: ("with_treadle", ""),
    FLOOR: ("bare_commits", ""),
    "LangGraph": ("with_langgraph", ""),
    "LangGraph, delta": ("with_langgraph", "delta"),
    "LangGraph, delta, own graph": ("with_langgraph", "graph"),
    "pydantic-ai + DBOS": ("with_dbos", ""),
    "OpenAI Agents": ("with_openai_agents", ""),
}
THROUGH_CLIENT = [OURS, "LangGraph, delta", "LangGraph, delta, own graph", "OpenAI Agents"]

# label, case (through the client, threads, steps), figure, and how many times better than the best peer
ROWS = [
    ("ms a step, 100 steps", (False, 1, 100), "step_ms", 5),
    ("ms a step, 500 steps", (False, 1, 500), "step_ms", 5),
    ("ms a step, 200 threads of 5", (False, 200, 5), "step_ms", 20),
    ("ms to open 500 steps and take a turn", (False, 1, 500), "resume_ms", 4),
    ("MB stored by 500 steps", (False, 1, 500), "stored_mb", 1),
    ("ms to import", (False, 1, 100), "import_ms", 3),
    ("Peak MB, 500 steps", (False, 1, 500), "peak_mb", 1),
    ("Peak MB, 200 threads", (False, 200, 5), "peak_mb", 1),
    ("Client: CPU ms a step, 10 steps", (True, 1, 10), "step_cpu_ms", 2.5),
    ("Client: CPU ms a step, 100 steps", (True, 1, 100), "step_cpu_ms", 5),
    ("Client: CPU ms a step, 500 steps", (True, 1, 500), "step_cpu_ms", 10),
    ("Client: CPU ms a step, 200 threads of 5", (True, 200, 5), "step_cpu_ms", 5),
    ("Client: peak MB, 500 steps", (True, 1, 500), "peak_mb", 1),
    ("Client: peak MB, 200 threads", (True, 200, 5), "peak_mb", 1),
]
POSTGRES_ROWS = [
    ("ms a step, 100 steps", (False, 1, 100), "step_ms", 3),
    ("ms a step, 500 steps", (False, 1, 500), "step_ms", 3),
    ("ms a step, 200 threads of 5", (False, 200, 5), "step_ms", 10),
]


def run_case(name, case, url, resume, postgres):
    client, threads, steps = case
    module, variant = CONTENDERS[name]
    environment = ENVIRONMENT | {"OPENAI_BASE_URL": url, "OPENAI_API_KEY": "none", "NO_PROXY": "127.0.0.1"}
    environment |= {"OPENAI_AGENTS_DISABLE_TRACING": "1", "LANGSMITH_TRACING": "false", "OTEL_SDK_DISABLED": "true"}
    environment |= {"DO_NOT_TRACK": "1", "PYDANTIC_AI_NO_VERSION_CHECK": "1", "PYDANTIC_AI_NO_BANNER": "1"}
    figures = {}
    with scratch.location(postgres) as path:
        order = {"module": module, "variant": variant, "path": path, "url": url if client else None}
        for resuming in [False, True][: 1 + resume]:
            argument = json.dumps({**order, "threads": threads, "steps": steps, "resume": resuming})
            output = subprocess.check_output([sys.executable, HERE / "case.py", argument], env=environment)
            figures = json.loads(output.splitlines()[-1]) | figures
    return figures


def measure(rows, names, rounds, url, postgres):
    samples = collections.defaultdict(list)
    for name in names:
        run_case(name, (name in THROUGH_CLIENT, 1, 1), url, False, postgres)  # compiles its bytecode
    for case in dict.fromkeys(row[1] for row in rows):
        resume = any(row[1:3] == (case, "resume_ms") for row in rows)
        for _ in range(rounds):
            for name in [name for name in names if not case[0] or name in THROUGH_CLIENT]:
                print(case, name, file=sys.stderr)
                for figure, value in run_case(name, case, url, resume, postgres).items():
                    samples[case, figure, name].append(value)
    return {key: statistics.median(values) for key, values in samples.items()}


def report(rows, names, medians, prefix):
    print(f"| | {' | '.join(names)} | Against the best peer | Target |\n|{'---|' * (len(names) + 3)}")
    missed = False
    for label, case, figure, target in rows:
        values = {name: medians.get((case, figure, name)) for name in names}
        peers = [value for name, value in values.items() if value and name not in (OURS, FLOOR)]
        ratio = min(peers, default=0) / values[OURS]
        cells = " | ".join("" if value is None else f"{value:.3g}" for value in values.values())
        print(f"| {prefix}{label} | {cells} | **{ratio:.3g}x** | {target}x{', MISSED' * (ratio < target)} |")
        missed |= ratio < target
    return missed


def starts(rounds):
    """Whole processes. It gives whether a target is missed."""
    treadle, times = str(Path(sys.executable).with_name("treadle")), collections.defaultdict(list)
    lines = {name: [treadle, name] for name in ("--help", "threads")}
    lines["peer"] = [sys.executable, "-c", "import langgraph.graph"]
    with scratch.location() as path:
        with Store(path) as store:
            for number in range(50):
                store.sync.create_thread(name=f"Thread {number}")
        for _ in range(3 * rounds):
            for name, line in lines.items():
                began = time.perf_counter()
                subprocess.run(line, env=ENVIRONMENT | {"TREADLE_STORE": path}, capture_output=True, check=True)
                times[name].append((time.perf_counter() - began) * 1000)
    ours = {name: statistics.median(each) for name, each in times.items()}
    peer = ours.pop("peer")
    print("\n| | Treadle | `import langgraph.graph` | Against that | Target |\n|---|---|---|---|---|")
    for name, ms in ours.items():
        print(f"| ms for `treadle {name}` | {ms:.3g} | {peer:.3g} | **{peer / ms:.3g}x** | 3x |")
    return peer < 3 * max(ours.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--rows", default="", help="only the rows whose label matches this pattern")
    parser.add_argument("--skip", action="append", default=[], choices=list(CONTENDERS)[1:], help="a contender")
    parser.add_argument("--postgres", metavar="postgresql://USER@HOST:PORT", help="who may make databases there")
    options = parser.parse_args()
    rows = [row for row in (POSTGRES_ROWS if options.postgres else ROWS) if re.search(options.rows, row[0])]
    skipped = [*options.skip, *["OpenAI Agents"] * bool(options.postgres)]  # its own sessions are in SQLite
    names = [name for name in CONTENDERS if name not in skipped]
    with subprocess.Popen([sys.executable, HERE / "model_server.py"], stdout=subprocess.PIPE) as server:
        try:
            url = f"http://127.0.0.1:{int(server.stdout.readline())}/v1"
            medians = measure(rows, names, options.rounds, url, options.postgres)
        finally:
            server.kill()
    missed = report(rows, names, medians, "PostgreSQL: " if options.postgres else "")
    return missed | (not (options.postgres or options.rows) and starts(options.rounds))


if __name__ == "__main__":
    sys.exit(main())
