"""The door. This server starts programs on its user's machine, so it is closed by default, on loopback too."""

import contextlib
from collections.abc import Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers, QueryParams
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import Message, Receive, Scope

from treadle.core.errors import TreadleError
from treadle.host.accounts import COOKIE_SECONDS, Accounts, Principal
from treadle.server.limits import BODY_LIMITS, MAX_BODY

LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Guard:
    def __init__(self, accounts: Accounts, hosts: Collection[str]) -> None:
        self._accounts = accounts
        self._hosts = {*LOOPBACK, *(_name_of(host) or host.lower() for host in hosts)}

    def check_source(self, scope: Scope, headers: Headers) -> None:
        """A page elsewhere can reach a port on loopback, also under a name of its own that it points there."""
        host, own_address = headers.get("host", ""), (scope.get("server") or [""])[0]
        if not (name := _name_of(host)) or (name not in self._hosts and name != own_address):
            raise TreadleError(
                "foreign_host", "this server is not known by that name; `hosts` in treadle.toml adds one"
            )
        if (origin := headers.get("origin")) is not None and origin.lower().partition("://")[2] != host.lower():
            raise TreadleError("foreign_origin", "requests from the pages of other sites are refused")

    async def identify(self, scope: Scope, headers: Headers, path: str) -> Principal:
        scheme, _, token = headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            who = await self._accounts.by_token(token.strip())
        else:
            who = await self._accounts.by_cookie(Request(scope).cookies.get(_cookie_name(scope), ""))
        if who is None:
            raise TreadleError("unauthorized", "send a valid token, as `Authorization: Bearer TOKEN`")
        if who.report_only and path != "/mcp":
            raise TreadleError("forbidden", "this token is only for reporting, at /mcp")
        return who

    async def sign_in(self, scope: Scope, receive: Receive, headers: Headers) -> Response:
        """With the code of a link, or with a token from the form."""
        root = scope.get("root_path", "")
        if scope["method"] == "POST":
            form = QueryParams((await read_body(scope, receive, headers, "/login"))[0])
            if (who := await self._accounts.by_token(form.get("token", "").strip())) is None or who.report_only:
                raise TreadleError("unauthorized", "that is no token with which a person can sign in here")
            cookie: str | None = self._accounts.cookie_for(who)
        else:
            cookie = self._accounts.redeem(Request(scope).query_params.get("code", ""))
        if cookie is None:
            raise TreadleError("unauthorized", "this link has been used or has expired; each start prints a new one")
        response = RedirectResponse(f"{root}/", 303, {"cache-control": "no-store", "referrer-policy": "no-referrer"})
        secure = scope["scheme"] == "https"
        response.set_cookie(
            _cookie_name(scope),
            cookie,
            COOKIE_SECONDS,
            path=root or "/",
            secure=secure,
            httponly=True,
            samesite="strict",
        )
        return response


async def read_body(scope: Scope, receive: Receive, headers: Headers, path: str) -> tuple[bytes, Receive]:
    """The whole body, and a way for the route to receive it again."""
    limit, chunks, size = BODY_LIMITS.get(path, MAX_BODY), [], 0
    refusal = TreadleError("too_large", f"the body is larger than {limit // 2**20} MB")
    if (declared := headers.get("content-length", "")).isdecimal() and int(declared[:30]) > limit:
        raise refusal
    async for chunk in Request(scope, receive).stream():
        if (size := size + len(chunk)) > limit:
            raise refusal
        chunks.append(chunk)
    body = b"".join(chunks)
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def again() -> Message:
        return unread.pop() if unread else await receive()

    return body, again


def _name_of(host: str) -> str | None:
    with contextlib.suppress(ValueError):
        parts = urlsplit(f"//{host}")
        return parts.hostname if parts.netloc == host and "@" not in host else None
    return None


def _cookie_name(scope: Scope) -> str:
    """A browser shares cookies between the ports of a host."""
    return f"treadle_{(scope.get('server') or ('', 0))[1]}"
