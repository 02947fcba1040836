"""Changing a JSON file that people keep by hand. Its comments and layout stay, which no round trip would do."""

import json
import re
from typing import Any, NamedTuple

# One that is never closed is matched too, or the rest would be searched again from each later opening.
_STRING_OR_COMMENT = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*+"?|(//[^\n]*|/\*.*?\*/)|/\*.*', re.S)
_NEXT = re.compile(r"[^\s,:]")
_parse_at = json.JSONDecoder().raw_decode
_spelt = json.JSONEncoder(sort_keys=True, default=str).encode


class _Item(NamedTuple):
    key: str | None
    start: int
    value_start: int
    end: int
    value: Any


def loads(text: str) -> Any:
    return json.loads(_bare(text))


def rewrite(text: str, new: dict[str, Any]) -> str:
    """Make it hold `new`, one edit at a time. New objects of an array go to its end, and what holds a comment stays."""
    while edited := _edit(text, bare := _bare(text), bare.index("{"), new):
        text = edited
    return text


def lacking(these: list[Any], those: list[Any]) -> list[Any]:
    """These values that are not among those."""
    known = set(map(_spelt, those))
    return [value for value in these if _spelt(value) not in known]


def _bare(text: str) -> str:
    """With spaces for its comments, so that all else keeps its place."""
    return _STRING_OR_COMMENT.sub(lambda found: re.sub(".", " ", found[1]) if found[1] else found[0], text)


def _items(bare: str, opening: int) -> tuple[list[_Item], int]:
    """Those of an object or array, and where it closes."""

    def skip(position: int) -> int:
        found = _NEXT.search(bare, position)
        assert found is not None
        return found.start()

    items, start = [], skip(opening + 1)
    while bare[start] not in "}]":
        key, end = _parse_at(bare, start) if bare[opening] == "{" else (None, start)
        value, end = _parse_at(bare, value_start := skip(end))
        items.append(_Item(key, start, value_start, end, value))
        start = skip(end)
    return items, start


def _edit(text: str, bare: str, opening: int, new: dict[str, Any] | list[Any]) -> str | None:
    items, closing = _items(bare, opening)
    added: list[tuple[str | None, Any]]
    if isinstance(new, list):
        wanted = set(map(_spelt, new))
        gone = [item for item in items if _spelt(item.value) not in wanted]
        added = [(None, value) for value in lacking(new, [item.value for item in items])]
    else:
        latest = {item.key: item for item in items}  # of two with one key, the last counts
        gone = [item for item in items if item.key not in new]
        added = [(name, value) for name, value in new.items() if name not in latest]
        for key, item in latest.items():
            if key is None or key not in new or json.dumps(item.value) == json.dumps(new[key]):
                continue
            if type(item.value) is not type(new[key]) or _is_whole(item.value, new[key]):
                return text[: item.value_start] + json.dumps(new[key]) + text[item.end :]
            if edited := _edit(text, bare, item.value_start, new[key]):
                return edited
    if added:
        return _add(text, opening, closing, items, *added[0])
    for item in gone:
        if text[item.start : item.end] == bare[item.start : item.end] or not isinstance(item.value, dict | list):
            return _remove(text, bare, opening, closing, items, item)
        if edited := _edit(text, bare, item.value_start, type(item.value)()):  # it is only emptied, for its comments
            return edited
    return None


def _is_whole(old: Any, new: Any) -> bool:
    """Whether it is replaced, and not edited: a plain value, or words whose order would come out wrong."""
    if not isinstance(new, list) or not all(isinstance(item, str) for item in new):
        return not isinstance(new, dict | list)
    return lacking(old, lacking(old, new)) + lacking(new, old) != new


def _indent(text: str, position: int) -> str:
    line = text[text.rfind("\n", 0, position) + 1 : position]
    return line[: len(line) - len(line.lstrip())]


def _add(text: str, opening: int, closing: int, items: list[_Item], key: str | None, value: object) -> str:
    outer, label = _indent(text, opening), "" if key is None else f"{json.dumps(key)}: "
    if items and "\n" not in text[opening : items[-1].start]:
        return f"{text[: items[-1].end]}, {label}{json.dumps(value)}{text[items[-1].end :]}"
    inner = _indent(text, items[-1].start) if items else f"{outer}  "
    lines = f"\n{label}{json.dumps(value, indent=inner.removeprefix(outer) or 2)}".replace("\n", f"\n{inner}")
    after = len(text[:closing].rstrip())  # so behind a comment on the last item
    if not items:
        return f"{text[:after]}{lines}\n{outer}{text[closing:]}"
    return f"{text[: items[-1].end]},{text[items[-1].end : after]}{lines}{text[after:]}"


def _remove(text: str, bare: str, opening: int, closing: int, items: list[_Item], item: _Item) -> str:
    before, after = text[: item.start].rstrip(), text[item.end :]
    if "//" in before[before.rfind("\n") + 1 :] and not after.startswith(("\n", ",\n")):
        before += "\n"  # or what follows would become part of that comment
    if item is not items[-1]:
        comma = bare.index(",", item.end)
        return before + text[item.end : comma] + text[comma + 1 :]
    if len(items) > 1:
        comma = bare.index(",", items[-2].end)
        return before[:comma] + before[comma + 1 :] + after
    empty = not (text[opening + 1 : item.start] + text[item.end : closing]).strip()
    return before + (text[closing:] if empty else after)
