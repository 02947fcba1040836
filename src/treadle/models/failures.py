"""What a provider's error means for a run: to ask again, to make room, or to stop."""

from typing import Any

from treadle.models.base import ModelError

_OVERFLOW = (
    "prompt is too long",  # Anthropic
    "exceed context limit",
    "many-image requests",  # images that passed one by one, so a summary that drops the older ones mends it
    "too much media",
    "too many images",
    "context_length_exceeded",  # OpenAI
    "exceeds the context window",
    "maximum context length",  # vLLM, OpenRouter
    "context length is only",
    "maximum model length",
    "exceed_context_size_error",  # llama.cpp
    "exceeded max context length",  # Ollama
    "exceeds the maximum number of tokens",  # Gemini
)
# Anthropic and OpenAI answer 429 also when the account may spend no more.
_NO_CREDIT = ("insufficient_quota", "credit_balance_exhausted", "spend_limit", "usage_limit_exceeded")
_PERMANENT = ("invalid", "authentication", "permission", "billing", "not_found", "policy", "image", "residency")


def failure(status: int, body: Any) -> ModelError:
    """An HTTP error, which the SDK has retried if that was worth it."""
    return _failure(f"HTTP {status}", status, body)


def failure_in_stream(body: Any) -> ModelError:
    """An error that came after the status line, so that the SDK did not retry it."""
    detail = _detail(body)
    status = detail.get("code")  # OpenRouter, vLLM and llama.cpp give the status that they would have sent
    if not (isinstance(status, int) and 400 <= status < 600):
        kind = f"{detail.get('type')} {status}"
        status = 400 if any(word in kind for word in _PERMANENT) else 500
    error = _failure("error in the reply", status, body)
    error.retryable = error.code == "model_unavailable"
    return error


def refused(explanation: object) -> ModelError:
    return ModelError(f"the model refused: {explanation or 'no reason was given'!s:.2000}", code="model_rejected")


def abandoned(reason: object) -> ModelError:
    return ModelError(f"the server gave up on the reply ({reason!s:.200})", retryable=True)


def too_large(limit: str) -> ModelError:
    return ModelError(f"the reply has more than {limit}", code="model_rejected")


def _failure(what: str, status: int, body: Any) -> ModelError:
    detail, whole = _detail(body), str(body).lower()
    message = str(detail.get("message") or body or "no reason was given")
    if isinstance(metadata := detail.get("metadata"), dict) and metadata.get("raw"):
        message += f": {metadata['raw']}"  # OpenRouter's own message says only that its provider failed
    if status == 413 or any(phrase in whole for phrase in _OVERFLOW):
        code = "context_overflow"
    elif (status in (408, 409, 429) or status >= 500) and not any(word in whole for word in _NO_CREDIT):
        code = "model_unavailable"
    else:
        code = "model_rejected"
    return ModelError(f"{what}: {message:.2000}", code=code)


def _detail(body: Any) -> dict[str, Any]:
    body = body[0] if isinstance(body, list) and body else body  # as Gemini sends it
    inner = body.get("error") or body if isinstance(body, dict) else body
    return inner if isinstance(inner, dict) else {"message": inner}
