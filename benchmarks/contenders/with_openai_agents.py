import contextlib
import json

import agents
import openai
import workload
from openai.types import responses


class InProcess(agents.Model):
    async def get_response(self, system_instructions, input, *args, **options):
        id, last = workload.new_call_id(), input[-1]
        if arguments := workload.next_arguments(last["output" if "output" in last else "content"], len(input)):
            fields = {"name": "step", "call_id": id, "arguments": json.dumps(arguments)}
            reply = responses.ResponseFunctionToolCall(type="function_call", **fields)
        else:
            content = [responses.ResponseOutputText(type="output_text", text="Done.", annotations=[])]
            fields = {"id": id, "role": "assistant", "status": "completed", "content": content}
            reply = responses.ResponseOutputMessage(type="message", **fields)
        return agents.ModelResponse([reply], agents.Usage(), None)

    def stream_response(self, *args, **options):
        raise NotImplementedError("the benchmark does not stream this contender")


@contextlib.contextmanager
def start(path, url, variant):
    model = agents.OpenAIChatCompletionsModel("gpt-4o", openai.AsyncOpenAI()) if url else InProcess()
    agent = agents.Agent("bench", model=model, tools=[agents.function_tool(workload.async_step, name_override="step")])

    async def turn(thread, number, text):
        session = agents.SQLiteSession(thread, path)
        await agents.Runner.run(agent, text, max_turns=10**6, session=session)
        session.close()

    yield turn
