"""Line drawings on a grid of 16."""

import functools

from markupsafe import Markup

_RING = "M14 8A6 6 0 1 1 2 8a6 6 0 0 1 12 0"
_BOX = "M4 2.5h8A1.5 1.5 0 0 1 13.5 4v8a1.5 1.5 0 0 1-1.5 1.5H4A1.5 1.5 0 0 1 2.5 12V4A1.5 1.5 0 0 1 4 2.5"
_PATHS = {
    "alert": f"{_RING}M8 5v3.4M8 11v.01",
    "archive": "M2 3h12v3H2zM3 6v7h10V6M6.5 8.75h3",
    "bell": "M3 11.5h10l-1.2-2V6.5a3.8 3.8 0 0 0-7.6 0v3zM6.75 13.75h2.5",
    "bolt": "M9 1.75 3.5 9h4l-.5 5.25L12.5 7h-4z",
    "check": "m3.25 8.5 3 3 6.5-7",
    "chevron": "m6 4 4 4-4 4",
    "close": "m4 4 8 8M12 4l-8 8",
    "compact": "M2.5 8h11M5.5 2.5 8 5l2.5-2.5M5.5 13.5 8 11l2.5 2.5",
    "continue": "M2.5 3v3.5A2.5 2.5 0 0 0 5 9h8.5M10 5.5 13.5 9 10 12.5",
    "copy": "M6 6h7.5v7.5H6zM10 3.5v-1H2.5V10h1",
    "device": "M3 3.5h10v7H3zM1.5 13h13",
    "down": "M8 3v10M4 9l4 4 4-4",
    "edit": "m2.75 13.25.75-3 7.5-7.5 2.25 2.25-7.5 7.5z",
    "file": "M3.5 2h5.5l3.5 3.5V14h-9zM8.75 2v3.75h3.75",
    "folder": "M2 4.5a1 1 0 0 1 1-1h3l1.5 1.75H13a1 1 0 0 1 1 1V12a1 1 0 0 1-1 1H3a1 1 0 0 1-1-1z",
    "fork": "M4.5 2.5v11M4.5 11c0-4 7-2 7-6M13 3.5a1.5 1.5 0 1 1-3 0 1.5 1.5 0 0 1 3 0",
    "inbox": "M2 9l1.75-6h8.5L14 9v4H2zM2 9h3.5l.75 1.5h3.5L10.5 9H14",
    "keys": "M1.75 4h12.5v8H1.75zM5.5 9.5h5M4.5 6.75h.01M8 6.75h.01M11.5 6.75h.01",
    "list": "M2.5 4h11M2.5 8h11M2.5 12h7",
    "member": "M10.5 5.25a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0M3 13.5c.5-4 9.5-4 10 0",
    "menu": "M2.5 4h11M2.5 8h11M2.5 12h11",
    "more": "M3 8h.6M7.7 8h.6M12.4 8h.6",
    "panel": f"{_BOX}M10 2.5v11",
    "pause": "M5.75 4v8M10.25 4v8",
    "plus": "M8 3v10M3 8h10",
    "pulse": "M1.5 8.5h3L6.25 3.5l3.25 9 1.75-4h3.25",
    "question": f"{_RING}M6.25 6.5C6.25 4.25 9.75 4.25 9.75 6.4 9.75 7.6 8 7.7 8 9M8 11.25v.01",
    "search": "M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0M10.5 10.5l3 3",
    "send": "M8 13V3M4 7l4-4 4 4",
    "shield": "M8 2 3 3.75V8c0 3 2.25 5 5 6 2.75-1 5-3 5-6V3.75z",
    "stop": "M4.5 4.5h7v7h-7z",
    "terminal": f"{_BOX}M5.25 6l2 2-2 2M8.75 10.25h2",
    "theme": f"{_RING}M8 2v12M8 5.5h5.25M8 8h6M8 10.5h5.25",
    "thought": "M6 11.25V10a4 4 0 1 1 4 0v1.25zM6.75 13.75h2.5",
    "trash": "M2.75 4.5h10.5M6 4.5v-2h4v2M4 4.5l.5 9h7l.5-9",
}


@functools.cache
def icon(name: str) -> Markup:
    return Markup(f'<svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d="{_PATHS[name]}"/></svg>')
