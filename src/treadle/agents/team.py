"""The tools by which a model delegates and hands off. The planner acts on their calls; none is ever invoked."""

from abc import ABC, abstractmethod
from typing import Any

from treadle.agents.setup import Setup
from treadle.agents.tools import BaseTool, Tool
from treadle.core import events as ev
from treadle.models.base import ToolSpec
from treadle.store.branch import Branch


def _delegate(task: str, background: bool = False, member: str | None = None) -> None:
    """
    Args:
        task: All that it needs to know: it does not see this conversation.
        background: Return at once, and get its report as a message later. End your turn to wait for reports.
        member: The id of a member that has reported, to continue it with what it already knows.
    """


def _transfer(note: str = "") -> None:
    """
    Args:
        note: For the agent that takes over. It sees this conversation too.
    """


_DELEGATE, _TRANSFER = Tool(_delegate), Tool(_transfer)


UNPRICED = "{} does not report what it costs, so a cost budget cannot hold; bound its tokens"


class Outsider(ABC):
    """A member that another driver runs."""

    name: str
    description: str

    @property
    @abstractmethod
    def priced(self) -> bool:
        """False if what it costs will not be known."""

    @abstractmethod
    async def work(
        self, setup: Setup, lead: Branch, holder: str, task: ev.MemberStarted, request_id: str
    ) -> tuple[ev.RunEnded, ev.MemberChanged]:
        """Until it has ended its task or waits on a person, as `launch` does. Safe to do again after a crash."""


class TeamTool(BaseTool):
    def __init__(self, agent: str, description: str, *, handoff: bool) -> None:
        self.agent = agent
        self.handoff = handoff
        self.name = f"transfer_to_{agent}" if handoff else agent
        self._shape: BaseTool = _TRANSFER if handoff else _DELEGATE
        what = "Hand this conversation over to" if handoff else "Give a task to a member of your team:"
        self._description = f"{what} the agent {agent}. {description}".strip()
        self.check_name()

    @property
    def spec(self) -> ToolSpec:
        return ToolSpec(self.name, self._description, self._shape.spec.parameters)

    def parse(self, arguments: str) -> dict[str, Any]:
        return self._shape.parse(arguments)
