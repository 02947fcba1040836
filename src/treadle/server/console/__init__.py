"""The console. Pages are drawn here, and kept up to date over one stream. Whatever a person does goes to the API."""

from fastapi import FastAPI

from treadle.server.console import parts, routes
from treadle.server.console.signing_in import door

__all__ = ["door", "install"]


def install(api: FastAPI) -> None:
    for router in (routes.router, parts.router):
        api.include_router(router, include_in_schema=False)
