"""An exported thread, read as what its model was sent and what came back."""

import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from treadle.core import events as ev
from treadle.core.errors import TreadleError
from treadle.core.history import FILE_REJECTED, History
from treadle.core.usage import Tokens
from treadle.store.thread import EXPORT_FORMAT

Export = Mapping[str, Any] | str | os.PathLike[str]

MAX_TOKENS = 10**12  # of one reply, so that their sum fits the store's integers


@dataclass
class Exchange:
    seq: int  # of the request
    sent: Sequence[ev.Message] | None  # since the last reply; None in a request for a summary
    before: list[ev.UserMessage]  # that came while no run was live
    outcome: ev.ModelReplied | ev.Summarised | ev.ModelFailed | None = None
    unsummarised: bool = False  # a summary was asked for first, and failed
    steers: list[ev.UserMessage] = field(default_factory=list)  # that came between it and the next request
    reports: list[str] = field(default_factory=list)  # members that reported then
    under_way: list[str] = field(default_factory=list)  # those of them that needed neither its reply nor a person
    failures: list[str] = field(default_factory=list)  # the codes with which runs failed after it
    ahead_of: dict[str, list[str]] = field(default_factory=dict)  # those that came before the result of each call


def since_last_reply(messages: Sequence[ev.Message]) -> Sequence[ev.Message]:
    start = len(messages)
    while start and not isinstance(messages[start - 1], ev.ModelReplied):
        start -= 1
    return messages[start:]


class Recording:
    def __init__(self, export: Mapping[str, Any]) -> None:
        self.id: str = export["thread"]["id"]
        self.is_member = bool(export["thread"].get("lead"))
        self.events = [ev.Event.from_dict(event) for event in export["events"]]
        self.exchanges: list[Exchange] = []
        self._read()
        started = {event.data.member for event in self.events if isinstance(event.data, ev.MemberStarted)}
        self.members = [Recording(member) for member in export["members"] if member["thread"]["id"] in started]

    def tree(self) -> list["Recording"]:
        return [self, *(below for member in self.members for below in member.tree())]

    def _stands(self, ending: ev.Event) -> bool:
        """Whether a run's failure was the last word: no run carried on from it, or its lead was told."""
        assert isinstance(ending.data, ev.RunEnded)
        carried_on = any(isinstance(event.data, ev.RunStarted) for event in self.events[ending.seq :])
        return not carried_on or (self.is_member and ending.data.final)

    def _refusal(self, event: ev.Event) -> TreadleError:
        what = getattr(event.data, "status", event.type)
        problem = f"thread {self.id} has {what} at event {event.seq}, which cannot be replayed"
        return TreadleError("cannot_replay", f"{problem}; export a fork from before it")

    def _read(self) -> None:
        history, waiting, started = History(), list[ev.UserMessage](), dict[str, int]()
        latest: Exchange | None = None  # while its run lasts
        for event in self.events:
            history.read([event])
            match data := event.data:
                case ev.RunnerChosen(cli=ev.Cli()):
                    raise TreadleError("cannot_replay", f"a coding CLI ran thread {self.id}, and cannot be replayed")
                case ev.CancelRequested() | ev.EffectUnknown():
                    raise self._refusal(event)
                case ev.RunEnded() if (data.error or data.budget) and self._stands(event):
                    raise self._refusal(event)
                case ev.ModelReplied(tokens=Tokens() as tokens) | ev.Summarised(tokens=Tokens() as tokens) if any(
                    abs(count) > MAX_TOKENS for count in msgspec.structs.astuple(tokens)
                ):
                    raise ValueError(f"event {event.seq} has too many tokens")
                case ev.ModelRequested():
                    failed = None
                    if self.exchanges and self.exchanges[-1].outcome is None:  # it failed, and this is it again
                        failed = self.exchanges.pop()
                        waiting = [*failed.before, *failed.steers, *waiting]
                    latest = Exchange(event.seq, None if data.summary else since_last_reply(history.messages), waiting)
                    latest.unsummarised = failed is not None and (failed.sent is None or failed.unsummarised)
                    self.exchanges.append(latest)
                    waiting = []
                case ev.ModelReplied() | ev.Summarised() if latest and latest.outcome is None:
                    latest.outcome = data
                case ev.ModelFailed() if latest and data.error.code in ("context_overflow", FILE_REJECTED):
                    latest.outcome = data
                case ev.UserMessage():
                    (latest.steers if latest else waiting).append(data)
                case ev.MemberStarted():
                    started[data.member] = event.seq
                case ev.MemberReported() if data.report and self.exchanges:
                    self.exchanges[-1].reports.append(data.member)
                    if latest and started[data.member] < latest.seq:
                        latest.under_way.append(data.member)
                case ev.ToolFinished() if latest and latest.reports:
                    latest.ahead_of[data.call_id] = list(latest.reports)
                case ev.RunEnded(error=ev.RunError(code=code)) if latest:
                    latest.failures.append(code)
                    latest = None
                case ev.RunEnded() | ev.RunStarted():
                    latest = None
        if self.exchanges and self.exchanges[-1].outcome is None:
            self.exchanges.pop()


def load(export: Export) -> Recording:
    try:
        document = export if isinstance(export, Mapping) else json.loads(Path(export).read_bytes())
        if document["format"] != EXPORT_FORMAT:
            raise ValueError(f"it has format {document['format']}, and this Treadle reads {EXPORT_FORMAT}")
        return Recording(document)
    except (OSError, ValueError, LookupError, TypeError, RecursionError, msgspec.ValidationError) as error:
        what = "that" if isinstance(export, Mapping) else export
        raise TreadleError("bad_input", f"{what} is not what `treadle export` writes ({error!r})") from error
