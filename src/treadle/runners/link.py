"""The protocol's connection to a CLI's process. All that the CLI says of itself goes into one inbox, in order."""

import asyncio
import contextlib
import json
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from acp import RequestError
from acp.connection import Connection
from acp.meta import AGENT_METHODS, CLIENT_METHODS

from treadle.core.content import MAX_DEPTH, levels
from treadle.runners.process import MAX_FRAME, Child

MAX_SENT = 32 * 2**20  # bytes, past which the adapters of Claude Code and Codex hang up
MAX_BACKLOG = 100_000  # messages that wait to be logged
_TOO_DEEP = f"sent a message that is nested more than {MAX_DEPTH} levels deep"


@dataclass(slots=True, eq=False)
class Ask:
    """A permission request. Its answer is an option's id, or None for none."""

    params: dict[str, Any]
    answer: asyncio.Future[str | None] = field(default_factory=asyncio.Future)


@dataclass(slots=True)
class Reply:
    """How a prompt has ended."""

    result: Any = None
    error: RequestError | None = None


class Gone:
    """Nothing more will come."""


Item = dict[str, Any] | Ask | Reply | Gone  # a dict is the parameters of an update


class _PastLimitError(Exception):
    """What the CLI has done, after which it is not listened to. To pass over a request would leave it waiting."""


class _Lines:
    """The SDK's own framing has no limit, and answers each line of a start-up banner with an error.

    Updates do not go through the SDK, which would make a task and a span for each piece of text.
    """

    def __init__(self, child: Child, inbox: deque[Item], put: Callable[[Item], None]) -> None:
        self._child, self._inbox, self._put = child, inbox, put
        self.problem = ""

    async def send(self, message: dict[str, Any]) -> None:
        # Escapes would make some languages three times as long. A lone surrogate still gets one.
        line = f"{json.dumps(message, ensure_ascii=False)}\n".encode(errors="backslashreplace")
        if len(line) > MAX_SENT and "method" in message:
            raise RequestError(
                -32600, f"a CLI takes no message of more than {MAX_SENT // 2**20} MB; name a file instead"
            )
        self._child.write(line)

    async def receive(self) -> dict[str, Any] | None:
        await asyncio.sleep(0)  # in which the last message reaches the inbox, ahead of any update behind it
        try:
            while line := await self._line():
                if (message := _parse(line)) is None:
                    continue
                if message.get("method") != CLIENT_METHODS["session_update"] or "id" in message:
                    return _tidy(message)
                if isinstance(params := message.get("params"), dict):
                    self._put(params)
        except _PastLimitError as error:
            self._child.output.set_exception(error)
            self.problem = str(error)
        return None

    async def _line(self) -> bytes:
        if len(self._inbox) > MAX_BACKLOG:
            self._inbox.clear()
            raise _PastLimitError(f"sent more than can be logged; its last {MAX_BACKLOG:,} updates were dropped")
        try:
            return await self._child.output.readline()
        except ValueError:
            raise _PastLimitError(f"sent a message of more than {MAX_FRAME // 2**20} MB") from None

    async def close(self) -> None:
        pass  # the pipes are the child's


def _parse(line: bytes) -> dict[str, Any] | None:
    """None for a line that is no message, such as a banner."""
    if not (text := line.decode(errors="replace").lstrip("\ufeff \t\r")).startswith("{"):
        return None
    try:
        message: dict[str, Any] = json.loads(text)
    except json.JSONDecodeError:
        return None
    except ValueError:
        raise _PastLimitError("sent a number that is too long to read") from None
    except RecursionError:
        raise _PastLimitError(_TOO_DEEP) from None
    if text.count("{") + text.count("[") >= MAX_DEPTH and len(levels(message)[1:]) > MAX_DEPTH:
        raise _PastLimitError(_TOO_DEEP)
    return message


def _tidy(message: dict[str, Any]) -> dict[str, Any]:
    if "error" in message and not isinstance(message["error"], dict):
        return {**message, "error": {"code": -32603, "message": str(message["error"])}}
    return message


class Link:
    def __init__(self, child: Child, wake: Callable[[], None]) -> None:
        self.child = child
        self.inbox: deque[Item] = deque()
        self._wake = wake
        self._lines = _Lines(child, self.inbox, self._put)
        self._connection = Connection(self._handle, self._lines)
        self._tasks = {asyncio.create_task(self._listen())}

    @property
    def gone(self) -> bool:
        return self.child.exited.is_set() or self.child.output.at_eof() or bool(self._lines.problem)

    async def request(self, method: str, **params: Any) -> dict[str, Any]:
        """Raises the SDK's `RequestError`, or `ConnectionError`."""
        result = await self._connection.send_request(AGENT_METHODS.get(method, method), params)
        return result if isinstance(result, dict) else {}

    def prompt(self, session: str, blocks: list[dict[str, Any]]) -> None:
        async def ask() -> None:
            try:
                self._put(Reply(await self.request("session_prompt", sessionId=session, prompt=blocks)))
            except RequestError as error:
                self._put(Reply(error=error))
            except ConnectionError:
                pass  # `Gone` follows

        self._tasks.add(task := asyncio.create_task(ask()))
        task.add_done_callback(self._tasks.discard)

    async def cancel(self, session: str) -> None:
        with contextlib.suppress(ConnectionError):
            await self._connection.send_notification(AGENT_METHODS["session_cancel"], {"sessionId": session})

    async def last_words(self) -> str:
        """How it ended, with its standard error."""
        await self.child.wait(0.5)
        await asyncio.sleep(0.02)
        return self.with_errors(self._lines.problem or self.child.epitaph())

    def with_errors(self, problem: str) -> str:
        return f"{problem}. Its standard error ends:\n{errors}" if (errors := self.child.errors) else problem

    async def close(self) -> None:
        await self._connection.close()
        for task in self._tasks:
            task.cancel()

    async def _listen(self) -> None:
        with contextlib.suppress(Exception):  # whatever broke the connection, it is over
            await self._connection.main_loop()
        self._put(Gone())

    async def _handle(self, method: str, params: Any, is_notification: bool) -> Any:
        if is_notification:
            return None
        if method != CLIENT_METHODS["session_request_permission"]:
            raise RequestError.method_not_found(str(method))
        self._put(ask := Ask(params if isinstance(params, dict) else {}))
        try:
            option = await ask.answer
        finally:
            self._wake()  # the CLI may have withdrawn it
        return {"outcome": {"outcome": "cancelled"} if option is None else {"outcome": "selected", "optionId": option}}

    def _put(self, item: Item) -> None:
        self.inbox.append(item)
        self._wake()
