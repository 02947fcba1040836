"""What Treadle asks of git: where a folder stands, a worktree for a thread, and its diff. Nothing here deletes work."""

import asyncio
import contextlib
import os
import re
import shutil
import subprocess
import tempfile
import threading
from dataclasses import dataclass
from pathlib import Path

from treadle import settings
from treadle.core.errors import TreadleError

MAX_OUTPUT = 8 * 2**20
SECONDS = 120.0

_listing = threading.Lock()  # git fails on another worktree that is only half made


@dataclass(frozen=True)
class Standing:
    branch: str
    commit: str
    uncommitted: list[str]


def worktree_path(name: str) -> Path:
    return settings.worktrees() / name


def branch_of(worktree: str) -> str:
    return f"treadle/{worktree}"


async def standing(folder: Path) -> Standing | None:
    """None outside a repository."""
    with contextlib.suppress(TreadleError):
        branch = await _git(folder, "branch", "--show-current")
        commit = await _git(folder, "log", "-1", "--ignore-missing", "--format=%H %s", "HEAD")
        status = await _git(folder, "status", "--short", "--", ".", ":!wip/sessions")
        return Standing(branch.strip() or "none", commit.strip() or "none", status.splitlines())
    return None


async def worktree_for(mirror: Path, branch: str) -> str:
    """The name of the worktree in which to go on with a branch. Empty if the mirror itself is on it."""
    name = branch.removeprefix(branch_of(""))
    if not re.fullmatch(r"t_[0-9a-f]+", name) or (await _git(mirror, "branch", "--show-current")).strip() == branch:
        return ""
    if not await _is_known(mirror, branch_of(name)):
        remedy = "push it there and fetch it here; or, if it is merged, take the Worktree line out of the file"
        raise TreadleError("no_branch", f"the work is on the branch {branch}, which this repository lacks; {remedy}")
    return name


async def _is_known(mirror: Path, branch: str) -> bool:
    return bool(await _git(mirror, "for-each-ref", f"refs/heads/{branch}", f"refs/remotes/*/{branch}"))


async def check_repository(mirror: Path) -> None:
    try:
        await _git(mirror, "rev-parse", "--verify", "HEAD")
    except TreadleError as error:
        problem = f"a worktree needs a git repository with a commit, and {mirror} is in none ({error.message})"
        raise TreadleError("no_repository", problem) from None


async def worktree(mirror: Path, name: str) -> Path:
    """The mirror's counterpart in a worktree, which is made if it is not there: on its branch, or on a new one."""
    await check_repository(mirror)
    path, branch = worktree_path(name), branch_of(name)
    if not (path / ".git").exists():
        known = await _is_known(mirror, branch)
        if known and not path.exists():  # git still lists one whose folder was removed by hand
            await _git(mirror, "worktree", "remove", str(path), may_fail=True)
        await _git(mirror, "worktree", "add", "--quiet", *((str(path), branch) if known else ("-b", branch, str(path))))
    folder = path / (await _git(mirror, "rev-parse", "--show-prefix")).removesuffix("\n")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


async def unmake(mirror: Path, name: str) -> None:
    """Take back a worktree that has just been made, if nothing at all has been written or committed in it."""
    with contextlib.suppress(TreadleError):
        if not await _git(path := worktree_path(name), "status", "--porcelain", "--ignored", "--untracked-files=all"):
            await _git(mirror, "worktree", "remove", str(path))
            await _git(mirror, "branch", "--delete", branch_of(name))


async def diff(mirror: Path, name: str, *, binary: bool) -> tuple[str, str, list[str]]:
    """The commit at which a worktree parts from its mirror, and all that differs since: committed, changed or new."""
    path, head = worktree_path(name), (await _git(mirror, "rev-parse", "HEAD")).strip()
    plain = ("--no-color", "--no-ext-diff", "--no-textconv", "--submodule=short")  # whatever the user has configured
    options = ("diff", *plain, "--src-prefix=a/", "--dst-prefix=b/")
    there = (path / ".git").exists()
    where, tip = (path, "HEAD") if there else (mirror, branch_of(name))
    base = (await _git(where, "merge-base", head, tip)).strip()
    with tempfile.TemporaryDirectory() as scratch:
        index = Path(scratch, "index")  # a copy, in which new files are marked without touching the agent's
        if there:
            try:  # its own spares reading every file
                shutil.copy2(path / (await _git(path, "rev-parse", "--git-path", "index")).removesuffix("\n"), index)
            except OSError:
                await _git(path, "read-tree", "HEAD", index=index)
            await _git(path, "add", "--all", "--intent-to-add", "--ignore-errors", index=index, may_fail=True)
        span = (base,) if there else (base, tip)
        names = await _git(where, *options, "--name-only", "-z", *span, "--", index=index)
        return (
            base,
            await _git(where, *options, *["--binary"] * binary, *span, "--", index=index),
            names.split("\0")[:-1],
        )


async def _git(folder: Path, *words: str, index: Path | None = None, may_fail: bool = False) -> str:
    """Output past `MAX_OUTPUT` is left out. Bytes that are not UTF-8 are kept, as surrogates."""
    elsewhere = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")
    environment = {name: value for name, value in os.environ.items() if name not in elsewhere}
    environment |= {"GIT_OPTIONAL_LOCKS": "0", **({"GIT_INDEX_FILE": str(index)} if index else {})}
    command = ["git", "-C", str(folder), "-c", "core.fsmonitor=false", "-c", "core.quotePath=false", *words]

    def run() -> str:
        alone = _listing if words[0] == "worktree" else contextlib.nullcontext()
        with alone, tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
            code = subprocess.call(
                command, env=environment, stdin=subprocess.DEVNULL, stdout=output, stderr=errors, timeout=SECONDS
            )
            (chosen := errors if code and not may_fail else output).seek(0)
            text = chosen.read(MAX_OUTPUT).decode(errors="surrogateescape")
        if code and not may_fail:
            raise TreadleError("git_failed", f"git {words[0]}: {text.strip()[:1000]}")
        return text

    try:
        return await asyncio.to_thread(run)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise TreadleError("git_failed", f"git cannot be run: {error}") from None
