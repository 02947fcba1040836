"""What a CLI is sent for a turn: the message, and before it whatever it has missed."""

import base64
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

from treadle.core import events as ev
from treadle.core.calls import Call, Phase
from treadle.core.content import Document, Image, Text
from treadle.core.text import fair_share
from treadle.core.turns import cli_of
from treadle.handoff import story
from treadle.runners.dialects import INTERRUPTED
from treadle.runners.opening import Conversation, Greeting
from treadle.store.branch import Branch

Block = dict[str, Any]

MAX_MISSED = 400_000  # characters, which Codex still takes beside a transcript
_UNHEARD = (
    "[The user sent this earlier, and it may not have reached you. Act on it only as far as what follows asks.]\n{}"
)
_CARRY_ON = "[You were interrupted while you waited for permission. {} Then carry on with your task.]"


@dataclass(slots=True)
class Prompt:
    blocks: list[Block] = field(default_factory=list)
    events: list[ev.EventData] = field(default_factory=list)  # that are logged with its turn's start
    along: list[int] = field(default_factory=list)  # the messages that go with it, and get no turn of their own
    approved: list[Call] = field(default_factory=list)  # which the CLI is told to make again


async def compose(branch: Branch, conversation: Conversation, mirror: str | None, *, first: bool) -> Prompt:
    state, greeting = branch.state, conversation.greeting
    prompt = Prompt(along=list((cli := cli_of(state)).unheard))
    if first:
        prompt.events.append(conversation.event)
        if not conversation.event.resumed:
            size, without = story.room(cli.size), {*cli.queue, *cli.unheard}
            size = min(size, greeting.dialect.most_told or size)
            if told := await story.retell(branch, mirror, size, without, conversation.lost):
                prompt.blocks.append(_text(told[0]))
                prompt.events.append(told[1])
        elif cli.doubt and not cli.turn and not await _was_kept(branch, cli.doubt[-1], conversation):
            prompt.along[:0] = cli.doubt
    missed = [await _words(branch, seq, greeting) for seq in prompt.along]
    prompt.blocks += [_text(_UNHEARD.format(said)) for said in _shortened(missed)]
    if not cli.turn:
        prompt.blocks += await _message(branch, cli.queue[0], greeting)
        return prompt
    prompt.approved = [call for call in state.calls.values() if call.phase is Phase.ALLOWED]
    news = [
        f"The user has approved {c.tool} {c.arguments}. It has not run: make that call again." for c in prompt.approved
    ]
    news.append("Anything else that you had asked for is denied." if news else "The user has denied your request.")
    for seq in cli.queue:
        if isinstance(answer := (await branch.event(seq)).data, ev.Answered):
            news.append(f"The reason: {answer.text}\n")
            prompt.along.append(seq)
    prompt.blocks.append(_text(_CARRY_ON.format(" ".join(news))))
    return prompt


def _shortened(missed: list[str]) -> list[str]:
    """One may have been missed because it was too long, and would then sink every later message with it."""
    share = fair_share(list(map(len, missed)), MAX_MISSED)
    return [said if len(said) <= share else f"{said[:share]}\n[The rest is left out.]" for said in missed]


async def _was_kept(branch: Branch, seq: int, conversation: Conversation) -> bool:
    """Whether the replay ends with that message, and not merely with an earlier one of the same words."""
    heard = [said for said in conversation.heard if not said.startswith(INTERRUPTED)]
    if not heard:
        return True  # it replays nothing, so there is no telling
    said = "".join((await _words(branch, seq, conversation.greeting)).split())
    earlier = await branch.latest(lambda d: isinstance(d, ev.TurnStarted) and d.cli.turn < seq, branch.state.seq)
    turn = earlier.data.cli.turn if earlier and isinstance(earlier.data, ev.TurnStarted) else 0
    before = "".join((await _words(branch, turn, conversation.greeting)).split()) if turn else ""
    replayed = "".join("".join(heard).split())
    return replayed.endswith(said) and (not before.endswith(said) or replayed.endswith(before + said))


def _text(said: str) -> Block:
    return {"type": "text", "text": said}


async def _message(branch: Branch, seq: int, greeting: Greeting) -> list[Block]:
    data = (await branch.event(seq)).data
    if isinstance(data, ev.Answered):
        return [_text(f"I denied your last request, for this reason: {data.text}")]
    assert isinstance(data, ev.UserMessage)
    return [_block(part, greeting) for part in data.parts]


async def _words(branch: Branch, seq: int, greeting: Greeting) -> str:
    return "\n\n".join(block["text"] for block in await _message(branch, seq, greeting) if block["type"] == "text")


def _block(part: Text | Image | Document, greeting: Greeting) -> Block:
    if not isinstance(part, Image) and part.text is not None:
        return _text(part.text)
    assert not isinstance(part, Text)
    data = base64.b64encode(part.data).decode()
    if isinstance(part, Image) and greeting.can("promptCapabilities", "image"):
        return {"type": "image", "mimeType": part.media_type, "data": data}
    if isinstance(part, Document) and greeting.can("promptCapabilities", "embeddedContext"):
        resource = {"uri": f"attachment:///{quote(part.name)}", "mimeType": part.media_type, "blob": data}
        return {"type": "resource", "resource": resource}
    return _text(f"[The user attached {part!r}, which cannot be passed on to you.]")
