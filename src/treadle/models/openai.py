"""What OpenAI's two APIs have in common."""

from typing import Any, ClassVar

from treadle.core.usage import Tokens
from treadle.models.base import ModelError, Request
from treadle.models.provider import ProviderModel, tokens_from
from treadle.models.wire import Json, digest


class OpenAIBase(ProviderModel):
    package = "openai"
    options: ClassVar[Json] = {"security": {"bearer_auth": True}}  # never the admin key
    default_url = "https://api.openai.com/v1"

    @property
    def official(self) -> bool:
        return self.url.rstrip("/") == self.default_url

    def connect(self, http: Any) -> Any:
        from openai import AsyncOpenAI

        key = self.variable("API_KEY")
        if not key and self.official:
            raise ModelError("there is no key for OpenAI; set OPENAI_API_KEY", code="model_rejected")
        # A local server needs no key, but the SDK wants one.
        return AsyncOpenAI(api_key=key or "none", base_url=self.url, http_client=http)

    def cache_key(self, request: Request) -> str | None:
        """Caching is automatic; the key sends a thread's requests to one cache. Some other servers reject it."""
        return digest(request.thread_id) if self.official else None


def count(input: Any, output: Any, total: Any, details: Json | None) -> Tokens:
    details = details or {}
    if isinstance(input, int) and isinstance(total, int):  # Gemini counts thinking, which is paid for, only here
        output = max(output or 0, total - input)
    return tokens_from(input, output, details.get("cached_tokens"), details.get("cache_write_tokens"))
