"""Prometheus metrics: what this process has logged, and from a server also how the whole store stands."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

from treadle.core import events as ev
from treadle.core.change import Change
from treadle.dispatch.dispatcher import Dispatcher
from treadle.store import duties
from treadle.store.logs import Logs
from treadle.store.records import workers

_BUCKETS = (0.001, 0.0025, 0.01, 0.025, 0.1, 0.25, 1, 2.5, 10)


class Metrics:
    def __init__(self, logs: Logs, dispatcher: Dispatcher) -> None:
        self.registry = own = CollectorRegistry()
        self._logs = logs
        ProcessCollector(registry=own)
        Gauge("treadle_runs", "Runs in this process.", registry=own).set_function(lambda: dispatcher.running)
        Gauge("treadle_concurrency", "The most that it takes.", registry=own).set(dispatcher.concurrency)
        up = Gauge("treadle_store_up", "Whether the database answers.", registry=own)
        up.set_function(lambda: not logs.database.away)
        self._commits = Histogram("treadle_commit_seconds", "Until on disk.", registry=own, buckets=_BUCKETS)
        self._ended = Counter("treadle_runs_ended", "Runs, by how they ended.", ["status"], registry=own)
        self._calls = Counter("treadle_tool_calls", "Calls, by how they ended.", ["outcome"], registry=own)
        self._requests = Counter("treadle_model_requests", "Requests to models.", registry=own)
        self._failures = Counter("treadle_model_failures", "Those that gave no reply.", ["code"], registry=own)
        tokens = Counter("treadle_tokens", "Tokens.", ["kind"], registry=own)
        self._input, self._output = tokens.labels("input"), tokens.labels("output")
        self._cost = Counter("treadle_cost_usd", "What requests with a known price have cost.", registry=own)
        logs.database.on_commit = self._count

    def _count(self, change: Change, seconds: float) -> None:
        self._commits.observe(seconds)
        if (spend := change.spend).model_requests:
            self._requests.inc(spend.model_requests)
        if spend.input_tokens or spend.output_tokens or spend.cost_usd:
            self._input.inc(max(spend.input_tokens, 0))
            self._output.inc(max(spend.output_tokens, 0))
            self._cost.inc(max(spend.cost_usd, 0))
        for event in change.events:
            if type(data := event.data) is ev.ToolFinished:
                self._calls.labels("error" if data.error else "ok").inc()
            elif type(data) is ev.EffectUnknown:
                self._calls.labels("unknown").inc()
            elif type(data) is ev.RunEnded:
                self._ended.labels(data.resume or data.status).inc()
            elif type(data) is ev.RunStarted and event is change.events[0] and change.before.live:
                self._ended.labels("lost").inc()
            elif type(data) is ev.ModelFailed:
                self._failures.labels(data.error.code).inc()

    async def with_store(self) -> bytes:
        if self._logs.database.away:
            return generate_latest(self.registry)
        store, read = CollectorRegistry(), self._logs.read
        waiting = Gauge("treadle_threads_waiting", "Threads that wait on a person.", registry=store)
        waiting.set(await read(duties.count_waiting()))
        names = ["agent", "device"]
        ready = Gauge("treadle_ready", "Branches that wait for a run.", names, registry=store)
        oldest = Gauge("treadle_ready_seconds", "How long the oldest has waited.", names, registry=store)
        stranded = Gauge("treadle_stranded", "Those that nothing which is up can take.", names, registry=store)
        for work in await read(workers.backlog()):
            for gauge, value in (
                (ready, work.count),
                (oldest, work.oldest_seconds),
                (stranded, work.count * work.stranded),
            ):
                gauge.labels(work.agent, work.device or "").set(value)
        roles = [worker.role for worker in await read(workers.every()) if worker.up]
        processes = Gauge("treadle_processes", "Servers and workers that are up.", ["role"], registry=store)
        for role in ("server", "worker"):
            processes.labels(role).set(roles.count(role))
        return generate_latest(self.registry) + generate_latest(store)
