"""The Python agents that `treadle serve` brings with it.

A server carries on any thread whose agent has the name of one of its own, so these have names that no script would use.
"""

from pathlib import Path
from typing import Any

from treadle import settings
from treadle.agents import Agent
from treadle.assistant import assistant, configured_model
from treadle.core import events as ev
from treadle.dispatch import demo
from treadle.runners.place import place_of
from treadle.store.records.workers import Skill
from treadle.store.store import Store
from treadle.store.thread import Thread

ASSISTANT, DEMO = NAMES = ev.ASSISTANT, demo.NAME


def agents(store: Store) -> list[Agent]:
    model = configured_model()
    return [*([assistant(Path(), model=model, store=store, name=ASSISTANT)] if model else []), demo.agent()]


def chosen(agent: str) -> ev.RunnerChosen:
    return ev.RunnerChosen(agent, device=settings.device() if agent == ASSISTANT else "")


def skill_of(agent: Agent[Any], *, begins: bool) -> Skill:
    needs_device = agent.name == ASSISTANT or bool(agent.outsiders())
    return Skill(begins, needs_device, bool(agent._output.instructions), agent.model.window, agent.budget)


async def in_place(agent: Agent[Any], thread: Thread) -> Agent[Any]:
    """The assistant works in each thread's own folder, as a coding CLI does."""
    if agent.name != ASSISTANT:
        return agent
    folder = await (await place_of(thread.store.logs, await thread.view())).prepare()
    return assistant(folder, model=agent.model, store=thread.store, name=ASSISTANT)
