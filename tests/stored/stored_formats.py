"""What the writer of a format's folder and its tests share: where the folders are, and how a store is read back."""

import re
import subprocess
from pathlib import Path
from typing import get_args

import msgspec
from cluster import INITDB

from treadle import Store
from treadle.core.events import EventData

HERE = Path(__file__).parent
DEVICE = "laptop"
EVENT_TYPES = {kind.__struct_config__.tag for kind in get_args(EventData)}


def folder_of(format):
    return HERE / f"format-{format}"


async def read_back(location, queries):
    """All that the library shows of a store, as JSON values."""
    with Store(location, create=False) as store:
        rows, threads, defaults = await store.threads(), {}, {}
        for row in rows:
            threads[row.id] = {}
            for branch in await (await store.thread(row.id)).branches():
                shown = {"usage": await branch.usage(), "pending": await branch.pending()}
                threads[row.id][branch.branch] = shown | {"export": await branch.export()}
                for thread in (branch, *await branch.members()):
                    for event in await thread.timeline():
                        defaults.update(_left_out(event.data))
        searches = {query: [row.id for row in await store.threads(search=query)] for query in queries}
        found = {"list": list(rows), "searches": searches, "grants": await store.grants(), "threads": threads}
    return msgspec.json.decode(msgspec.json.encode(found | {"defaults": dict(sorted(defaults.items()))}))


def _left_out(value, path=()):
    """A field that has its default is neither stored nor exported, so a new default would change old events unseen."""
    if isinstance(value, tuple):
        for item in value:
            yield from _left_out(item, path)
    elif isinstance(value, msgspec.Struct):
        written, tag = msgspec.to_builtins(value), value.__struct_config__.tag
        for name, field in msgspec.structs.asdict(value).items():
            place = (*path, tag, name) if tag else (*path, name)
            yield from _left_out(field, place)
            if name not in written:
                yield ".".join(place), field


def exports_in(found):
    """Of each branch and member in what `read_back` gave."""
    exports = [branch["export"] for thread in found["threads"].values() for branch in thread.values()]
    for export in exports:
        exports += export["members"]
    return exports


def types_in(found):
    return {event["type"] for export in exports_in(found) for event in export["events"]}


def dump(url, *options):
    """Plain SQL, without the commands for psql that pg_dump puts round it."""
    command = [Path(INITDB).resolve().with_name("pg_dump"), "--schema=treadle", "--no-owner", *options, url]
    return re.sub(r"(?m)^\\(un)?restrict \w+\n", "", subprocess.check_output(command).decode())
