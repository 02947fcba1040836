"""The agent of `treadle demo`. Its model is scripted, and its bank is a file in the current folder."""

import time
from pathlib import Path

from treadle import Agent, events, tool
from treadle.models import Request
from treadle.testing import FunctionModel, Step, call

LEDGER = "ledger.txt"


@tool(idempotent=True)
def find_order(order_id: str) -> dict[str, object]:
    """Look an order up."""
    return {"id": order_id, "item": "teapot", "cents": 2400}


@tool(approval=True)
def refund(order_id: str, cents: int) -> str:
    """Pay money back."""
    with Path(LEDGER).open("a") as ledger:
        ledger.write(f"paid {cents} cents for order {order_id}\n")
    time.sleep(30)  # the bank is slow to confirm, and the demo kills the process here
    return "Paid."


def respond(request: Request) -> Step:
    match [message for message in request.messages if isinstance(message, events.ToolFinished)]:
        case []:
            return call("find_order", order_id="17")
        case [_]:
            return call("refund", order_id="17", cents=2400)
        case [*_, last] if last.error:
            return "Order 17 has not been refunded."
    return "Order 17 is refunded, and the money is on its way."


support = Agent("support", model=FunctionModel(respond), tools=[find_order, refund])
