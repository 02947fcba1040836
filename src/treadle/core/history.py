"""The fold from a log to the conversation that a model is sent.

The log has events in the order they happened; providers want each call's result straight after the
reply that made it. So results and messages wait here, and join the conversation when the model is next
asked. The conversation only ever grows at its end, which keeps the provider's prompt cache warm.
"""

from msgspec.structs import replace

from treadle.core import events as ev
from treadle.core.content import Text, ToolCall

Message = ev.UserMessage | ev.ModelReplied | ev.ToolFinished

RESULT_LIMIT = 50_000  # characters of one result that a model is shown at once
READ_ON = "read_result"  # the tool that shows the rest


class History:
    def __init__(self) -> None:
        self.messages: list[Message] = []
        self.results: dict[str, int] = {}  # call id → seq of its result
        self.requests: dict[str, ev.RunEnded | None] = {}  # request id → how its run ended, if it has
        self._open_requests: list[str] = []
        self._calls: list[ToolCall] = []
        self._finished: dict[str, ev.ToolFinished] = {}
        self._edits: dict[str, str] = {}
        self._queued: list[ev.UserMessage] = []

    def apply(self, event: ev.Event) -> None:
        data = event.data
        if type(data) is ev.ToolFinished:
            self.results[data.call_id] = event.seq
            self._finished[data.call_id] = self._as_shown(data)
        elif type(data) is ev.ModelRequested:
            self._flush()
        elif type(data) is ev.ModelReplied:
            self._calls = data.calls
            self.messages.append(data if data.stop != "interrupted" else _marked(data))
        elif type(data) is ev.ToolStarted:
            pass  # frequent, so it leaves early
        elif type(data) is ev.UserMessage:
            self._queued.append(data)
        elif type(data) is ev.OutputRejected:
            self._queued.append(ev.UserMessage((Text(data.reason),)))
        elif type(data) is ev.Answered and data.arguments is not None:
            self._edits[data.call_id] = data.arguments
        elif type(data) is ev.RunStarted and data.request_id is not None:
            self.requests[data.request_id] = None
            self._open_requests.append(data.request_id)
        elif type(data) is ev.RunEnded and not (data.pending or (data.error and data.error.code == "interrupted")):
            # A run that carries on from one that parked, crashed or was interrupted ends for both.
            while self._open_requests:
                self.requests[self._open_requests.pop()] = data

    def _flush(self) -> None:
        for call in self._calls:
            result = self._finished.pop(call.id)
            self.messages.append(result)
            if result.attachments:  # Chat Completions takes files only from the user
                self._queued.append(ev.UserMessage((Text(f"Files from call {call.id}:"), *result.attachments)))
        self._calls = []
        if self._queued:
            self.messages += self._queued
            self._queued = []

    def _as_shown(self, result: ev.ToolFinished) -> ev.ToolFinished:
        if len(result.content) > RESULT_LIMIT:
            result = replace(result, content=excerpt(result, 0))
        if self._edits and (arguments := self._edits.pop(result.call_id, None)):
            result = replace(result, content=f"[The user changed the arguments to {arguments}]\n{result.content}")
        return result


def excerpt(result: ev.ToolFinished, offset: int) -> str:
    """A piece of a long result, with the way to read on. It fits `RESULT_LIMIT`."""
    size, end = len(result.content), offset + RESULT_LIMIT - 1000
    if end >= size:
        return result.content[offset:]
    return (
        f"{result.content[offset:end]}\n[Shortened: this is characters {offset} to {end} of {size}. "
        f'For more, call {READ_ON} with call_id="{result.call_id}" and offset={end}.]'
    )


def _marked(reply: ev.ModelReplied) -> ev.ModelReplied:
    return replace(reply, parts=(Text(f"{reply.text}\n[Interrupted by the user.]"),)) if reply.text else reply
