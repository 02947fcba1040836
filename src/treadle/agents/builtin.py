"""The tools that the runtime itself provides."""

from typing import Annotated

from pydantic import Field

from treadle.agents.tools import Tool, ToolContext, tool
from treadle.core.errors import TreadleError
from treadle.core.events import ToolFinished
from treadle.core.history import READ_ON, excerpt


@tool
def ask_user(question: str, choices: list[str] | None = None) -> str:
    """Ask the user a question, and wait for the answer.

    Args:
        question: What you need to know.
        choices: Answers to offer. The user may give another.
    """
    raise TreadleError("bad_tool", "ask_user is answered by a person; put it among an agent's tools")


async def _read_on(context: ToolContext, call_id: str, offset: Annotated[int, Field(ge=0)]) -> str:
    """Read more of a tool result that was shortened."""
    branch = await context.thread._open()
    found = await branch.latest(lambda data: type(data) is ToolFinished and data.call_id == call_id, branch.state.seq)
    if found is None or not isinstance(found.data, ToolFinished):
        raise LookupError(f"there is no result of a call {call_id}")
    return excerpt(found.data, offset)


read_result = Tool(_read_on, idempotent=True, name=READ_ON)
_ = read_result.spec  # pydantic's first schema takes 20 ms: better at import than on an event loop
