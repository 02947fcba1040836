"""Tools as the providers accept them. One valid JSON schema that they do not like has every request rejected."""

import json
from typing import Any

from treadle.models.base import ToolSpec

_BRANCHES = ("oneOf", "anyOf", "allOf")
_NOT_AT_THE_TOP = (*_BRANCHES, "enum", "const", "not")


def portable(tool: ToolSpec) -> ToolSpec:
    """What may not stand at the top of a schema is told in the description. The tool still checks it."""
    schema, description = _with_items(tool.parameters), tool.description
    if rules := {key: schema.pop(key) for key in _NOT_AT_THE_TOP if key in schema}:
        description = f"{description}\nThe arguments must also match: {json.dumps(rules, ensure_ascii=False)}".lstrip()
        for branch in (branch for key in _BRANCHES if isinstance(rules.get(key), list) for branch in rules[key]):
            if isinstance(branch, dict) and isinstance(branch.get("properties"), dict):
                # Branches may differ on a property, so here it is only named.
                schema["properties"] = {name: {} for name in branch["properties"]} | schema.get("properties", {})
    return ToolSpec(tool.name, description, schema)


def _with_items(schema: Any) -> Any:
    """A copy in which each array has `items`. OpenAI insists, and a tuple's schema has none."""
    if isinstance(schema, list):
        return [_with_items(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {key: _with_items(value) for key, value in schema.items()}
    return {"items": {}, **copy} if copy.get("type") == "array" else copy
