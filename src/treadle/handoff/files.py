"""Handoff files in a mirror. Its contents come from git and from agents, so no link in it is followed."""

import contextlib
import errno
import os
import re
import stat
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.text import encodable, one_line
from treadle.handoff.summary import Header, header_of
from treadle.store.listing import Page

FOLDER = "wip/sessions"
MAX_BYTES = 2 * 2**20
_PATH = re.compile(rf"{FOLDER}/([^/\0\ud800-\udfff]{{1,250}}\.md)")

if sys.platform == "win32":  # it cannot open a file relative to a folder, which is how links are kept out
    SUPPORTED, _AS_FILE, _AS_FOLDER, _NO_LINK = False, 0, 0, 0
else:
    SUPPORTED, _AS_FILE, _AS_FOLDER, _NO_LINK = True, os.O_NONBLOCK, os.O_RDONLY | os.O_DIRECTORY, os.O_NOFOLLOW


@dataclass(frozen=True)
class Listed:
    path: str
    header: Header
    modified_at: datetime
    problem: str | None = None  # why it cannot be used

    def to_dict(self) -> dict[str, object]:
        facts = {name: getattr(self.header, name) or None for name in ("runner", "instance", "mode", "device")}
        named = {"path": self.path, "name": self.name, "thread_id": self.header.thread or None}
        return {**named, **facts, "modified_at": self.modified_at, "problem": self.problem}

    @property
    def name(self) -> str:
        return name_of(self.header, self.path)


def name_of(header: Header, path: str) -> str:
    return header.name or one_line(os.path.basename(path).removesuffix(".md"))


def path_for(thread: str) -> str:
    return f"{FOLDER}/{thread}-handoff.md"


def read(mirror: str, path: str) -> str:
    if not (found := _PATH.fullmatch(path)):
        raise TreadleError("bad_input", f"path is a Markdown file right in {FOLDER}/, not {path[:300]!r}")
    with _folder(mirror, path) as folder:
        return _read(folder, found[1])


def every(mirror: str, limit: int, cursor: str | None) -> Page[Listed]:
    """The latest first. Only those of the page are read."""
    if cursor is not None and not (cursor.isascii() and cursor.isdecimal()):
        raise TreadleError("bad_input", f"cursor is the `next` of a page, not {cursor[:100]!r}")
    page, start = Page[Listed](), int(cursor or 0)
    with contextlib.suppress(NotFoundError), _folder(mirror, FOLDER) as folder, os.scandir(folder) as listing:
        named = [e for e in listing if e.name.endswith("-handoff.md") and _PATH.fullmatch(f"{FOLDER}/{e.name}")]
        found = sorted(((e.stat().st_mtime, e.name) for e in named if e.is_file(follow_symlinks=False)), reverse=True)
        for modified, name in found[start : start + limit]:
            path, at = f"{FOLDER}/{name}", datetime.fromtimestamp(modified, UTC)
            try:
                page.append(Listed(path, header_of(_read(folder, name)), at))
            except (TreadleError, OSError) as error:
                page.append(Listed(path, Header(), at, str(error)))
        page.next = str(start + limit) if len(found) > start + limit else None
    return page


def check_writable(mirror: str, thread: str) -> None:
    """It changes nothing."""
    writable, path = os.access(mirror, os.W_OK), path_for(thread)
    with contextlib.suppress(NotFoundError), _folder(mirror, path) as folder:
        writable = os.access(".", os.W_OK, dir_fd=folder)
        _read(folder, os.path.basename(path))
    if not writable:
        raise TreadleError("bad_handoff", f"cannot write {path} in the mirror: {os.strerror(errno.EACCES)}")


def write(mirror: str, thread: str, text: str) -> None:
    path, data = path_for(thread), encodable(text).replace("\0", "\ufffd").encode()  # git would take NUL for binary
    if len(data) > MAX_BYTES:  # it could not be read back
        raise TreadleError("too_large", f"{path} would grow larger than {MAX_BYTES // 2**20} MB; shorten it")
    with _folder(mirror, path, create=True) as folder:
        draft = f".{os.urandom(8).hex()}.tmp"
        try:
            with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o666, dir_fd=folder), "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, os.path.basename(path), src_dir_fd=folder, dst_dir_fd=folder)
            os.fsync(folder)
        finally:
            with contextlib.suppress(FileNotFoundError):
                os.unlink(draft, dir_fd=folder)


def _read(folder: int, name: str) -> str:
    def opener(name: str, flags: int) -> int:
        return os.open(name, flags | _AS_FILE | _NO_LINK, dir_fd=folder)

    path = f"{FOLDER}/{name}"
    with open(name, encoding="utf-8-sig", opener=opener) as file:
        _check_regular(facts := os.fstat(file.fileno()), path)
        if facts.st_size > MAX_BYTES:
            raise TreadleError("too_large", f"{path} is larger than {MAX_BYTES // 2**20} MB; shorten it")
        try:
            text = file.read(MAX_BYTES)
        except UnicodeDecodeError:
            raise TreadleError("bad_handoff", f"{path} is not UTF-8 text; save it as that") from None
    if not text.strip() or "\0" in text:
        raise TreadleError("bad_handoff", f"{path} is {'not UTF-8 text; save it as that' if text.strip() else 'empty'}")
    return text


def _check_regular(facts: os.stat_result, path: str) -> None:
    if not stat.S_ISREG(facts.st_mode):
        raise TreadleError("bad_handoff", f"{path} is not a plain file")


@contextlib.contextmanager
def _folder(mirror: str, path: str, *, create: bool = False) -> Iterator[int]:
    """Also turns what goes wrong with `path` in it into an error that says so."""
    if not SUPPORTED:
        raise TreadleError("bad_handoff", "handoff files need Linux or macOS; on Windows, use WSL")
    try:
        with contextlib.ExitStack() as stack:
            stack.callback(os.close, folder := os.open(mirror, _AS_FOLDER))
            for name in FOLDER.split("/"):
                if create:
                    with contextlib.suppress(FileExistsError):
                        os.mkdir(name, dir_fd=folder)
                folder = os.open(name, _AS_FOLDER | _NO_LINK, dir_fd=folder)
                stack.callback(os.close, folder)
            yield folder
    except OSError as error:
        if error.errno == errno.ENOENT and not create:
            raise NotFoundError("handoff_not_found", f"the mirror has no {path}; has it been pulled?") from None
        linked = error.errno in (errno.ELOOP, errno.ENOTDIR)
        why = "it or one of its folders is a link, or no folder" if linked else error.strerror
        raise TreadleError("bad_handoff", f"cannot use {path} in the mirror: {why}") from None
