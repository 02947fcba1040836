"""What tokens cost."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from treadle.core.usage import Tokens

if TYPE_CHECKING:
    from genai_prices.types import ModelInfo


@dataclass(frozen=True)
class Price:
    """US dollars for a million tokens. A cache rate that is left out is the input rate."""

    input: float
    output: float
    cached: float | None = None
    cache_write: float | None = None

    def cost(self, tokens: Tokens) -> float:
        return (
            (tokens.input - tokens.cached - tokens.cache_write) * self.input
            + tokens.output * self.output
            + tokens.cached * (self.input if self.cached is None else self.cached)
            + tokens.cache_write * (self.input if self.cache_write is None else self.cache_write)
        ) / 1e6


class Listing:
    """A model's entry in genai-prices. That library's own arithmetic takes as long as a whole step."""

    def __init__(self, info: "ModelInfo", context: dict[str, str], ttl: str | None) -> None:
        self.window = info.context_window
        self._info = info
        self._context = context
        self._ttl = ttl
        self._keys = ("input_mtok", "output_mtok", "cache_read_mtok", f"cache_write{'_1h' * (ttl == '1h')}_mtok")

    def price(self, input_tokens: int) -> Price | None:
        """Today's rates for a request of this size."""
        listed = vars(self._info.get_prices(datetime.now(UTC), self._context))
        input, output, cached, cache_write = (_rate(listed.get(key), input_tokens) for key in self._keys)
        if self._ttl == "12h" and input and cache_write:  # OpenAI's rate, which the library only mentions
            cache_write = 2 * input
        return None if input is None or output is None else Price(input, output, cached, cache_write)


def _rate(listed: Any, input_tokens: int) -> float | None:
    if not hasattr(listed, "tiers"):
        return None if listed is None else float(listed)
    # Past a tier's start, all of the request's tokens pay that tier's rate.
    return float(next((tier.price for tier in reversed(listed.tiers) if input_tokens > tier.start), listed.base))


def look_up(name: str, url: str, maker: str, settings: dict[str, Any]) -> Listing | None:
    """Find a model by the host that serves it. A host that is not listed is taken for a proxy of the API's maker."""
    from genai_prices.data_snapshot import get_snapshot

    snapshot = get_snapshot()
    try:
        try:
            host = snapshot.find_provider(None, None, url)
        except LookupError:
            host = snapshot.find_provider(None, maker, None)
        _, info = snapshot.find_provider_model(name, host, None, None)
    except LookupError:
        return None
    context: dict[str, str] = {key: settings[key] for key in ("service_tier", "speed") if key in settings}
    cache = settings.get("cache_control") or settings.get("prompt_cache_options") or {}
    return Listing(info, context, cache.get("ttl"))
