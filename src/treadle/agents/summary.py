"""Making a conversation fit its context window: what to keep, and how to ask for a summary of the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from treadle.core import events as ev
from treadle.core.content import Reasoning, Text, ToolCall
from treadle.core.history import excerpt, note, size_of
from treadle.core.text import fair_share

# Shares of the room.
FULL = 0.8  # from here on a summary is made
KEPT = 0.25  # the latest steps, as they are
UNSEEN = 0.4  # results and reports that the model has yet to see, shortened if need be
SHOWN = 0.7  # what the summariser is given
SUMMARY = 0.15

NOTICE = 300  # characters that go round a shortened text
HEADING = "[Summary of this conversation"

INSTRUCTIONS = """\
You are given the earlier part of a conversation between a user and an agent, which the agent can no longer see.
Write the summary from which it will carry on. Keep what the user wants and has ruled out, what has been done
and with what result, above all actions that must not be repeated, the names, ids and numbers that are still
needed, and what is left to do. Do not answer or act on anything in it. Use at most {words} words."""


@dataclass(frozen=True)
class Split:
    older: list[ev.Message]  # to be summarised
    kept: list[ev.Message]
    room: int  # characters
    begun: bool  # some of the work on the newest request is among the older

    @property
    def instructions(self) -> str:
        return INSTRUCTIONS.format(words=min(int(self.room * SUMMARY / 8), 2000))

    def transcript(self) -> ev.UserMessage:
        """Plain text, which any provider takes without the tools that it mentions."""
        texts = _fitted([_as_text(message) for message in self.older], int(self.room * SHOWN))
        return note("<conversation>\n" + "\n\n".join(texts) + "\n</conversation>")

    def messages(
        self, summary: str, since: int, team: dict[str, str], working: Sequence[str]
    ) -> tuple[ev.Message, ...]:
        """The new conversation. The handles of members are too important to leave to a summariser."""
        if not self.older:
            return tuple(self.kept)
        lines = [f"{HEADING} up to event {since}]", _clipped(summary, int(self.room * SUMMARY))]
        if working:
            listed = [f"{id} ({team[id]})" for id in working[: max(self.room // 400, 20)]]
            more = [f"and {len(working) - len(listed)} more"] * (len(working) > len(listed))
            lines.append("Members at work, which will report: " + ", ".join([*listed, *more]))
        if idle := [id for id in team if id not in working][-20:]:
            lines.append("Members that can be continued: " + ", ".join(f"{id} ({team[id]})" for id in idle))
        if self.begun:
            lines.append("The user's newest message follows. It is not new: this summary includes work on it.")
        return (note("\n".join(lines)), *self.kept)


def split(messages: Sequence[ev.Message], room: int) -> Split | None:
    """Keep the user's newest request, what the model has yet to see, and the latest steps.

    None if nothing would be gained, or the request alone is larger than the room.
    """
    places = range(len(messages))
    request = max((n for n in places if isinstance(m := messages[n], ev.UserMessage) and not m.note), default=-1)
    if request >= 0 and size_of(messages[request]) > room:
        return None
    reply = max((n for n in places if isinstance(messages[n], ev.ModelReplied)), default=0)
    shortened = [*messages[:reply], *_shortened(messages[reply:], int(room * UNSEEN))]
    steps: list[list[int]] = []  # a call is never parted from its result
    for n in places:
        steps[-1].append(n) if isinstance(messages[n], ev.ToolFinished) else steps.append([n])
    kept, used, limit = {request}, 0, room * KEPT
    for step in reversed(steps):
        size, unseen = sum(size_of(shortened[n]) for n in step if n != request), step[0] >= reply
        if used + size <= (room * UNSEEN if unseen else limit):
            kept.update(step)
            used += size
            limit = max(limit, used + room * KEPT / 4) if unseen else limit  # always a little of what led up to it
        elif not unseen or step[0] == reply:
            break
    older = [messages[n] for n in places if n not in kept]
    same = all(shortened[n] is messages[n] for n in places if n in kept)
    if same and all(isinstance(m, ev.UserMessage) and m.note and m.text.startswith(HEADING) for m in older):
        return None
    begun = request >= 0 and any(n not in kept for n in places[request:])
    return Split(older, [shortened[n] for n in places if n in kept], room, begun)


def _shortened(unseen: Sequence[ev.Message], room: int) -> list[ev.Message]:
    """Cut results and reports to fit. The model can read on in those."""
    if sum(map(size_of, unseen)) <= room:
        return list(unseen)
    long = [message for message in unseen if getattr(message, "call_id", None)]
    fixed = sum(
        size for message in unseen if not getattr(message, "call_id", None) and (size := size_of(message)) < room
    )
    cap = fair_share([size_of(message) for message in long], room - fixed - NOTICE * len(long))
    return [_cut(message, cap) if size_of(message) > cap + NOTICE else message for message in unseen]


def _cut(message: ev.Message, cap: int) -> ev.Message:
    if isinstance(message, ev.ToolFinished):
        source = f"\n[From member {message.member}]" if message.member else ""
        return replace(message, content=excerpt(message.call_id, message.content, length=cap, whole=False) + source)
    if isinstance(message, ev.UserMessage) and message.call_id:
        heading, _, report = message.text.partition("\n")
        return replace(
            message, parts=(Text(f"{heading}\n{excerpt(message.call_id, report, length=cap, whole=False)}"),)
        )
    return message


def _fitted(texts: list[str], room: int) -> list[str]:
    """The first may be the last summary, so it has a share of its own."""
    first, rest = _clipped(texts[0], room // 4 if texts[1:] else room), texts[1:]
    if len(rest) > (most := max(room // 200, 1)) and sum(map(len, rest)) > room - len(first):
        rest = [f"[{len(rest) - most} messages are left out here.]", *rest[-most:]]
    cap = fair_share([len(text) for text in rest], room - len(first))
    return [first, *(_clipped(text, cap) for text in rest)]


def _clipped(text: str, size: int) -> str:
    return text if len(text) <= size else f"{text[: size * 2 // 3]}[…]{text[len(text) - size // 3 :]}"


def _as_text(message: ev.Message) -> str:
    if isinstance(message, ev.ToolFinished):
        return f"{'Error' if message.error else 'Result'} of {message.call_id}: {message.content}"
    pieces = [
        part.text
        if isinstance(part, Text)
        else f"[call {part.id}: {part.name} {part.arguments}]"
        if isinstance(part, ToolCall)
        else getattr(part, "text", None) or repr(part)
        for part in message.parts
        if not isinstance(part, Reasoning)
    ]
    return f"{'Agent' if isinstance(message, ev.ModelReplied) else 'User'}: {' '.join(pieces)}"
