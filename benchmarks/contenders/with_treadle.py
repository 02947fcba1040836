import contextlib
import json

import workload

from treadle import Agent, Store, ToolCall, events, tool
from treadle.testing import FunctionModel


def respond(request):
    last = request.messages[-1]
    text = last.content if isinstance(last, events.ToolFinished) else last.text
    arguments = workload.next_arguments(text, len(request.messages))
    return ToolCall(workload.new_call_id(), "step", json.dumps(arguments)) if arguments else "Done."


@contextlib.contextmanager
def start(path, url, variant):
    with Store(path) as store:
        model = "openai-chat:gpt-4o" if url else FunctionModel(respond)
        step = tool(workload.step if variant == "sync" else workload.async_step, name="step")
        agent = Agent("bench", model=model, tools=[step], max_turns=10**6, store=store)

        async def turn(thread, number, text):
            latest = (await store.threads(limit=1))[0].id if number else None  # Treadle chooses the ids
            result = await agent.run(text, thread=latest)
            assert result.output == "Done."

        yield turn
