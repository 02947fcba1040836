"""Small rules about text."""

import re

NAME_LENGTH = 60
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def encodable(text: str) -> str:
    """Replace lone surrogates, which UTF-8 cannot carry, by U+FFFD."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def one_line(text: str) -> str:
    return _CONTROL.sub("\ufffd", " ".join(encodable(text).split()))


def fair_share(sizes: list[int], room: int) -> int:
    """The largest size such that the pieces fit the room, once the larger ones are cut to it."""
    for done, size in enumerate(sorted(sizes)):
        if size > (share := room // (len(sizes) - done)):
            return max(share, 0)
        room -= size
    return max(sizes, default=0)


def name_from(message: str, length: int = NAME_LENGTH) -> str:
    """A thread's name: the message's first line, cut at a word."""
    line = one_line(message.lstrip()[: length * 10].partition("\n")[0])
    if len(line) <= length:
        return line
    return line[: length + 1].rsplit(" ", 1)[0][:length] + "…"
