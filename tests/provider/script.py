"""What a test tells the mock to do, and what the mock understood of a request, whichever the API."""

import hashlib
import json
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field


class Rejected(Exception):
    pass


def require(holds, why):
    if not holds:
        raise Rejected(why)


def _require_items(schema):
    if isinstance(schema, dict):
        require(schema.get("type") != "array" or "items" in schema, "array schema missing items")
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        _require_items(inner)


def sign(*values):
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()


@dataclass
class Fail:
    status: int
    message: str = "it went wrong"
    kind: str = "invalid_request_error"
    headers: dict = field(default_factory=dict)


@dataclass
class Raw:
    """An answer byte for byte, in one write for each piece."""

    pieces: Iterable[bytes]
    status: int = 200
    headers: dict = field(default_factory=lambda: {"content-type": "text/event-stream"})
    then: str | None = None  # "hang" or "drop"


@dataclass
class Say:
    text: str = ""
    calls: list = field(default_factory=list)  # (name, arguments) or (name, arguments, id)
    thinking: str = ""
    stop: str = "end"  # or cut_off, or refusal
    tokens: tuple = (100, 20, 0)  # all input, output, cached input
    after: int = -1  # chunks of text, after which the stream does `then`
    then: object = None  # "hang", "drop", a Fail, or None to end as if all were well

    def chunks_left(self):
        self.after -= 1
        return self.after

    @property
    def chunks(self):
        return re.findall(r"\S+\s*|\s+", self.text)

    def each_call(self):
        for name, arguments, *id in self.calls:
            text = arguments if isinstance(arguments, str) else json.dumps(arguments)
            yield id[0] if id else f"call_{os.urandom(8).hex()}", name, text


@dataclass
class Conversation:
    body: dict
    system: str = ""
    tools: dict = field(default_factory=dict)  # name → schema
    items: list = field(default_factory=list)  # (kind, ...)
    raw: bytes = b""
    _open: list = field(default_factory=list)
    _ids: set = field(default_factory=set)

    def of(self, kind):
        return [item[1] if len(item) == 2 else item[1:] for item in self.items if item[0] == kind]

    @property
    def results(self):
        return [content for _, content in self.of("result")]

    def add(self, kind, *values):
        """Each call has one result, before anything else is said."""
        if kind == "call":
            require(values[0] not in self._ids, f"call id {values[0]} is used twice")
            require(re.fullmatch(r"[\w-]{1,64}", values[1], re.ASCII), f"bad tool name {values[1]!r}")
            self._ids.add(values[0])
            self._open.append(values[0])
        elif kind == "result":
            require(values[0] in self._open, f"result for {values[0]}, which is no open call")
            self._open.remove(values[0])
        elif kind in ("user", "file"):
            self.settled()
        self.items.append((kind, *values))

    def settled(self):
        require(not self._open, f"calls without a result: {self._open}")

    def finish(self):
        self.settled()
        for name, schema in self.tools.items():
            require(re.fullmatch(r"[\w-]{1,64}", name, re.ASCII), f"bad tool name {name!r}")
            require(schema.get("type") == "object", f"{name}: the schema is not of an object")
            require(
                not schema.keys() & {"oneOf", "anyOf", "allOf", "enum", "const", "not"}, f"{name}: at the top level"
            )
            _require_items(schema)
        require(self.items and self.items[-1][0] in ("user", "file", "result"), "it must not end with the assistant")
        return self
