"""The host API and the MCP endpoint. They translate and authorise, and have no rules of their own."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from treadle.server.app import App, create_app
else:

    def __getattr__(name: str) -> object:  # `treadle mcp` should not wait for FastAPI
        if name in __all__:
            from treadle.server import app

            return getattr(app, name)
        raise AttributeError(f"module 'treadle.server' has no attribute {name!r}")


__all__ = ["App", "create_app"]
