"""Keeping secrets out of a file that is meant to be committed."""

import json
import os
import re
from collections.abc import Callable, Iterable

SHORTEST = 6  # a shorter value is a word, and would be found everywhere
_USUAL = {"development", "production", "staging", "testing", "default", "enabled", "disabled", "verbose"}
_NAMES = re.compile(r"KEY|TOKEN|SECRET|PASS|CREDENTIAL|AUTH(?!OR|_SOCK)|COOKIE|DSN|PRIVATE|WEBHOOK", re.I)
_SHAPES = (
    r"\b(?:trd_|sk-|[sr]k_live_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|npm_|pypi-|hf_|AIza|ya29\.)"
    r"(?=[\w.-]{0,200}\d|[\w.-]{0,200}[A-Z])[\w.-]{16,}",
    r"\b(?:AKIA|ASIA)[A-Z0-9]{16}\b",
    r"(?<![\w-])eyJ[\w-]{8,2000}\.[\w-]{8,8000}\.[\w-]{8,}",
    r"(?:(?<=PASSWORD=)|(?<=SECRET=)|(?<=TOKEN=)|(?<=_KEY=))[\"']?[^\s$\"'`\[]{8,}",
    r"(?<=Bearer )[\w.~+/=-]{16,}",
    r"(?<=://)[^\s/:@]{0,200}:[^\s/@]{1,200}(?=@)",
    r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----"
    r"(?:(?:[^-]|-(?!----)){0,20000}-----END [A-Z ]{0,30}PRIVATE KEY-----|[\w\s+/=]*)",
)


def redactor(known: Iterable[str]) -> Callable[[str], str]:
    """Takes out `known`, the values of our own variables that are named like secrets, and what looks like one."""
    values = {*known, *(value for name, value in os.environ.items() if _NAMES.search(name))}
    values |= {json.dumps(value, ensure_ascii=False)[1:-1] for value in values}  # as in a call's arguments
    exact = sorted(
        (value for value in values if len(value.strip()) >= SHORTEST and value not in _USUAL), key=len, reverse=True
    )
    shapes = re.compile("|".join(_SHAPES))

    def redact(text: str) -> str:
        cut = text.endswith("…")
        for value in exact:
            text = text.replace(value, "[redacted]")
            if cut and len(text) < 100:  # a name, which may end in the middle of one
                starts = (at for at in range(len(text) - SHORTEST) if value.startswith(text[at:-1]))
                text = next((f"{text[:at]}[redacted]" for at in starts), text)
        return shapes.sub("[redacted]", text)

    return redact
