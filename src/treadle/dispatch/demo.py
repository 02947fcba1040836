"""An agent to try the console with. It follows a script, calls no model, and touches nothing."""

import asyncio
import re

from treadle.agents import Agent, ask_user, tool
from treadle.core import events as ev
from treadle.core.content import Reasoning
from treadle.models import Request
from treadle.testing import FunctionModel, Step, call

NAME = "treadle-demo"
WORD_SECONDS = 0.02

_OPENING = """\
I am the **scripted demo**. No model is behind me and my tools touch nothing, so whatever you write, I act out the \
same small job: a refund for a broken teapot.

The thread is real, though. Press `Esc` to stop me, open this page in a second window, or kill the server and start \
it again."""
_ENDING = """\
{outcome}

An agent of your own that asks before it acts is this short:

```python
from treadle import Agent, tool

@tool(approval=True)
def refund(order_id: str, cents: int) -> str:
    ...

support = Agent("support", model="anthropic:claude-sonnet-5-6", tools=[refund])
```

Serve it with `treadle serve --agent shop:support`. Or point at a message here, and fork from it to answer another way.\
"""


@tool(idempotent=True)
def find_order(order_id: str) -> dict[str, object]:
    """Look an order up."""
    return {"id": order_id, "item": "teapot", "cents": 2400}


@tool(approval=True)
def refund(order_id: str, cents: int) -> str:
    """Pretend to pay money back."""
    return f"Pretended to refund {cents} cents for order {order_id}."


async def _respond(request: Request) -> Step:
    last = request.messages[-1]
    if not isinstance(last, ev.ToolFinished):
        thought = Reasoning("The order comes first, since it says what was paid.")
        return [thought, await _type(request, _OPENING), call("find_order", order_id="17")]
    asked = next(m for m in reversed(request.messages) if isinstance(m, ev.ModelReplied)).calls[-1]
    match asked.name:
        case "find_order":
            return call("policy", task="Can a teapot that arrived broken be refunded?")
        case "policy":
            return call("ask_user", question="How much should go back?", choices=["All of it", "Half"])
        case "ask_user":
            said = await _type(request, "A refund needs your approval. You can edit it first.")
            return [said, call("refund", order_id="17", cents=1200 if last.content == "Half" else 2400)]
    outcome = "Nothing was refunded." if last.error else last.content
    return await _type(request, _ENDING.format(outcome=outcome))


async def _type(request: Request, text: str) -> str:
    for word in re.findall(r"\S+\s*", text):
        request.emit(word)
        await asyncio.sleep(WORD_SECONDS)
    return text


def agent() -> Agent:
    policy = Agent("policy", model=FunctionModel(lambda request: "Yes. Damage in transit is refunded within 30 days."))
    return Agent(NAME, model=FunctionModel(_respond), tools=[find_order, refund, ask_user], subagents=[policy])
