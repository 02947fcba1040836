"""A support desk. Triage hands money matters to billing, whose larger refunds wait for your approval.

uv run python examples/support_desk.py "Order 17 arrived broken. I want my money back."
"""

import os
import sys

from treadle import Agent, Completed, HandedOff, Parked, ToolContext, ask_user, tool

MODEL = os.environ.get("TREADLE_MODEL", "anthropic:claude-sonnet-5-6")
ORDERS = {"17": {"item": "teapot", "cents": 2400, "status": "delivered"}}


@tool(idempotent=True)
def find_order(order_id: str) -> dict[str, object]:
    """Look an order up."""
    return ORDERS[order_id]


@tool(approval=lambda cents: cents > 1000)
def refund(context: ToolContext, order_id: str, cents: int) -> str:
    """Pay money back."""
    print(f"[bank] {cents} cents for order {order_id}, key {context.idempotency_key}")
    return "Refunded."


billing = Agent(
    "billing",
    model=MODEL,
    description="Handles refunds and invoices.",
    instructions="Check the order, then refund it if the complaint is fair.",
    tools=[find_order, refund, ask_user],
)
triage = Agent(
    "triage", model=MODEL, instructions="Answer questions about orders.", tools=[find_order], handoffs=[billing]
)


def main(message: str) -> None:
    agent, result = triage, triage.run_sync(message)
    while True:
        match result:
            case HandedOff(to_thread=thread):
                agent = billing
            case Parked(thread=thread):  # a real desk would return here, and carry on when the answer comes
                for pending in thread.sync.pending():
                    if pending.question:
                        thread.sync.answer(pending, input(f"{pending.question!r} "))
                    elif input(f"Allow {pending.tool} {pending.arguments}? [y/N] ") == "y":
                        thread.sync.approve(pending)
                    else:
                        thread.sync.deny(pending, "A supervisor said no.")
            case Completed(output=answer):
                return print(answer)
            case _:
                sys.exit(str(result.outcome()))
        result = agent.run_sync(thread=thread)


if __name__ == "__main__":
    main(sys.argv[1])
