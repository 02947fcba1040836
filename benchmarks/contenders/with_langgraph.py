"""LangGraph as `create_agent` makes it; and tuned, with a delta channel and a graph of two nodes."""

import asyncio
import contextlib
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Annotated, TypedDict

import workload
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.outputs import ChatGeneration, ChatResult
from langgraph.channels.delta import DeltaChannel
from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.graph import StateGraph
from langgraph.graph.message import _messages_delta_reducer
from langgraph.prebuilt import ToolNode, tools_condition


class InProcess(BaseChatModel):
    _llm_type = "in-process"

    def bind_tools(self, tools, **options):
        return self

    def _generate(self, messages, stop=None, run_manager=None, **options):
        reply = AIMessage("Done.")
        if arguments := workload.next_arguments(messages[-1].content, len(messages)):
            reply = AIMessage("", tool_calls=[{"id": workload.new_call_id(), "name": "step", "args": arguments}])
        return ChatResult(generations=[ChatGeneration(message=reply)])


class Deltas(TypedDict):
    messages: Annotated[list, DeltaChannel(_messages_delta_reducer)]


def build(model, saver, variant):
    if variant != "graph":
        from langchain.agents import create_agent

        return create_agent(model, [workload.step], checkpointer=saver, state_schema=Deltas if variant else None)
    bound, builder = model.bind_tools([workload.step]), StateGraph(Deltas)
    builder.add_node("ask", lambda state: {"messages": [bound.invoke(state["messages"])]})
    builder.add_node("tools", ToolNode([workload.step]))
    builder.set_entry_point("ask")
    builder.add_conditional_edges("ask", tools_condition)
    builder.add_edge("tools", "ask")
    return builder.compile(saver)


def imports(variant):
    return [] if variant == "graph" else ["langchain.agents"]


@contextlib.contextmanager
def start(path, url, variant):
    model = InProcess()
    if url:
        from langchain_openai import ChatOpenAI

        model = ChatOpenAI(model="gpt-4o", use_responses_api=False)
    kind = SqliteSaver
    if "://" in path:
        from langgraph.checkpoint.postgres import PostgresSaver as kind
    with kind.from_conn_string(path) as saver, ThreadPoolExecutor(200) as pool:
        saver.setup()
        graph = build(model, saver, variant)

        async def turn(thread, number, text):
            config = {"recursion_limit": 10**6, "configurable": {"thread_id": thread}}
            invoke = partial(graph.invoke, {"messages": [HumanMessage(text)]}, config, durability="sync")
            await asyncio.get_running_loop().run_in_executor(pool, invoke)

        yield turn
