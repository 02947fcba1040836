import contextlib
import json
from pathlib import Path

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

        # Treadle chooses a thread's id, so its caller keeps that, as the peers' callers keep the ids that they chose.
        kept, ids = Path(f"{path}.id"), {}

        async def turn(thread, number, text):
            result = await agent.run(text, thread=kept.read_text() if number else None)
            assert result.output == "Done."
            ids[thread] = result.thread.id

        yield turn
        if "://" not in path:
            kept.write_text(ids["thread-0"])
