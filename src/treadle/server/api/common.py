"""What many routes take."""

from typing import Annotated

from fastapi import Depends, Query, Request

from treadle.host.session import Session


async def _session(request: Request) -> Session:
    state = request.scope["state"]
    state["thread"] = request.path_params.get("id")  # an answer that is kept for a retry is erased with its thread
    return Session(request.app.state.host, state["who"], state.get("request_id"))


As = Annotated[Session, Depends(_session)]
Branch = Annotated[str, Query(min_length=1, max_length=256)]
Limit = Annotated[int, Query(ge=1, le=1000)]
Cursor = Annotated[str | None, Query(max_length=256, description="The `next` of the page before.")]
