"""The agents in the screenshot. Only their models are scripted."""

import asyncio
import os
from pathlib import Path

from treadle import Agent, Budget, ask_user, events, tool
from treadle.assistant import assistant
from treadle.core.content import Reasoning, Text
from treadle.core.usage import Tokens
from treadle.models import Price, Reply
from treadle.testing import FunctionModel, call

BEFORE = """\
def charge(order):
    key = uuid4()
    return gateway.charge(order.total, idempotency_key=key)
"""
AFTER = """\
def charge(order):
    key = f"order-{order.id}"  # the same for every retry
    return gateway.charge(order.total, idempotency_key=key)
"""
SCRIPTS = {
    "Stop charging twice": [
        [Reasoning("A retry is only safe if the gateway can tell that it is one."), call("search", text="idempotency")],
        [call("read_file", path="billing/charge.py")],
        [
            Text("Each attempt makes a **new** idempotency key, so the gateway takes a retry for a second charge."),
            call("edit_file", path="billing/charge.py", old=BEFORE, new=AFTER),
        ],
        [call("reviewer", task="Can two orders share the new key?"), call("tester", task="Add a test for a retry")],
        [
            Text("No two orders can share a key, and a test now covers the retry. That leaves the billing suite."),
            call("run_command", command="pytest tests/billing -q"),
        ],
    ],
    "Can two orders": [[Text("No: ids are unique.")]],
    "Add a test": [[Text("Added `test_a_retry_charges_once`.")]],
    "Refund order": [[call("refund", order_id="4821", cents=2400, reason="Arrived broken")]],
    "Draft the release": [[call("ask_user", question="Which version is this?", choices=["2.4.0", "3.0.0"])]],
    "Explain how": [
        [
            Text(
                "## Sessions\n\nA session lives in **Redis**, and ends in one of two ways:\n\n"
                "| Cause | Setting | Minutes |\n|---|---|--:|\n| Idle | `SESSION_IDLE` | 30 |\n"
                "| Age | `SESSION_MAX` | 720 |\n\n1. Each request touches the key.\n2. A sweep drops the rest.\n\n"
                "```python\ndef touch(session: Session) -> None:\n    # never past its maximum age\n"
                '    redis.expire(f"session:{session.id}", min(IDLE, session.left))\n```'
            )
        ]
    ],
    "Rename": [[Text("Done.")]],
    "Find": [[Text("Done.")]],
}


async def respond(request):
    asked = request.messages[0].text
    script = next((steps for start, steps in SCRIPTS.items() if asked.startswith(start)), None)
    await asyncio.sleep(0.3 if script else 3600)
    turn = sum(isinstance(message, events.ModelReplied) for message in request.messages)
    return Reply(script[turn], Tokens(input=24_000 + turn * 15_000, output=900))


@tool(approval=True)
def refund(order_id: str, cents: int, reason: str) -> str:
    """Pay money back."""
    return "Paid."


model = FunctionModel(respond, price=Price(3, 15), window=200_000)
coder = assistant(Path(os.environ.get("SCENE", ".")) / "storefront", model=model, name="coder")
coder.add(subagents=[Agent("reviewer", model=model), Agent("tester", model=model)])
coder.budget = Budget(cost_usd=2)
support = Agent("support", model=model, tools=[refund, ask_user])
