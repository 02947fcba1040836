"""A run's output: the text of its last reply, parsed into the agent's type."""

import json
import re
from typing import Any

from pydantic import PydanticUserError, TypeAdapter

from treadle.core.errors import TreadleError


class Output:
    """The schema goes into the instructions, which works with every provider and puts no limit on the type."""

    def __init__(self, kind: Any) -> None:
        self._adapter: TypeAdapter[Any] | None = None
        self.instructions = ""
        if isinstance(kind, dict):  # pydantic would take it for a schema of its own
            raise TreadleError("bad_agent", "output is a type, such as a dataclass or a TypedDict, not a JSON schema")
        if kind is not str:
            try:
                self._adapter = TypeAdapter(kind)
                schema = json.dumps(self._adapter.json_schema(), ensure_ascii=False)
            except PydanticUserError as error:
                raise TreadleError("bad_agent", f"output has no JSON form: {error.message.splitlines()[0]}") from error
            self.instructions = f"Give your final answer as JSON and nothing else. It must match this schema:\n{schema}"

    def parse(self, text: str) -> Any:
        return text if self._adapter is None else self._adapter.validate_json(unfenced(text))


def unfenced(text: str) -> str:
    """Models put fences round JSON whatever they are told."""
    text = text.strip()
    return re.sub(r"(?i)^json", "", text.strip("`")) if text.startswith("```") and text.endswith("```") else text
