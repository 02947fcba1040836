"""Models that stand in for one another."""

import time

from treadle.core.errors import TreadleError
from treadle.core.history import FILE_REJECTED
from treadle.models.base import Model, ModelError, Reply, Request
from treadle.models.prices import Price

REST_SECONDS = 30.0


class FallbackModel(Model):
    """Asks each model in turn while they are unavailable. One that has just failed is asked last for a while."""

    def __init__(self, *models: Model) -> None:
        if not models:
            raise TreadleError("bad_model", "the list of models is empty")
        self.models = models
        self.name = " or ".join(model.name for model in models)
        self._resting: dict[int, float] = {}  # until when, by place in the list

    def price(self, input_tokens: int) -> Price | None:
        """A request is charged by the model that answers. This says whether all have a price."""
        prices = [model.price(input_tokens) for model in self.models]
        return None if None in prices else prices[0]

    @property
    def window(self) -> int | None:
        return self.models[0].window  # one with less room says so when it is asked

    async def reply(self, request: Request) -> Reply:
        now, problems, retryable, rejections = time.monotonic(), [], False, list[ModelError]()
        for place in sorted(range(len(self.models)), key=lambda place: max(self._resting.get(place, 0), now)):
            model = request.progress.model = self.models[place]
            began: list[str] = []

            def emit(text: str, began: list[str] = began) -> None:
                began.append(text)
                request.emit(text)

            try:
                return await model.reply(request.replace(emit=emit))
            except ModelError as error:
                if error.code == FILE_REJECTED and not (began or request.progress.tokens):  # another may take it
                    rejections.append(error)
                    continue
                if error.code != "model_unavailable":
                    raise
                self._resting[place] = time.monotonic() + REST_SECONDS
                if began or request.progress.tokens:  # the run must log this attempt before another is made
                    raise ModelError(str(error), retryable=True) from error
                problems.append(f"{model.name}: {error}")
                retryable |= error.retryable
        if not problems:
            raise rejections[-1]
        request.progress.model = None
        problems += ["the others do not take a file in it"] * bool(rejections)
        raise ModelError("; ".join(problems), retryable=retryable)
