"""Tools for the files of one folder."""

import os
import shutil
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from treadle.agents import Tool, tool

MAX_FILE = 16 * 2**20
MAX_HITS = 200
MAX_LINE = 2000
SKIPPED = {".git", ".hg", ".venv", "node_modules", "__pycache__", ".mypy_cache", ".ruff_cache"}
# What is read goes to the provider. So these are left out of searches, and reading one needs approval.
SECRETS = (
    *(".env", ".env.*", "*.env", ".envrc", "*.pem", "*.key", "id_rsa", "id_ed25519", "id_ecdsa", "*credentials*"),
    *(".ssh", ".aws", ".gnupg", ".kube", ".docker", ".git", ".netrc", ".npmrc", ".pypirc", ".pgpass"),
)


@dataclass(frozen=True)
class Folder:
    root: Path
    private: list[Path]  # Treadle's own files

    def allows(self, real: Path) -> bool:
        folded = Path(str(real).casefold())  # on macOS, any case names the same file
        return real.is_relative_to(self.root) and not any(
            folded.is_relative_to(str(other).casefold()) for other in self.private
        )

    def resolve(self, path: str) -> Path:
        """Where a path leads, links followed."""
        real = Path(os.path.realpath(self.root / path))
        if not self.allows(real):
            raise ValueError(f"{path} is outside the working folder, or is one of Treadle's own files")
        return real

    def is_secret(self, path: str) -> bool:
        parts = self.resolve(path).relative_to(self.root).parts
        return any(fnmatch(part.lower(), pattern) for part in parts for pattern in SECRETS)

    def files(self, path: str, pattern: str) -> Iterator[str]:
        start = self.resolve(path)
        if not start.exists():
            raise FileNotFoundError(f"there is no {path}")
        for file in [start] if start.is_file() else _walk(start):
            name = file.relative_to(self.root).as_posix()
            if (
                fnmatch(name, pattern) or fnmatch(name, f"*/{pattern}") or fnmatch(f"./{name}", pattern)
            ) and self.allows(Path(os.path.realpath(file))):
                yield name

    def read(self, path: str) -> str:
        """A file's text, with its own line ends."""
        file = self.resolve(path)
        if not file.is_file():  # a pipe would never end
            raise FileNotFoundError(f"there is no file {path}")
        if file.stat().st_size > MAX_FILE:
            raise ValueError(f"{path} is larger than {MAX_FILE // 2**20} MB")
        if b"\0" in (data := file.read_bytes()):
            raise ValueError(f"{path} is not a text file")
        return data.decode(errors="surrogateescape")  # so that an edit keeps the bytes that are not UTF-8

    def lines(self, path: str) -> list[str]:
        return self.read(path).removeprefix("\ufeff").replace("\r\n", "\n").removesuffix("\n").split("\n")

    def write(self, path: str, text: str) -> None:
        """All or nothing, and on disk before the log says so."""
        file = self.resolve(path)
        if file.is_dir():
            raise IsADirectoryError(f"{path} is a folder")
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_name(f".treadle-{os.urandom(6).hex()}")
        try:
            with draft.open("xb") as out:
                if file.exists():
                    shutil.copymode(file, draft)
                out.write(text.encode(errors="surrogateescape"))
                out.flush()
                os.fsync(out.fileno())
            draft.replace(file)
        finally:
            draft.unlink(missing_ok=True)


def file_tools(folder: Folder) -> list[Tool[..., Any]]:
    def inside(path: str) -> str:
        folder.resolve(path)
        return path

    # Checked with the arguments, so that nobody is asked to approve what would be refused.
    check = AfterValidator(inside)
    writing = threading.Lock()  # one reply's calls run together, and may edit the same file

    @tool(idempotent=True)
    def list_files(path: Annotated[str, check] = ".", pattern: str = "*") -> str:
        """List the files in a folder and below it.

        Args:
            pattern: A glob, such as *.py.
        """
        return _first(folder.files(path, pattern), 1000)

    @tool(idempotent=True, approval=folder.is_secret)
    def read_file(path: Annotated[str, check], first_line: Annotated[int, Field(ge=1)] = 1) -> str:
        """Read up to 1000 lines of a text file, each after its number."""
        numbered = islice(enumerate(folder.lines(path), 1), first_line - 1, None)
        return _first((f"{number}\t{line}" for number, line in numbered), 1000)

    @tool(idempotent=True)
    def search(text: Annotated[str, Field(min_length=1)], path: Annotated[str, check] = ".", pattern: str = "*") -> str:
        """Find the lines that hold a piece of text, whatever its case.

        Args:
            text: Plain text, not a regular expression.
            pattern: A glob for the files to search, such as *.py.
        """
        return _first(_hits(folder, folder.files(path, pattern), text.casefold()), MAX_HITS)

    @tool(approval=True)
    def write_file(path: Annotated[str, check], content: str) -> str:
        """Create a file, or replace all of it."""
        with writing:
            folder.write(path, content)
        return f"Wrote {path}."

    @tool(approval=True)
    def edit_file(path: Annotated[str, check], old: Annotated[str, Field(min_length=1)], new: str) -> str:
        """Replace a piece of text that stands exactly once in a file."""
        with writing:
            text = folder.read(path)
            if "\r\n" in text:  # the model was shown the lines without it
                old, new = (piece.replace("\r\n", "\n").replace("\n", "\r\n") for piece in (old, new))
            if (count := text.count(old)) != 1:
                raise ValueError(f"old stands {count} times in {path}, and must stand once; the file is unchanged")
            folder.write(path, text.replace(old, new))
        return f"Edited {path}."

    return [list_files, read_file, search, write_file, edit_file]


def _walk(start: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(start):
        folders[:] = sorted(set(folders) - SKIPPED)
        yield from (Path(parent, name) for name in sorted(names))


def _hits(folder: Folder, files: Iterable[str], text: str) -> Iterator[str]:
    for name in files:
        try:
            lines = [] if folder.is_secret(name) else folder.lines(name)
        except (OSError, ValueError):  # binary, huge or unreadable
            continue
        yield from (f"{name}:{n}: {line[:MAX_LINE]}" for n, line in enumerate(lines, 1) if text in line.casefold())


def _first(lines: Iterable[str], limit: int) -> str:
    found = list(islice(lines, limit + 1))
    if len(found) > limit:
        found[-1] = f"[There is more than these {limit} lines.]"
    return "\n".join(found) or "[Nothing.]"
