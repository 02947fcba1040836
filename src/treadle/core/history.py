"""The fold from a log to the conversation that a model is sent.

The log has events in the order they happened; providers want each call's result straight after the
reply that made it. So results and messages wait here, and join the conversation when the model is next
asked. Between summaries it only grows at its end, which keeps the provider's prompt cache warm.
"""

from collections.abc import Iterable

from msgspec.structs import replace

from treadle.core import events as ev
from treadle.core.content import PDF, Document, Image, Reasoning, Text, ToolCall

RESULT_LIMIT = 50_000  # characters of one result that a model is shown at once
PIECE = RESULT_LIMIT - 1000  # leaves room for the notice
READ_ON = "read_result"  # the tool that shows the rest
CHARS_PER_TOKEN = 3  # a low guess, so that sizes err on the safe side
IMAGE_TOKENS = 1500
FILE_REJECTED = "file_rejected"  # an error's code
_LEFT_OUT = Text("[A file is left out here, since the provider rejected one.]")


class Conversation(list[ev.Message]):
    """A list that only ever grows at its end, so that work done on its start stays good."""


class History:
    def __init__(self) -> None:
        self.messages = Conversation()
        self.call_ids: set[str] = set()  # of the calls since the last summary
        self.team: dict[str, str] = {}  # the agent of each member that this branch has started
        self._results: list[ev.ToolFinished] = []  # of the latest reply's calls, as they came
        self._edits: dict[str, str] = {}
        self._queued: list[ev.UserMessage] = []
        self._rejected = False  # a request since the last reply, for a file in it

    def read(self, events: Iterable[ev.Event]) -> None:
        """Opening a long thread spends its time here, so the four events of a plain step take the shortest way."""
        for event in events:
            data = event.data
            if type(data) is ev.ToolStarted:
                continue
            if type(data) is ev.ToolFinished:
                self.call_ids.add(data.call_id)
                plain = len(data.content) <= RESULT_LIMIT and data.member is None and not self._edits
                self._results.append(data if plain else self._as_shown(data))
            elif type(data) is ev.ModelRequested:
                results = self._results
                plain = len(results) == 1 and not (results[0].attachments or self._queued)
                self.messages += results if plain else self.unsent()
                self._results, self._queued = [], []
            elif type(data) is ev.ModelReplied:
                self.messages.append(data if data.stop != "interrupted" else _marked(data))
                self._rejected &= data.stop == "interrupted"
            else:
                self._apply_rare(event.seq, data)

    def _apply_rare(self, seq: int, data: ev.EventData) -> None:
        match data:
            case ev.UserMessage():
                self._queued.append(data)
                if self._rejected:  # a bare retry keeps the file: that may succeed, or be for another model
                    self.messages, self._rejected = _without_files(self.messages), False
            case ev.ModelFailed():
                self._rejected |= data.error.code == FILE_REJECTED
            case ev.OutputRejected():
                self._queued.append(note(data.reason))
            case ev.Answered() if data.arguments is not None:
                self._edits[data.call_id] = data.arguments
            case ev.MemberStarted():
                self.team[data.member] = data.agent
            case ev.MemberReported() if data.report:
                report = note(
                    f"[Report from member {data.member}, {data.status}]\n{excerpt(data.call_id, data.report)}"
                )
                self._queued.append(replace(report, call_id=data.call_id))
            case ev.Forked():
                self.team = {}
            case ev.Summarised():
                if data.since == seq - 1:  # nothing has come since, so it stands for the unsent too
                    self._results, self._queued = [], []
                self.team = dict(data.team)
                self._begin_with(data.messages)
            case ev.HandedOver():
                self._begin_with(data.messages)

    def unsent(self) -> list[ev.Message]:
        """What the next request adds. Every call must have its result."""
        found, reply = {result.call_id: result for result in self._results}, self.messages[-1:]
        results = [found[call.id] for call in reply[0].calls] if found and isinstance(reply[0], ev.ModelReplied) else []
        # Chat Completions takes files only from the user.
        files = [note(f"Files from call {r.call_id}:", *r.attachments) for r in results if r.attachments]
        return [*results, *files, *self._queued]

    def _begin_with(self, messages: tuple[ev.Message, ...]) -> None:
        self.messages, self._rejected = Conversation(messages), False
        self.call_ids = {message.call_id for message in messages if isinstance(message, ev.ToolFinished)}

    def _as_shown(self, result: ev.ToolFinished) -> ev.ToolFinished:
        if len(result.content) > RESULT_LIMIT:
            result = replace(result, content=excerpt(result.call_id, result.content))
        if result.member is not None:
            result = replace(result, content=f"{result.content}\n[From member {result.member}]")
        if self._edits and (arguments := self._edits.pop(result.call_id, None)):
            result = replace(result, content=f"[The user changed the arguments to {arguments}]\n{result.content}")
        return result


def note(text: str, *files: Image | Document) -> ev.UserMessage:
    return ev.UserMessage((Text(text), *files), note=True)


def excerpt(call_id: str, text: str, offset: int = 0, length: int = PIECE, *, whole: bool = True) -> str:
    """A piece of a long result, with the way to read on. Unless `whole`, `text` may be an excerpt itself."""
    if (end := offset + length) >= len(text):
        return text[offset:]
    size, step = (f" of {len(text)}" if whole else ""), ("" if length == PIECE else f" and length={max(length, 200)}")
    return (
        f"{text[offset:end]}\n[Shortened: this is characters {offset} to {end}{size}. "
        f'For more, call {READ_ON} with call_id="{call_id}" and offset={end}{step}.]'
    )


def size_of(message: ev.Message) -> int:
    """In characters, or as many as would take a file's tokens."""
    if isinstance(message, ev.ToolFinished):
        return len(message.content) + 50
    size = 20
    for part in message.parts:
        if isinstance(part, Text | Reasoning):
            size += len(part.text)
        elif isinstance(part, ToolCall):
            size += len(part.arguments) + 100
        elif isinstance(part, Image):
            size += IMAGE_TOKENS * CHARS_PER_TOKEN
        else:
            size += len(part.data) // (1 if part.media_type == "text/plain" else 10)
    return size


def has_files(message: ev.Message) -> bool:
    return isinstance(message, ev.UserMessage) and any(map(_is_file, message.parts))


def _is_file(part: object) -> bool:
    """A text file is sent as text."""
    return isinstance(part, Image) or (isinstance(part, Document) and part.media_type == PDF)


def _without_files(messages: Conversation) -> Conversation:
    """Providers do not say which one they mean. So those since the last reply go first, and then all."""
    answered = max((place for place, message in enumerate(messages) if isinstance(message, ev.ModelReplied)), default=0)
    recent = [part for message in messages[answered:] if isinstance(message, ev.UserMessage) for part in message.parts]
    first = answered if any(map(_is_file, recent)) and _LEFT_OUT not in recent else 0
    kept = Conversation(messages)
    for place, message in enumerate(messages[first:], first):
        if isinstance(message, ev.UserMessage):
            parts = [_LEFT_OUT if _is_file(part) else part for part in message.parts]
            kept[place] = replace(message, parts=tuple(parts))
    return kept


def _marked(reply: ev.ModelReplied) -> ev.ModelReplied:
    return replace(reply, parts=(Text(f"{reply.text}\n[Interrupted by the user.]"),)) if reply.text else reply
