"""The host API."""

from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from treadle.core.errors import StoreError, TreadleError
from treadle.core.events import OWNER
from treadle.dispatch.metrics import Metrics
from treadle.host.host import Host
from treadle.server import problems
from treadle.server.api import handoffs, nodes, runners, schemas, streams, threads
from treadle.server.api.common import As
from treadle.server.idempotency import MAX_KEY
from treadle.server.limits import Streams

_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "description": "The same key again gives the first answer, and changes nothing.",
    "schema": {"type": "string", "minLength": 1, "maxLength": MAX_KEY},
}


class Api(FastAPI):
    def openapi(self) -> dict[str, Any]:
        """With what is done before a request reaches its route."""
        if self.openapi_schema is None:
            document = super().openapi()
            document["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
            for path, operations in document["paths"].items():
                for method, operation in operations.items():
                    operation["security"] = [] if path == "/healthz" else [{"token": []}]
                    content = {problems.MEDIA_TYPE: {"schema": {"$ref": "#/components/schemas/Problem"}}}
                    operation["responses"]["default"] = {"description": "A problem.", "content": content}
                    if method == "post":
                        operation["parameters"] = [*operation.get("parameters", ()), _KEY]
        return super().openapi()


def create(host: Host, open_streams: Streams, lifespan: Callable[[Any], AbstractAsyncContextManager[None]]) -> FastAPI:
    api = Api(
        title="Treadle",
        version=version("treadle"),
        lifespan=lifespan,
        docs_url=None,  # those pages load their code from other sites
        redoc_url=None,
        responses={"default": {"model": schemas.Problem}},
        generate_unique_id_function=lambda route: route.name,
    )
    api.state.host, api.state.streams, api.state.frames = host, open_streams, streams.Frames(host)
    figures = Metrics(host.logs, host.dispatcher)
    for router in (threads.router, streams.router, nodes.router, handoffs.router, runners.router):
        api.include_router(router, prefix="/v1")

    @api.get("/healthz")
    async def health() -> schemas.Health:
        host.dispatcher.check_open()
        if host.logs.database.away:
            raise StoreError("store_unavailable", "the database does not answer")
        return schemas.Health(status="ok")

    @api.get("/metrics", include_in_schema=False)
    async def metrics(session: As) -> Response:
        if session.who.account != OWNER:
            raise TreadleError("forbidden", "metrics are of all accounts, so only the owner may read them")
        return Response(await figures.with_store(), media_type="text/plain; version=0.0.4")

    async def explain(_: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException) and isinstance(error.__cause__, ValueError | RecursionError):
            error.detail = f"the body cannot be read as JSON: {error.__cause__}"  # FastAPI leaves the cause out
        return problems.response_for(error)

    for kind in (TreadleError, RequestValidationError, HTTPException, Exception):
        api.add_exception_handler(kind, explain)
    return api
