"""An ACP agent that takes no time. `stream N RATE` sends N updates, each with the time at which it was sent."""

import json
import random
import sys
import time
import uuid

ALLOW = [{"optionId": "yes", "name": "Yes", "kind": "allow_once"}]


def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def update(session, sort, **fields):
    send(method="session/update", params={"sessionId": session, "update": {"sessionUpdate": sort, **fields}})


def turn(session, word, count=0, rate=1):
    for number in range(int(count)):
        time.sleep(random.uniform(0, 2 / int(rate)))
        if number % 20 == 19:
            call = {"toolCallId": str(number), "title": "Read", "status": "completed", "rawOutput": "x" * 1000}
            update(session, "tool_call", **call, rawInput={"at": time.monotonic()})
        else:
            update(session, "agent_message_chunk", content={"type": "text", "text": f"{time.monotonic()} "})
    if word == "ask":
        call = {"toolCallId": "1", "title": "make", "kind": "execute"}
        send(
            id="a",
            method="session/request_permission",
            params={"sessionId": session, "toolCall": call, "options": ALLOW},
        )
    if word in ("ask", "hang"):
        sys.stdin.readline()
    elif word != "stream":
        update(session, "agent_message_chunk", content={"type": "text", "text": "It is done. " * 20})
    return {"stopReason": "end_turn"}


for line in sys.stdin:
    message = json.loads(line)
    params, result = message.get("params"), {}
    match message.get("method"):
        case "initialize":
            abilities = {"sessionCapabilities": {"resume": {}}, "mcpCapabilities": {"http": True}}
            result = {"protocolVersion": 1, "agentCapabilities": abilities}
        case "session/new":
            result = {"sessionId": str(uuid.uuid4())}
        case "session/prompt":
            words = params["prompt"][-1]["text"].split()
            result = turn(params["sessionId"], *words[: 3 if words[0] == "stream" else 1])
    if "id" in message:
        send(id=message["id"], result=result)
