"""Who is asking: the owner's token, other accounts' tokens, and the cookies that stand for them."""

import contextlib
import hashlib
import hmac
import os
import re
import secrets
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from treadle import settings
from treadle.agents.setup import Loan
from treadle.core.errors import NotFoundError, TreadleError
from treadle.core.events import OWNER
from treadle.store.logs import Logs
from treadle.store.records import tokens
from treadle.store.records.tokens import Token
from treadle.store.sql import BranchRow

ACCOUNT_NAME = r"^[A-Za-z0-9][A-Za-z0-9._@-]{0,63}$"
LINK_SECONDS = 600
COOKIE_SECONDS = 30 * 86400
_ID_LENGTH = 12


@dataclass(frozen=True, slots=True)
class Principal:
    account: str
    report_only: bool = False
    device: bool = False  # it may use this machine's folders and programs
    token: str | None = None  # its id, if it can be revoked
    driven: tuple[str, str] | None = None  # the thread and branch of the CLI that it was lent to


THE_OWNER = Principal(OWNER, device=True)


class Accounts:
    def __init__(self, logs: Logs, owner_token: str) -> None:
        self._logs = logs
        self._owner_hash = _hash(owner_token)
        self._links: dict[str, float] = {}
        self._loans: dict[str, Principal] = {}  # never stored, since a CLI does not outlive this process
        self.url: str | None = None  # at which a child of this process reaches it, where that is known

    async def by_token(self, secret: str) -> Principal | None:
        if hmac.compare_digest(hash := _hash(secret), self._owner_hash):
            return THE_OWNER
        if hash in self._loans:
            return self._loans[hash]
        token = await self._logs.read(tokens.get(hash[:_ID_LENGTH]))
        return _principal(token) if token and hmac.compare_digest(token.hash, hash) else None

    async def still_valid(self, who: Principal) -> bool:
        return who.token is None or await self._logs.read(tokens.get(who.token)) is not None

    @contextlib.contextmanager
    def lend(self, row: BranchRow) -> Iterator[Loan | None]:
        if self.url is None:
            yield None
            return
        hash = _hash(secret := _new_secret())
        self._loans[hash] = Principal(row.account, report_only=True, device=True, driven=row.key)
        try:
            yield Loan(f"{self.url}/mcp", secret)
        finally:
            del self._loans[hash]

    def new_link_code(self) -> str:
        code = secrets.token_urlsafe(24)
        self._links[_hash(code)] = time.time() + LINK_SECONDS
        return code

    def redeem(self, code: str) -> str | None:
        """A cookie for a link's code, once. It is signed with the owner's token, so a new token ends it."""
        if self._links.pop(_hash(code), 0) < time.time():
            return None
        return self.cookie_for(THE_OWNER)

    def cookie_for(self, who: Principal) -> str:
        return self._signed(f"{int(time.time()) + COOKIE_SECONDS}.{who.token or ''}")

    async def by_cookie(self, cookie: str) -> Principal | None:
        claim = cookie.rpartition(".")[0]
        if not (cookie.isascii() and hmac.compare_digest(cookie, self._signed(claim))):
            return None
        expires, _, id = claim.partition(".")
        if int(expires) <= time.time():
            return None
        return _principal(await self._logs.read(tokens.get(id))) if id else THE_OWNER

    def _signed(self, claim: str) -> str:
        return f"{claim}.{hmac.new(self._owner_hash.encode(), claim.encode(), 'sha256').hexdigest()}"


def _principal(token: Token | None) -> Principal | None:
    return Principal(token.account, token.report_only, token.device, token.id) if token else None


def token_path() -> Path:
    return settings.home() / "token"


def owner_token() -> str:
    """`TREADLE_TOKEN`, or the one in the file, which is made at first start."""
    if given := os.environ.get("TREADLE_TOKEN", "").strip():
        return given
    path = token_path()
    try:
        if not path.exists():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile("w", dir=path.parent) as file, contextlib.suppress(FileExistsError):
                print(_new_secret(), file=file, flush=True)
                os.fsync(file.fileno())
                os.link(file.name, path)  # whole and private from the start, and of two servers one wins
        if path.stat().st_mode & 0o077:
            path.chmod(0o600)
        token = path.read_text("utf-8-sig").strip()
    except (OSError, ValueError) as error:
        raise TreadleError("bad_setting", f"cannot use the owner's token in {path}: {error}") from None
    if not token:
        raise TreadleError("bad_setting", f"{path} is empty; delete it, and a new token is made")
    return token


async def add_token(logs: Logs, account: str, *, report_only: bool, device: bool) -> tuple[Token, str]:
    if not re.fullmatch(ACCOUNT_NAME, account):
        raise TreadleError("bad_input", f"an account's name is 1 to 64 letters, digits and ._@-, not {account!r}")
    hash = _hash(secret := _new_secret())
    token = Token(hash[:_ID_LENGTH], hash, account, report_only, device or account == OWNER, time.time())
    await logs.write(tokens.add, token)
    return token, secret


async def revoke(logs: Logs, id_or_account: str) -> list[Token]:
    if not (re.fullmatch(ACCOUNT_NAME, id_or_account) and (gone := await logs.write(tokens.remove, id_or_account))):
        raise NotFoundError("token_not_found", f"no token has the id or account {id_or_account!r}")
    return gone


def _new_secret() -> str:
    return f"trd_{secrets.token_urlsafe(32)}"


def _hash(secret: str) -> str:
    """A token is random and long, so a fast hash is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
