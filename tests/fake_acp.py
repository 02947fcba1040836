"""An ACP agent that does as each prompt says, which may be to misbehave. It writes all that it is told to a ledger.

The last block of a prompt is a script of steps, `word argument; word argument`. Any other text is echoed.
FAKE_QUIRKS names ways in which it differs from the start. `replies.json` has fields that replace those of its replies.
"""

import itertools
import json
import os
import queue
import signal
import subprocess
import sys
import threading
import time
import uuid
from pathlib import Path

FOLDER = Path(os.environ["FAKE_FOLDER"])
SESSIONS = FOLDER / os.environ.get("FAKE_SESSIONS", "sessions")
QUIRKS = os.environ.get("FAKE_QUIRKS", "").split()
MODES = os.environ.get("FAKE_MODES", "plan default acceptEdits yolo").split()
OPTIONS = [
    {"optionId": f"id-{kind}", "name": kind, "kind": kind} for kind in ("allow_always", "allow_once", "reject_once")
]

ids, answers, cancelled, writing = itertools.count(), {}, threading.Event(), threading.Lock()
session, mode, busy, prompt = None, os.environ.get("FAKE_MODE", "default"), False, None


class TurnEnds(Exception):
    pass


def note(kind, **facts):
    with (FOLDER / "told.jsonl").open("a") as file:
        file.write(json.dumps({"kind": kind, "pid": os.getpid(), **facts}) + "\n")


def send(**message):
    with writing:
        print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def update(sort, of=None, **fields):
    send(method="session/update", params={"sessionId": of or session, "update": {"sessionUpdate": sort, **fields}})


def say(text, sort="agent_message_chunk", **more):
    update(sort, content={"type": "text", "text": text}, **more)


def gate(name):
    while not (FOLDER / name).exists():
        if cancelled.wait(0.005) and "deaf" not in QUIRKS:
            raise TurnEnds({"result": {"stopReason": "cancelled"}})
        time.sleep(0.005 * cancelled.is_set())


def ask(call, options=OPTIONS, withdraw=None):
    update("tool_call", **call, status="pending")
    answers[id := f"ask-{next(ids)}"] = queue.Queue()
    send(
        id=id, method="session/request_permission", params={"sessionId": session, "toolCall": call, "options": options}
    )
    if withdraw:
        gate(withdraw)
        send(method="$/cancel_request", params={"requestId": id})
    chosen = answers[id].get().get("result", {}).get("outcome", {}).get("optionId")
    note("answer", option=chosen)
    if cancelled.is_set():
        raise TurnEnds({"result": {"stopReason": "cancelled"}})
    if chosen == "id-allow_once":
        note("effect", what=call["title"])
    status = "completed" if chosen == "id-allow_once" else "failed"
    if not withdraw:
        update("tool_call_update", toolCallId=call["toolCallId"], status=status, rawOutput=f"{status}: {call['title']}")


def spawn():
    """Children that try to get away: deaf to SIGTERM, in a session of their own, orphaned, or with no environment."""
    code = "import signal, time; signal.signal(15, signal.SIG_IGN); time.sleep(600)"
    for options in ({}, {"start_new_session": True}, {"env": {}}):
        note(
            "child", child=subprocess.Popen([sys.executable, "-S", "-c", code], stdin=subprocess.DEVNULL, **options).pid
        )
    orphan = subprocess.run(
        ["sh", "-c", "sleep 600 >/dev/null 2>&1 & echo $!"], start_new_session=True, capture_output=True
    )
    note("child", child=int(orphan.stdout))


def step(word, given):
    command = {"toolCallId": "same-id", "title": given, "kind": "execute", "rawInput": {"command": given}}
    match word:
        case "say":
            say(given)
        case "think":
            say(given, "agent_thought_chunk")
        case "wait":
            gate(given)
        case "ask":
            ask(command)
        case "ask-infinite":
            ask(command | {"rawInput": {"command": given, "timeout": 1e999}})
        case "withdraw":
            ask(command, withdraw=given)
        case "only-always":
            ask(command, OPTIONS[:1])
        case "edit":
            change = {"type": "diff", "path": os.path.abspath(given), "oldText": "a\nb\n", "newText": "a\nc\n"}
            ask({"toolCallId": "edit", "title": f"Edit {given}", "kind": "edit", "content": [change]})
        case "call":
            update("tool_call", **command, status="in_progress")
        case "calls":
            for _ in range(int(given)):
                update("tool_call", **command, status="completed", rawOutput="x" * 100)
                time.sleep(0.002)
        case "write":
            Path(given).write_text(f"by {session}\n")
        case "plan":
            update("plan", entries=[{"content": given, "priority": "high", "status": "in_progress"}])
        case "use":
            used, _, cost = given.partition(" ")
            update("usage_update", used=int(used), size=1000, cost=cost and {"amount": float(cost), "currency": "USD"})
        case "subagent":
            update("usage_update", "another-session", used=999, size=1000)
            update("usage_update", used=998, size=1000, _meta={"claudeCode": {"parentToolUseId": "x"}})
            say("from a subagent", of="another-session")
        case "mode":
            update("current_mode_update", currentModeId=given)
        case "error":
            code, _, kind = given.partition(" ")
            raise TurnEnds({"error": {"code": int(code), "message": "It went wrong", "data": {"errorKind": kind}}})
        case "hidden-error":
            update("session_info_update", _meta={"codex": {"threadStatus": {"type": "systemError"}}})
            say(given)
        case "quota":
            send(method="quota/status_update", params={"pools": [{"poolId": "rate limit", "status": "allowed"}]})
        case "stop":
            raise TurnEnds({"result": {"stopReason": given}})
        case "garbage":
            with writing:
                sys.stdout.buffer.write(b'banner\n\n[1]\n{"a"\n\xff\xfe\n' + b"[" * 100_000 + b"\n")
            for params in (None, {"update": 1}, {"sessionId": session, "update": {"sessionUpdate": "new_kind"}}):
                send(method="session/update", params=params)
            update("tool_call", toolCallId=[], title={"a": 1}, kind=7, status="completed", content=[1], locations="x")
            update("usage_update", used="many", size=-1, cost={"amount": 1e400, "currency": "USD"})
            update("plan", entries=[None])
            send(id="x", method="fs/read_text_file", params={"path": "/etc/hostname"})
            say("nul \0 lone \ud800")
        case "flood":
            for _ in range(int(given)):
                sys.stdout.write("x" * 2**20)
        case "play":  # a file of lines, whatever they are
            lines = (FOLDER / given).read_bytes().replace(b"$SESSION", str(session).encode(errors="replace"))
            with writing:
                sys.stdout.buffer.write(lines.replace(b'"$PROMPT"', b"%d" % prompt))
                sys.stdout.buffer.flush()
        case "later":  # between turns, once the gate is open
            threading.Thread(target=lambda: (gate("later"), step(*given.partition(" ")[::2])), daemon=True).start()
        case "progress":
            update("tool_call_update", toolCallId="same-id", title="still going")
        case "spawn":
            spawn()
        case "exit":
            print("it broke", file=sys.stderr, flush=True)
            os._exit(int(given))
        case "leave":  # after its answer, and without reading on
            QUIRKS.append(f"leave:{given}")
        case _:
            say(f"echo {word} {given}".strip())


def turn(id, text):
    global busy
    reply = {
        "result": {"stopReason": "end_turn", "usage": {"inputTokens": 100, "outputTokens": 10, "totalTokens": 110}}
    }
    try:
        if "approved execute" in text:  # it was interrupted, and is told to make its call again
            text = "ask " + json.JSONDecoder().raw_decode(text, text.index("{"))[0]["command"] + "; say carried on"
        for part in ["say taken over"] if "You are taking over" in text else text.split("; "):
            step(*part.partition(" ")[::2])
    except TurnEnds as ending:
        [reply] = ending.args
    if cancelled.is_set() and "bills" in QUIRKS:
        step("use", "10 0.5")
    busy = False
    send(id=id, **reply)


def opened(params):
    note("session", cwd=os.getcwd(), servers=params["mcpServers"], session=session)
    model = {
        "id": "m",
        "category": "model",
        "currentValue": "small",
        "options": [{"value": "small"}, {"value": "large"}],
    }
    modes = {"currentModeId": mode, "availableModes": [{"id": name, "name": name} for name in MODES]}
    return {"sessionId": session, "modes": modes, "configOptions": [model]}


def handle(id, method, params):
    global session, mode, busy, prompt
    match method:
        case "initialize":
            while "slow" in QUIRKS and not (FOLDER / "ready").exists():
                time.sleep(0.005)
            abilities = {"loadSession": "forgetful" not in QUIRKS, "mcpCapabilities": {"http": "no-http" not in QUIRKS}}
            return {"protocolVersion": 1, "agentCapabilities": abilities, "agentInfo": {"name": "fake", "version": "7"}}
        case "session/new":
            session = str(uuid.uuid4())
            return opened(params)
        case "session/load":
            if "dies-loading" in QUIRKS:
                os._exit(3)
            session = params["sessionId"]
            for line in (SESSIONS / session).read_text().splitlines():
                say(json.loads(line), "user_message_chunk")
                say("a replayed answer")
                update("tool_call", toolCallId="old", title="replayed", status="completed")
            return opened(params)
        case "session/set_mode":
            mode = params["modeId"]
            return {}
        case "session/set_config_option":
            note("model", model=["small", "large"][["small", "large"].index(params["value"])])
            return {}
        case "session/cancel":
            note("cancel")
            cancelled.set()
        case "session/prompt":
            blocks = [block.get("text", block["type"]) for block in params["prompt"]]
            SESSIONS.mkdir(exist_ok=True)
            if "unsaved" not in blocks[-1]:
                with (SESSIONS / session).open("a") as file:
                    print(json.dumps(blocks[-1]), file=file)
            note("prompt", blocks=blocks, session=session, mode=mode, overlapping=busy)
            cancelled.clear()
            busy, prompt = True, id
            if "leave " in blocks[-1]:
                turn(id, blocks[-1])
                gate(QUIRKS[-1].partition(":")[2])
                os._exit(0)
            threading.Thread(target=turn, args=(id, blocks[-1]), daemon=True).start()
    return None


def main():
    note("start", environment=dict(os.environ))
    if "stubborn" in QUIRKS:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    replies = json.loads(path.read_text()) if (path := FOLDER / "replies.json").exists() else {}
    for line in os.fdopen(0, "rb", -1 if "buffered" in QUIRKS else 0):
        if "method" not in (message := json.loads(line)):
            note("response", message=message)
            answers.get(str(message["id"]), queue.Queue()).put(message)
            continue
        try:
            if (result := handle(message.get("id"), message["method"], message["params"])) is not None:
                send(id=message["id"], result=result | replies.get(message["method"], {}))
        except (OSError, ValueError):
            send(id=message["id"], error={"code": -32002, "message": "Resource not found"})
    time.sleep(600 * ("stubborn" in QUIRKS))


main()
