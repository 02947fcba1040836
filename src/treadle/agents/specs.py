"""Tools' names and schemas, in the form that all the providers take."""

import hashlib
import re
from collections import Counter
from typing import Any

from treadle.core.content import result_text
from treadle.models.base import ToolSpec

MAX_NAME = 64
_CHOICES = ("oneOf", "anyOf", "allOf")
_NOT_AT_THE_TOP = (*_CHOICES, "not", "enum", "const")  # or the providers refuse the whole request


def portable_names(given: list[str]) -> list[str]:
    """Names that the providers take. A digest keeps apart those that this would make the same."""
    names = [re.sub(r"[^A-Za-z0-9_-]", "_", name)[:MAX_NAME] for name in given]
    uses = Counter(names)
    return [
        name
        if name and (name == whole or uses[name] == 1)
        else f"{name[: MAX_NAME - 9]}_{hashlib.sha256(whole.encode()).hexdigest()[:8]}"
        for name, whole in zip(names, given, strict=True)
    ]


def portable_spec(name: str, description: str, schema: dict[str, Any]) -> ToolSpec:
    """What cannot stay in the schema goes into the description. It is the server that enforces it anyway."""
    moved = {key: schema[key] for key in _NOT_AT_THE_TOP if key in schema}
    kept = {key: value for key, value in schema.items() if key not in moved and value is not None}
    shapes: dict[str, dict[str, Any]] = {}  # of each property that a choice has, each shape once
    for choice in (choice for key in _CHOICES if isinstance(moved.get(key), list) for choice in moved[key]):
        target = str(_object(choice).get("$ref")).removeprefix("#/$defs/")
        for field, shape in _properties(_object(schema.get("$defs")).get(target, choice)).items():
            shapes.setdefault(field, {})[repr(shape)] = shape
    chosen = {field: _any_of(*each.values()) for field, each in shapes.items()}
    if moved:
        description = f"{description}\n\nThe arguments must also fit this JSON Schema: {result_text(moved)}".lstrip()
    return ToolSpec(name, description, with_items({**kept, "properties": chosen | _properties(schema)}))


def _any_of(first: object, *others: object) -> object:
    return {"anyOf": [first, *others]} if others else first


def _object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _properties(schema: object) -> dict[str, Any]:
    return _object(_object(schema).get("properties"))


def with_items(schema: Any) -> Any:
    """OpenAI refuses an array without `items`. An empty one allows anything, as its absence does."""
    if isinstance(schema, list):
        return [with_items(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    made = dict(schema)
    for key, value in schema.items():
        if key in ("properties", "patternProperties", "$defs", "definitions"):
            made[key] = {name: with_items(each) for name, each in _object(value).items()}
        elif key in (*_CHOICES, "items", "prefixItems", "additionalProperties"):
            made[key] = with_items(value)
    if "array" in (kind if isinstance(kind := schema.get("type"), list) else [kind]):
        made.setdefault("items", {})
    return made
