"""Words for PostgreSQL's text search. They are split here, as FTS5 splits them, so no locale changes what is found."""

import re
import unicodedata
from itertools import pairwise

LAST_POSITION = 16383  # that a tsvector can hold
MAX_PARTS = 100  # of one term of a query
_WORD = re.compile(r"[^\W_]{1,200}")
_ACCENT = re.compile("(?<=[a-zA-Z])[\u0300-\u036f]+")
# Scripts that put no spaces between words. Each character is a token, and a query is a phrase of them.
UNSPACED = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]")


def _split(text: str) -> tuple[list[str], list[str]]:
    """The words; and apart from them, unspaced characters and their pairs, for which positions would run out."""
    if text.isascii():
        return _WORD.findall(text.lower()), []
    text = unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", text)))
    words = _WORD.findall(text.lower().replace("ς", "\N{GREEK SMALL LETTER SIGMA}"))
    single = {word for word in words if UNSPACED.match(word)}
    pairs = {one + other for one, other in pairwise(words) if one in single and other in single}
    return [word for word in words if word not in single], [*single, *pairs]


def document(text: str) -> str:
    words, unspaced = _split(text)
    placed = [f"'{word}':{number % LAST_POSITION + 1}" for number, word in enumerate(words)]
    return " ".join([*placed, *map("'{}'".format, unspaced)])


def any_of(phrases: list[str], prefix: bool) -> str:
    found = []
    for words, unspaced in map(_split, phrases):
        parts = [" <-> ".join(map("'{}'".format, words[:MAX_PARTS])) + ":*" * prefix] if words else []
        found.append(" & ".join([*parts, *map("'{}'".format, unspaced[:MAX_PARTS])]) or "'?'")
    return f"({' | '.join(found)})"
