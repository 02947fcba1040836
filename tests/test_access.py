"""Who may do what."""

import contextlib
import json
import resource
import socket
import stat

import cluster
from helpers import eventually, treadle

from treadle import settings
from treadle.server.limits import MAX_STREAMS

BODIES = {
    "run": lambda id: {"agent": "support", "input": "hi", "thread_id": id},
    "send_message": lambda id: {"text": "hi"},
    "answer": lambda id: {"kind": "approval", "id": "x", "action": "approve"},
    "edit_thread": lambda id: {"name": "Mine"},
    "edit_node": lambda id: {"name": "Mine"},
    "continue_from_handoff": lambda id: {"path": "wip/sessions/a-handoff.md"},
    "create_node": lambda id: {"name": "Mine"},
}


def test_every_route_with_no_token_another_accounts_and_a_report_only_one(server):
    node = server.post("/nodes", {"name": "Secret shop"})["id"]
    id = server.run("refund 5", node_id=node)["thread_id"]
    ana, before = server.account("ana"), server.items(f"/threads/{id}/timeline")
    document = server.http.get("/openapi.json").json()
    routes = [
        (method.upper(), path.replace("{id}", node if "nodes" in path else id), operation["operationId"])
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
        if path != "/healthz"
    ]
    assert len(routes) > 20

    def answers(api, routes):
        for method, path, name in routes:
            body = BODIES[name](id) if name in BODIES else None
            with api.http.stream(method, path, json=body) as response:
                streams = response.headers["content-type"].startswith("text/event-stream")
                yield method, path, name, response.status_code, "" if streams else response.read().decode()

    others = [("GET", "/openapi.json", ""), ("GET", "/", ""), ("GET", "/login", ""), ("GET", "/nothing", "")]
    mcp = [(method, "/mcp", "") for method in ("GET", "POST", "DELETE")]
    for token in (None, "wrong", server.token[:-1]):
        assert {status for *_, status, _ in answers(server.with_token(token), routes + others + mcp)} == {401}
    assert {status for *_, status, _ in answers(server.account("owner", "--report-only"), routes + others[:2])} == {403}
    assert server.with_token(None).http.get("/healthz").json() == {"status": "ok"}

    for _, path, name, status, text in answers(ana, routes):
        assert status == 404 if id in path or node in path or name == "run" else status < 300, name
        assert ("refund" in text, "Secret" in text) == (False, False)
    assert ana.items("/threads", q="refund") == ana.items("/threads", node_id=node) == []
    ana.post("/threads", {"node_id": node}, 404)

    server.call("PATCH", f"/nodes/{node}", {"shared_with": ["ana"]})
    for method, path, name, status, _ in answers(ana, routes):
        changes = method != "GET" and (id in path or node in path or name == "run")
        assert status == 404 if name == "revoke_grant" else status == 403 if changes else status < 300, name
    ana.post("/threads", {"node_id": node}, 403)
    assert server.items(f"/threads/{id}/timeline") == before


def test_a_shared_node_shows_its_threads_but_no_draft(server, tmp_path):
    ana = server.account("ana")
    node = server.post("/nodes", {"name": "Shop", "mirror": str(tmp_path), "shared_with": ["ana"]})["id"]
    with ana.events("/events") as changes:
        draft = server.post("/threads", {"node_id": node})["id"]
        server.call("PATCH", f"/threads/{draft}", {"name": "refund draft"})
        server.run("refund elsewhere")
        id = server.run("refund 5", node_id=node)["thread_id"]
        assert next(changes)[1]["id"] == id
    own = ana.run("refund mine")["thread_id"]
    for params, expected in [({}, [own, id]), ({"q": "refund"}, [own, id]), ({"node_id": node}, [id])]:
        assert [thread["id"] for thread in ana.items("/threads", **params)] == expected
    assert [card["node"] for card in ana.items("/board")] == [None, "Shop"]
    assert (ana.items("/threads", state="draft"), ana.items("/nodes")[0]["mirror"]) == ([], None)
    ana.get(f"/threads/{draft}", 404)
    server.get(f"/threads/{own}", 404)
    with ana.events(f"/threads/{id}/events") as events:
        next(events)
        server.call("PATCH", f"/nodes/{node}", {"shared_with": []})
        assert list(events)[-1][1]["type"] == "run_ended"  # and then it has ended
    ana.get(f"/threads/{id}", 404)


def test_one_accounts_words_do_not_change_anothers_search(server):
    id = (ana := server.account("ana")).run("zebrafish")["thread_id"]
    server.run("zebra")
    assert [thread["id"] for thread in ana.items("/threads", q="zebra")] == [id]


def test_a_mirror_needs_the_owner_or_a_grant(server, tmp_path):
    ana, body = server.account("ana"), {"name": "Shop", "mirror": str(tmp_path)}
    ana.post("/nodes", body, 403)
    ana.call("PATCH", f"/nodes/{ana.post('/nodes', {'name': 'Shop'})['id']}", body, 403)
    assert server.account("ana", "--device").post("/nodes", body)["mirror"] == str(tmp_path)


def test_tokens_are_kept_hashed_and_end_at_once(server):
    ana, path = server.account("ana"), settings.home() / "token"
    [listed] = json.loads(treadle("token", "list", "--json").stdout)["items"]
    assert listed["id"] in treadle("token", "list").stdout
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    stored = cluster.stored(settings.store_location())
    assert (ana.token.encode() in stored, server.token.encode() in stored, b"ana" in stored) == (False, False, True)
    assert server.token not in server.log.read_text()
    with ana.events("/events") as changes:
        treadle("token", "revoke", listed["id"])
        assert list(changes) == []
    ana.get("/threads", 401)
    treadle("token", "revoke", "ana", code=2)
    treadle("token", "add", "no spaces", code=2)
    before = server.token
    assert server.restart().token == before


def test_the_owners_token_is_not_in_the_environment_of_tools(serve):
    server = serve("support", token="a-token-of-my-own")
    assert server.run("environment TREADLE_TOKEN")["output"] == "got unset"
    assert not (settings.home() / "token").exists()


def test_foreign_hosts_and_origins_are_refused(serve):
    server = serve(config='hosts = ["treadle.example"]')
    own = f"127.0.0.1:{server.port}"
    for headers, status in [
        ({"host": "evil.example"}, 403),
        ({"host": f"localhost.evil.example:{server.port}"}, 403),
        ({"host": "evil.example@localhost"}, 403),
        ({"origin": "http://evil.example"}, 403),
        ({"origin": "null"}, 403),
        ({"origin": "http://127.0.0.1:1"}, 403),
        ({"origin": f"http://{own}"}, 200),
        ({"host": f"localhost:{server.port}"}, 200),
        ({"host": "Treadle.example", "origin": "https://treadle.example"}, 200),
    ]:
        assert server.http.get("/v1/threads", headers=headers).status_code == status, headers
    assert server.http.post("/mcp", headers={"origin": "http://evil.example"}).status_code == 403


def test_the_link_signs_one_browser_in(server):
    browser, other = server.with_token(None), server.with_token(None)
    response = browser.http.get(server.link)
    assert (response.status_code, response.headers["location"]) == (303, "/")
    cookie = response.headers["set-cookie"]
    assert {"HttpOnly", "SameSite=strict"} <= set(cookie.split("; "))
    assert server.token not in cookie
    assert other.http.get(server.link).status_code == 401
    server.restart()
    assert browser.items("/threads") == []
    name, value = cookie.partition(";")[0].split("=")
    assert other.http.get("/v1/threads", headers={"cookie": f"{name}=9{value}"}).status_code == 401
    assert browser.http.post("/v1/threads", headers={"origin": "http://127.0.0.1:1"}).status_code == 403


def test_an_account_can_open_only_so_many_streams(server):
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    ana = server.account("ana")
    head = f"GET /v1/events HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {ana.token}\r\n\r\n"
    with contextlib.ExitStack() as stack:
        for _ in range(MAX_STREAMS):
            link = stack.enter_context(socket.create_connection(("127.0.0.1", int(server.port))))
            link.sendall(head.encode())
            assert link.recv(12) == b"HTTP/1.1 200"
        assert ana.get("/events", 429)["code"] == "too_many_streams"
        with server.events("/events"):
            pass

    def reopens():
        with ana.http.stream("GET", "/v1/events") as response:
            return response.status_code == 200

    eventually(reopens)
