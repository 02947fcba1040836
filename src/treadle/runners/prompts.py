"""What a CLI is sent for a turn: the message, and before it whatever it has missed."""

import base64
from typing import Any
from urllib.parse import quote

from treadle.core import events as ev
from treadle.core.calls import Call
from treadle.core.content import Document, Image, Text
from treadle.runners.opening import Greeting
from treadle.store.branch import Branch

Block = dict[str, Any]

_UNHEARD = "[The user sent this earlier, and it never reached you. Act on it only as far as what follows asks.]\n{}"
_CARRY_ON = (
    "[You were interrupted while you waited for permission. {} Any other call that you had asked about was denied. "
    "Then carry on with your task.]"
)


def text(said: str) -> Block:
    return {"type": "text", "text": said}


async def message(branch: Branch, seq: int, greeting: Greeting) -> list[Block]:
    data = (await branch.event(seq)).data
    if isinstance(data, ev.Answered):
        return [text(f"I denied your last request, for this reason: {data.text}")]
    assert isinstance(data, ev.UserMessage)
    return [_block(part, greeting) for part in data.parts]


async def unheard(branch: Branch, seq: int, greeting: Greeting) -> Block:
    return text(_UNHEARD.format(words(await message(branch, seq, greeting))))


def carry_on(approved: list[Call]) -> Block:
    told = [
        f"The user has approved {call.tool} {call.arguments}. It has not run: make that call again."
        for call in approved
    ]
    return text(_CARRY_ON.format(" ".join(told)))


def words(blocks: list[Block]) -> str:
    return "\n\n".join(block["text"] for block in blocks if block["type"] == "text")


def _block(part: Text | Image | Document, greeting: Greeting) -> Block:
    if not isinstance(part, Image) and part.text is not None:
        return text(part.text)
    assert not isinstance(part, Text)
    data = base64.b64encode(part.data).decode()
    if isinstance(part, Image) and greeting.can("promptCapabilities", "image"):
        return {"type": "image", "mimeType": part.media_type, "data": data}
    if isinstance(part, Document) and greeting.can("promptCapabilities", "embeddedContext"):
        resource = {"uri": f"attachment:///{quote(part.name)}", "mimeType": part.media_type, "blob": data}
        return {"type": "resource", "resource": resource}
    return text(f"[The user attached {part!r}, which cannot be passed on to you.]")
