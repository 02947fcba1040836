"""What messages are made of."""

import contextlib
import json
import re
from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from treadle.core.errors import TreadleError
from treadle.core.text import encodable

MAX_MESSAGE_BYTES = 20 * 2**20  # in base64 this still fits a request to any of the providers
MAX_DEPTH = 100  # of JSON from a provider or a coding CLI
PDF = "application/pdf"

_decode_object = msgspec.json.Decoder(dict[str, Any]).decode

# The image formats that all three provider APIs take.
_IMAGE_FORMAT = re.compile(
    rb"(?P<png>\x89PNG\r\n\x1a\n)|(?P<jpeg>\xff\xd8\xff)|(?P<gif>GIF8[79]a)|(?P<webp>RIFF....WEBP)", re.S
)


class Part(Struct, frozen=True, omit_defaults=True, tag_field="type", gc=False):
    pass


class Text(Part, frozen=True, tag="text"):
    text: str
    native: dict[str, Any] | None = None  # provider fields that must go back as they came


class Reasoning(Part, frozen=True, tag="reasoning"):
    text: str = ""
    native: dict[str, Any] | None = None


class ToolCall(Part, frozen=True, tag="tool_call"):
    id: str
    name: str
    arguments: str  # as the model wrote them, so not always JSON
    native: dict[str, Any] | None = None


def arguments_of(text: str) -> dict[str, Any] | None:
    """A call's arguments, unless they are no JSON object."""
    try:
        return _decode_object(text)
    except (msgspec.DecodeError, RecursionError):
        return None


def levels(value: object) -> list[list[object]]:
    """The values in JSON, by how deep they lie."""
    found: list[list[object]] = [[value]]
    while nested := [v.values() if isinstance(v, dict) else v for v in found[-1] if isinstance(v, dict | list)]:
        found.append([item for items in nested for item in items])
    return found


class Image(Part, frozen=True, tag="image"):
    """A PNG, JPEG, GIF or WebP image: `Image(path.read_bytes())`."""

    data: bytes

    def __post_init__(self) -> None:
        _image_format(self.data)

    @property
    def media_type(self) -> str:
        return f"image/{_image_format(self.data)}"

    def __repr__(self) -> str:
        return f"Image(<{self.media_type}, {len(self.data)} bytes>)"


class Document(Part, frozen=True, tag="document"):
    """A PDF, or a text file in UTF-8: `Document(path.read_bytes(), path.name)`."""

    data: bytes
    name: str = "document"

    def __post_init__(self) -> None:
        if not isinstance(self.data, bytes) or not self.data:
            raise TreadleError("bad_input", "a Document takes the bytes of a file that is not empty")
        if self.media_type != PDF:
            try:
                self.data.decode()
            except UnicodeDecodeError:
                raise TreadleError("bad_input", f"{self.name!r} is neither a PDF nor UTF-8 text") from None

    @property
    def media_type(self) -> str:
        return PDF if self.data.startswith(b"%PDF-") else "text/plain"

    @property
    def text(self) -> str | None:
        """A text file as the model reads it."""
        return (
            None
            if self.media_type == PDF
            else f"<document name={self.name!r}>\n{self.data.decode('utf-8-sig')}\n</document>"
        )

    def __repr__(self) -> str:
        return f"Document(<{self.media_type}, {len(self.data)} bytes>, {self.name!r})"


Attachment = Image | Document
Input = str | Attachment | Sequence[str | Attachment]


def _image_format(data: bytes) -> str | None:
    if not isinstance(data, bytes) or not (found := _IMAGE_FORMAT.match(data)):
        raise TreadleError("bad_input", "an Image takes the bytes of a PNG, JPEG, GIF or WebP file")
    return found.lastgroup


def parts_of(message: Input) -> tuple[Text | Attachment, ...]:
    """Check a user's message, which once logged is sent with every later request."""
    parts: list[Text | Attachment] = []
    size = 0
    for item in message if isinstance(message, list | tuple) else [message]:
        if isinstance(item, str):
            size += len(item) if item.isascii() else len(item[: MAX_MESSAGE_BYTES + 1].encode(errors="replace"))
            if item and not item.isspace():
                parts.append(Text(str.__str__(item)))
        elif isinstance(item, Attachment):
            size += len(item.data)
            parts.append(item)
        else:
            raise TreadleError("bad_input", f"a message is made of str, Image and Document, not {type(item).__name__}")
    if not parts:
        raise TreadleError("bad_input", "the message is empty")
    check_size("the message", size)
    return tuple(parts)


def check_size(what: str, size: int) -> None:
    if size > MAX_MESSAGE_BYTES:
        raise TreadleError("too_large", f"{what} is larger than the limit of {MAX_MESSAGE_BYTES:,} bytes")


def result_text(value: object) -> str:
    """A tool's return value as the model reads it: text as it is, anything else as JSON."""
    if isinstance(value, str):
        return str.__str__(value)  # a subclass, such as a StrEnum, cannot be stored
    from pydantic_core import to_jsonable_python

    jsonable = partial(to_jsonable_python, fallback=_plain, bytes_mode="base64")
    with contextlib.suppress(UnicodeEncodeError):  # a key is a file's name that is no UTF-8, which `json` does take
        value = jsonable(value)
    return encodable(json.dumps(value, default=jsonable, ensure_ascii=False, separators=(",", ":")))


def _plain(value: object) -> object:
    return asdict(value) if isinstance(value, Struct) else str(value)
