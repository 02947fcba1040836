"""The events of one commit, while they are being decided."""

from collections.abc import Collection
from datetime import datetime

from treadle.core import events as ev
from treadle.core.state import State
from treadle.core.usage import Budget, Spend

# Events that can come in mid-run, and change what a list or a search shows.
_SHOWN = frozenset(
    [ev.ThreadRenamed, ev.BudgetSet, ev.UserMessage, ev.TaskReported, ev.ClientChanged, ev.CancelRequested]
)


class Change:
    """Events to append to a branch, with the state they lead to. They are written together or not at all."""

    __slots__ = ("at", "before", "bodies", "budget", "events", "new_ids", "old_ids", "shown", "spend", "state")

    def __init__(self, state: State, at: datetime) -> None:
        self.at = at
        self.before = state
        self.state = state.copy()
        self.events: list[ev.Event] = []
        self.bodies: list[bytes] = []
        self.spend = Spend()
        self.shown = False
        self.budget: Budget | None = None  # that it sets
        # Where a branch's conversation does not show all call ids of its tree, the store keeps them.
        self.new_ids: Collection[str] = ()  # the change is refused if one is taken
        self.old_ids: Collection[str] = ()

    def add(self, data: ev.EventData) -> None:
        event, body = ev.encode(ev.Event(self.state.seq + 1, self.at, data))
        self.state.apply(event.data)
        self.events.append(event)
        self.bodies.append(body)
        if type(data) is ev.ModelRequested:
            self.spend.model_requests += 1
            self.spend.seconds += data.seconds
        elif self.state.cli is not None and self._add_for_cli(data):
            pass
        elif type(data) is ev.ModelReplied or type(data) is ev.ModelFailed or type(data) is ev.Summarised:
            if data.tokens is not None:
                self.spend.charge(data.tokens, data.cost_usd)
        elif type(data) in _SHOWN:
            self.shown = True
            if type(data) is ev.BudgetSet:
                self.budget = data.budget
        elif type(data) is ev.RunEnded or type(data) is ev.RunStarted:
            self.spend.seconds += data.seconds

    def _add_for_cli(self, data: ev.EventData) -> bool:
        """Its own requests cannot be seen, so a turn counts as one."""
        match data:
            case ev.TurnStarted():
                self.spend.model_requests += 1
            case ev.TurnEnded():
                self.spend.seconds += data.seconds
            case ev.UsageReported():
                self.spend.charge(data.tokens, data.cost_usd)
            case ev.ModelReplied():
                self.shown |= bool(data.text)
            case _:
                return False
        self.shown |= isinstance(data, ev.TurnStarted | ev.TurnEnded)
        return True
