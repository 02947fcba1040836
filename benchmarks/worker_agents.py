"""The agents of `workers.py`. A message is the number of steps to take, or for `lead` of members to start."""

import asyncio
import json

import workload

from treadle import Agent, ToolCall, events, tool
from treadle.testing import FunctionModel, call


def respond(request):
    last = request.messages[-1]
    arguments = workload.next_arguments(last.content if isinstance(last, events.ToolFinished) else last.text, 0)
    workload.shown.clear()
    return ToolCall(workload.new_call_id(), "step", json.dumps(arguments)) if arguments else "Done."


async def respond_slowly(request):
    await asyncio.sleep(2)
    return respond(request)


def delegate(request):
    last = request.messages[-1]
    return "Done." if isinstance(last, events.ToolFinished) else [call("quick", task="5:")] * int(last.text)


step = tool(workload.async_step, name="step")
quick = Agent("quick", model=FunctionModel(respond), tools=[step], max_turns=10**6)
slow = Agent("slow", model=FunctionModel(respond_slowly), tools=[step], max_turns=10**6)
gated = Agent("gated", model=FunctionModel(respond), tools=[tool(workload.async_step, name="step", approval=True)])
lead = Agent("lead", model=FunctionModel(delegate), subagents=[quick])
