"""Words for PostgreSQL's text search. They are split here, as FTS5 splits them, so no locale changes what is found."""

import re
import unicodedata

LAST_POSITION = 16383  # that a tsvector can hold
_WORD = re.compile(r"[^\W_]{1,200}")
_ACCENT = re.compile("[\u0300-\u036f]")


def _split(text: str) -> list[str]:
    if not text.isascii():
        text = unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", text)))
    return _WORD.findall(text.lower())


def document(text: str) -> str:
    return " ".join([f"'{word}':{number % LAST_POSITION + 1}" for number, word in enumerate(_split(text))])


def any_of(phrases: list[str], prefix: bool) -> str:
    found = [" <-> ".join(f"'{word}'" for word in _split(phrase) or ["?"]) + ":*" * prefix for phrase in phrases]
    return f"({' | '.join(found)})"
