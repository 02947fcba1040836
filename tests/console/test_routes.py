"""Who gets what from the console's routes, and the parts of the API that it added. No browser is needed."""

import pytest
from fakes import repository
from helpers import eventually, treadle
from provider import Say

from treadle.server.console import parts, routes


def every_route(id, node):
    for route in (*routes.router.routes, *parts.router.routes):
        path = route.path.format(id=node if "nodes" in route.path else id, index=0, number=0, version=1, name="main.js")
        yield f"{path}?seq=3&last=5&q=refund"
        if route in routes.router.routes:
            yield f"{path}?live=seen&q=refund"


def first_of(api, path):
    """Of a stream, up to the first drawing of its page."""
    with api.http.stream("GET", path) as response:
        text = ""
        for line in response.iter_lines():
            if '"since":' in (text := text + line):
                break
        return response.status_code, text


def test_every_route_with_no_token_another_accounts_and_a_shared_node(server, folder):
    node = server.post("/nodes", {"name": "Secret shop", "mirror": str(folder)})["id"]
    id = server.run("refund kettle", node_id=node)["thread_id"]
    paths, reader, agent = (
        list(every_route(id, node)),
        server.account("reader"),
        server.account("owner", "--report-only"),
    )
    assert len(paths) > 20
    assert {first_of(server.with_token(None), path)[0] for path in paths} == {401}
    assert {first_of(agent, path)[0] for path in paths} == {403}
    for path in paths:
        status, text = first_of(reader, path)
        assert status == 404 or '"gone"' in text if id in path or node in path else status == 200, path
        assert ("kettle" in text, "Secret" in text) == (False, False), path
    server.call("PATCH", f"/nodes/{node}", {"shared_with": ["reader"]})
    seen = "".join(first_of(reader, path)[1] for path in paths)
    assert ("kettle" in seen, str(folder) in seen) == (True, False)


def test_a_token_signs_a_browser_in_as_its_account_until_it_is_revoked(server):
    reader, agent, browser = server.account("reader"), server.account("owner", "--report-only"), server.with_token(None)
    server.run("the owner's")
    for token in ("", "wrong", agent.token):
        assert browser.http.post("/login", data={"token": token}).status_code == 401
    foreign = browser.http.post("/login", data={"token": reader.token}, headers={"origin": "http://a.example"})
    assert foreign.status_code == 403
    assert browser.http.post("/login", data={"token": f" {reader.token}\n"}).status_code == 303
    assert browser.items("/threads") == []
    [(name, value)] = browser.http.cookies.items()
    expires, _, signature = value.split(".")
    as_owner = {"cookie": f"{name}={expires}..{signature}"}
    assert server.with_token(None).http.get("/v1/threads", headers=as_owner).status_code == 401
    treadle("token", "revoke", "reader")
    browser.get("/threads", 401)


@pytest.mark.parametrize(
    "path", ["threads?state=lost", "threads?cursor=x", "nodes/n?archived=perhaps", "threads/t?branch=", "threads/%00"]
)
def test_a_bad_address_gets_a_page_that_says_why(server, path):
    response = server.http.get(f"/{path}")
    assert response.status_code in (404, 422)
    assert "This page cannot be shown" in response.text


def test_each_account_has_its_own_open_list(server, folder):
    reader = server.account("reader")
    node = server.post("/nodes", {"mirror": str(folder), "shared_with": ["reader"]})
    assert (node["name"], node["open"]) == ("shop", True)
    assert reader.call("PATCH", f"/nodes/{node['id']}", {"open": False})["open"] is False
    reader.call("PATCH", f"/nodes/{node['id']}", {"open": True, "name": "Mine"}, 403)
    assert [api.items("/nodes")[0]["open"] for api in (server, reader)] == [True, False]
    assert "name or a mirror" in server.post("/nodes", {}, 422)["detail"]


def test_resume_goes_on_only_with_unfinished_work(server):
    server.call("PATCH", f"/threads/{(id := server.run('one')['thread_id'])}", {"budget": {"model_requests": 1}})
    server.call("PATCH", f"/threads/{id}", {"budget": {"tokens": -1}}, 422)
    assert server.run("two", thread_id=id)["status"] == "budget_exhausted"
    server.call("PATCH", f"/threads/{id}", {"budget": {"model_requests": None}})
    for _ in range(2):
        server.post(f"/threads/{id}/resume", status=202)
        eventually(lambda: server.outputs(id) == ["echo one", "echo two"])
    assert len(server.logged(id, "run_started")) == 3


def test_the_assistant_needs_the_device_and_keeps_to_its_threads_folder(serve, provider, monkeypatch):
    monkeypatch.setenv("TREADLE_MODEL", "anthropic:claude-sonnet-5-6")
    stranger = (server := serve()).account("stranger")
    stranger.post("/runs", {"agent": "treadle-assistant", "input": "hi"}, 403)
    assert stranger.post("/threads")["runner"] is None
    provider.script = [Say(calls=[("list_files", {}), ("read_file", {"path": "../../token"})]), "Done."]
    assert server.run("Look around", "treadle-assistant")["output"] == "Done."
    listed, read = provider.seen[-1].results
    assert ("outside" in listed, "outside" in read, server.token in read) == (False, True, False)


def test_the_assistant_reads_the_worktree_of_a_thread_that_it_continues(fake, serve, provider, monkeypatch, tmp_path):
    monkeypatch.setenv("TREADLE_MODEL", "anthropic:claude-sonnet-5-6")
    node = (server := serve()).post("/nodes", {"mirror": str(repository(tmp_path / "shop"))})["id"]
    server.rests(id := server.begin("write made.txt", node_id=node, worktree=True))
    provider.script = [Say(calls=[("read_file", {"path": "made.txt"})]), "Done."]
    successor = server.post(f"/threads/{id}/continue", {"runner": "treadle-assistant"})["id"]
    eventually(lambda: server.outputs(successor))
    assert provider.seen[-1].results[0].startswith("1\tby ")


def test_a_leads_diff_has_its_members_edits(fake, serve):
    id = (server := serve("coder")).begin("fake edit a.txt")
    server.answer(id, "approve")
    eventually(lambda: server.outputs(id))
    assert server.get(f"/threads/{id}/diff")["files"] == ["a.txt"]


def test_arguments_that_cannot_be_parsed_are_shown_as_written(driving):
    assert "rm -rf x" in driving.asks(driving.begin("ask-infinite rm -rf x"))["arguments"]["as written"]
    assert "rm -rf x" in driving.http.get("/").text.partition("needs approval")[2]


def test_a_table_cannot_blow_a_reply_up_and_a_long_question_is_whole(server):
    id = server.run(("\n\n" + "|a" * 250 + "|\n" + "|-" * 250 + "|\n" + "x\n" * 250) * 30)["thread_id"]
    assert len(server.http.get(f"/threads/{id}").text) < 400_000
    server.run("ask_user " + "word " * 20_000 + "the end")
    assert "word the end" in server.http.get("/").text


def test_a_thread_with_no_node_stays_in_the_sidebar_among_many_newer_ones(server, folder):
    loose, node = server.run("loose")["thread_id"], server.post("/nodes", {"mirror": str(folder)})["id"]
    for _ in range(210):
        server.post("/threads", {"node_id": node})
    assert loose in server.http.get("/runners").text
