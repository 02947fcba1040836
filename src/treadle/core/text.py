"""Small rules about text."""

import re

NAME_LENGTH = 60
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def encodable(text: str) -> str:
    """Replace lone surrogates, which UTF-8 cannot carry, by U+FFFD."""
    return text if text.isascii() else text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def one_line(text: str) -> str:
    return _CONTROL.sub("\ufffd", " ".join(encodable(text).split()))


def name_from(message: str) -> str:
    """A thread's name: the message's first line, cut at a word."""
    line = one_line(message.lstrip()[: NAME_LENGTH * 10].partition("\n")[0])
    if len(line) <= NAME_LENGTH:
        return line
    return line[: NAME_LENGTH + 1].rsplit(" ", 1)[0][:NAME_LENGTH] + "…"
