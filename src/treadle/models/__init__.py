"""Models: the three provider APIs, and the interface for one's own. No SDK is imported before its first use."""

from collections.abc import Sequence

from treadle.core.errors import TreadleError
from treadle.models.anthropic import AnthropicModel
from treadle.models.base import Model, ModelError, Reply, Request, ToolSpec
from treadle.models.chat import OpenAIChatModel
from treadle.models.fallback import FallbackModel
from treadle.models.prices import Price
from treadle.models.provider import ProviderModel
from treadle.models.responses import OpenAIModel

__all__ = [
    "AnthropicModel",
    "FallbackModel",
    "Model",
    "ModelError",
    "OpenAIChatModel",
    "OpenAIModel",
    "Price",
    "Reply",
    "Request",
    "ToolSpec",
    "model_named",
]

_APIS: dict[str, type[ProviderModel]] = {api.api: api for api in (AnthropicModel, OpenAIModel, OpenAIChatModel)}


def model_named(name: str | Model | Sequence[str | Model]) -> Model:
    """The model for `provider:name`. A list is a first choice and its fallbacks."""
    if isinstance(name, Model):
        return name
    if isinstance(name, list | tuple):
        return FallbackModel(*map(model_named, name))
    api, _, model = str(name).strip().partition(":")
    if api not in _APIS or not model:
        raise TreadleError(
            "bad_model", f"a model is PROVIDER:NAME, with {' or '.join(_APIS)} as provider, not {name!r}"
        )
    return _APIS[api](model)
