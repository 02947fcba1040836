"""pydantic-ai under DBOS in WAL mode, its faster one. It has no threads, so a turn reads earlier turns' results."""

import contextlib
import sqlite3

import pydantic_ai as ai
import workload
from dbos import DBOS, SetWorkflowID
from pydantic_ai.durable_exec.dbos import DBOSDurability
from pydantic_ai.models.function import FunctionModel


async def respond(messages, info):
    arguments = workload.next_arguments(messages[-1].parts[-1].content, len(messages))
    part = ai.ToolCallPart("step", arguments, workload.new_call_id()) if arguments else ai.TextPart("Done.")
    return ai.ModelResponse([part], usage=ai.RequestUsage(input_tokens=10, output_tokens=5))  # else it counts them


@contextlib.contextmanager
def start(path, url, variant):
    if "://" not in path:
        with contextlib.closing(sqlite3.connect(path)) as db:
            db.execute("PRAGMA journal_mode = WAL")
        path = f"sqlite:///{path}"
    DBOS(config={"name": "bench", "log_level": "ERROR", "system_database_url": path})
    step = ai.Tool(DBOS.step()(workload.async_step), name="step")
    agent = ai.Agent(FunctionModel(respond), name="bench", tools=[step], capabilities=[DBOSDurability()])

    @DBOS.workflow()
    async def answer(text, past):
        result = await agent.run(text, message_history=past, usage_limits=ai.UsageLimits(request_limit=None))
        return result.new_messages()

    async def turn(thread, number, text):
        earlier = [await DBOS.retrieve_workflow_async(f"{thread}/{n}") for n in range(number)]
        past = [message for handle in earlier for message in await handle.get_result()]
        with SetWorkflowID(f"{thread}/{number}"):
            await answer(text, past)

    DBOS.launch()
    yield turn
    DBOS.destroy()
