"""Errors as RFC 9457 problem documents."""

import json
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from treadle.core.errors import NotFoundError, StoreError, TreadleError
from treadle.core.lifecycle import InvalidMoveError, by_people

MEDIA_TYPE = "application/problem+json"
_STATUS = {
    401: ("unauthorized",),
    403: ("forbidden", "foreign_host", "foreign_origin"),
    409: (
        "invalid_move",
        "not_pending",
        "already_answered",
        "is_member",
        "no_runner",
        "other_runner",
        "other_device",
        "no_mirror",
        "no_repository",
        "no_branch",
        "runner_failed",
        "git_failed",
    ),
    413: ("too_large",),
    429: ("too_many_streams", "too_many_runs", "queue_full"),
    503: ("shutting_down",),
}
_HEADERS = {401: {"www-authenticate": "Bearer"}, 429: {"retry-after": "1"}, 503: {"retry-after": "1"}}


def problem(status: int, code: str, detail: str, headers: Mapping[str, str] | None = None, **more: Any) -> Response:
    body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status, "code": code, "detail": detail}
    return Response(json.dumps(body | more), status, headers or _HEADERS.get(status), MEDIA_TYPE)


def response_for(error: Exception) -> Response:
    match error:
        case RequestValidationError():
            found = [{"field": _field(each), "message": _message(each)} for each in error.errors()[:20]]
            detail = "; ".join(f"{each['field']}: {each['message']}" for each in found)
            return problem(422, "bad_input", detail, errors=found)
        case HTTPException():
            code = "bad_input" if error.status_code == 400 else HTTPStatus(error.status_code).name.lower()
            return problem(error.status_code, code, error.detail, error.headers)
        case InvalidMoveError():
            return problem(409, error.code, error.message, state=error.state, allowed=by_people(error.allowed))
        case TreadleError():
            usual = 404 if isinstance(error, NotFoundError) else 503 if isinstance(error, StoreError) else 422
            status = next((status for status, codes in _STATUS.items() if error.code in codes), usual)
            return problem(status, error.code, error.message)
    return problem(500, "internal_error", "the server has failed, and its log says why")


def _message(error: Mapping[str, Any]) -> str:
    if error["type"] == "json_invalid":
        return f"it is not JSON ({error['ctx']['error']}, at character {error['loc'][-1]})"
    if isinstance(error["input"], bytes):  # FastAPI has not parsed it
        return "it must be JSON, sent with `Content-Type: application/json`"
    return str(error["msg"])


def _field(error: Mapping[str, Any]) -> str:
    where, *path = error["loc"]
    return str(where) if error["type"] == "json_invalid" or not path else ".".join(map(str, path))[:200]
