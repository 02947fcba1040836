"""Where a thread's CLI works."""

import os
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from treadle import git, settings
from treadle.core import events as ev
from treadle.core.cli_state import CANNOT_START
from treadle.core.errors import TreadleError
from treadle.core.modes import ASKING
from treadle.store import listing
from treadle.store.branch import Branch
from treadle.store.logs import Logs, no_thread
from treadle.store.records import nodes
from treadle.store.records.nodes import Node
from treadle.store.sql import BranchRow


@dataclass(frozen=True)
class Place:
    thread: str
    node: Node | None
    own: str = ""  # a folder that the thread was begun in, or has inherited
    worktree: str = ""
    filed: bool = True  # under that node; if not, the node was made later, around its folder

    @property
    def mirror(self) -> str | None:
        return self.node.mirror if self.node else None

    @property
    def folder(self) -> Path:
        """Which may not be there."""
        if self.worktree:
            return git.worktree_path(self.worktree)
        if self.own and (Path(self.own).is_dir() or self.mirror is None):
            return Path(self.own)
        return Path(self.mirror) if self.mirror else settings.scratch() / self.thread

    async def prepare(self) -> Path:
        if self.worktree:
            return await git.worktree(self.repository(), self.worktree)
        if (folder := self.folder).parent == settings.scratch():
            folder.mkdir(parents=True, exist_ok=True)
        if not folder.is_dir():
            remedy = "bring it back, or give the node another mirror" if self.node else "make it"
            raise TreadleError(CANNOT_START, f"the thread's folder {folder} is not there; {remedy}")
        return folder

    def repository(self) -> Path:
        if not (found := self.own or self.mirror):
            raise TreadleError(
                "no_mirror", "a worktree needs a folder, or a node's mirror, that is in a git repository"
            )
        return Path(found)


def on_other_device(row: BranchRow, what: str) -> TreadleError:
    return TreadleError("other_device", f"this thread's files are on {row.device}, so {what} there")


async def place_of(logs: Logs, branch: Branch) -> Place:
    info, created = await logs.read(listing.one(branch.row.thread)), (await branch.event(1)).data
    if info is None:
        raise no_thread(branch.row.thread)
    elsewhere = info.reported and info.device != settings.device()
    own = created.folder if isinstance(created, ev.ThreadCreated) and not elsewhere else ""
    own = own if Path(own).is_absolute() and "\0" not in own else ""
    id = info.node_id or (await logs.read(nodes.holding(info.account, Path(os.path.realpath(own)))) if own else None)
    node = await logs.read(nodes.get(id)) if id else None
    return Place(info.id, node, own, (await standing_of(branch)).worktree, info.node_id is not None)


async def standing_of(branch: Branch) -> ev.Cli:
    """Also of a thread that has gone to a terminal since."""
    if branch.state.report is None:
        return branch.state.cli or ev.Cli()
    began = await branch.latest(lambda data: type(data) is ev.ReportingBegan, branch.state.seq)
    cli = (began.data.cli if began and isinstance(began.data, ev.ReportingBegan) else None) or ev.Cli(mode=ASKING)
    last = await branch.latest(lambda data: isinstance(data, ev.TaskReported) and bool(data.prompt), branch.state.seq)
    return replace(cli, mode="plan") if last and isinstance(last.data, ev.TaskReported) and last.data.planning else cli
