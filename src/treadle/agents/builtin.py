"""The tools that the runtime itself provides."""

from typing import Annotated

from pydantic import Field

from treadle.agents.tools import Tool, ToolContext, tool
from treadle.core.errors import TreadleError
from treadle.core.events import EventData, MemberReported, ToolFinished
from treadle.core.history import PIECE, READ_ON, excerpt
from treadle.store.branch import Branch


@tool
def ask_user(question: str, choices: list[str] | None = None) -> str:
    """Ask the user a question, and wait for the answer.

    Args:
        question: What you need to know.
        choices: Answers to offer. The user may give another.
    """
    raise TreadleError("bad_tool", "ask_user is answered by a person; put it among an agent's tools")


async def _read_on(
    context: ToolContext,
    call_id: str,
    offset: Annotated[int, Field(ge=0)],
    length: Annotated[int, Field(gt=0, le=PIECE)] = PIECE,
) -> str:
    """Read more of a tool result that was shortened."""

    def wanted(data: EventData) -> bool:
        reported = type(data) is MemberReported and data.call_id == call_id and bool(data.report)
        return reported or (type(data) is ToolFinished and data.call_id == call_id)

    branch: Branch | None = await context.thread.view()
    while branch is not None:
        match (found := await branch.latest(wanted, branch.state.seq)) and found.data:
            case ToolFinished(content=text) | MemberReported(report=text):
                return excerpt(call_id, text, offset, length)
        source = branch.row.ancestors[-1] if branch.row.ancestors else None  # it may have come with a handoff
        branch = await branch.relative(source.thread, source.branch) if source and not source.lead else None
    raise LookupError(f"there is no result of a call {call_id}")


read_result = Tool(_read_on, idempotent=True, name=READ_ON)
_ = read_result.spec  # pydantic's first schema takes 20 ms: better at import than on an event loop
