"""What a thread spends, and the bounds on it."""

import math
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, astuple

from treadle.core.errors import TreadleError


class Tokens(Struct, frozen=True, omit_defaults=True, gc=False):
    """The tokens of one model request. `input` includes those read from and written to the cache."""

    input: int = 0
    output: int = 0
    cached: int = 0
    cache_write: int = 0
    estimated: bool = False  # the provider reported no usage


class Spend(Struct, gc=False):
    """Running totals, in the order of the store's columns."""

    model_requests: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    cache_write_tokens: int = 0
    cost_usd: float = 0.0
    unpriced_requests: int = 0
    seconds: float = 0.0

    @property
    def tokens(self) -> int:
        return self.input_tokens + self.output_tokens

    @property
    def known_cost(self) -> float | None:
        return None if self.unpriced_requests else self.cost_usd

    def __add__(self, other: "Spend") -> "Spend":
        return Spend(*[a + b for a, b in zip(astuple(self), astuple(other), strict=True)])

    def charge(self, tokens: Tokens, cost_usd: float | None) -> None:
        self.input_tokens += tokens.input
        self.output_tokens += tokens.output
        self.cached_tokens += tokens.cached
        self.cache_write_tokens += tokens.cache_write
        if cost_usd is None:
            self.unpriced_requests += 1
        else:
            self.cost_usd += cost_usd


class ContextUse(Struct, frozen=True):
    """The tokens of the latest request with its reply, and the model's window where that is known."""

    used: int = 0
    size: int | None = None

    @property
    def fraction(self) -> float | None:
        return self.used / self.size if self.size else None


class Usage(Struct, frozen=True):
    """A thread's spend over all its branches. `cost_usd` is None if any request had no known price."""

    model_requests: int
    input_tokens: int
    output_tokens: int
    cached_tokens: int
    cache_write_tokens: int
    cost_usd: float | None
    seconds: float
    context: ContextUse

    @classmethod
    def of(cls, spend: Spend, context: ContextUse) -> "Usage":
        return cls(
            spend.model_requests,
            spend.input_tokens,
            spend.output_tokens,
            spend.cached_tokens,
            spend.cache_write_tokens,
            spend.known_cost,
            spend.seconds,
            context,
        )


Limit = Literal["model_requests", "tokens", "cost_usd", "seconds"]
LIMITS: tuple[Limit, ...] = ("model_requests", "tokens", "cost_usd", "seconds")


class ReachedLimit(Struct, frozen=True):
    """Which limit stopped a run, and whose it is."""

    limit: Limit
    value: int | float
    used: int | float
    scope: Literal["own", "ancestor"]
    thread_id: str


class Budget(Struct, frozen=True, kw_only=True, omit_defaults=True, repr_omit_defaults=True):
    """Bounds on a thread's whole life, checked before each model request. Parked time is free."""

    tokens: int | float | None = None
    cost_usd: int | float | None = None
    model_requests: int | float | None = None
    seconds: int | float | None = None

    def __post_init__(self) -> None:
        for limit in LIMITS:
            value = getattr(self, limit)
            if value is not None and not (type(value) in (int, float) and 0 <= value < math.inf):
                raise TreadleError("bad_input", f"a budget's {limit} is None or a number from 0 up, not {value!r}")

    def reached(self, spend: Spend, thread_id: str, *, own: bool) -> ReachedLimit | None:
        for limit in LIMITS:
            value, used = getattr(self, limit), getattr(spend, limit)
            if value is not None and used >= value:
                return ReachedLimit(limit, value, used, "own" if own else "ancestor", thread_id)
        return None


def with_limits(budget: Budget | None, limits: Mapping[str, float | None]) -> Budget:
    """The others stay as they are."""
    return Budget(**{**asdict(budget or Budget()), **limits})
