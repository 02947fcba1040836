"""Exceptions. They mean misuse or a broken store: what can happen in normal operation is a result."""


class TreadleError(Exception):
    """A request that Treadle refused. `code` is stable; `message` gives the facts and a remedy."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


class NotFoundError(TreadleError):
    """There is no such thread or branch."""


class StoreError(TreadleError):
    """The store cannot be opened, read or written. What was acknowledged before is intact."""
