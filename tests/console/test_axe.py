"""axe-core finds nothing on any page: light and dark, wide and narrow, empty and full."""

import pytest
from node_tools import folder as node_tools
from playwright.sync_api import expect
from windows import PHONE

REPLY = (
    "say \n# Title\n\nA [link](https://a.example), `code` and\n\n|a|b|\n|-|-|\n|1|2|\n\n> a quote\n\n"
    "```python\n@mark\ndef f(x=1):  # why\n    return 'text'\n```"
)
RUN = """async () => {
    await Promise.allSettled(document.getAnimations().filter((a) => a.animationName !== "turn").map((a) => a.finished));
    const { violations } = await axe.run({ preload: false, resultTypes: ["violations"] });
    return violations.flatMap(({ id, impact, nodes }) => nodes.map((node) => `${impact} ${id}: ${node.html}`));
}"""


@pytest.mark.parametrize("screen", [{}, PHONE], ids=["wide", "narrow"])
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_page(browser, fake, serve, connect, folder, theme, screen):
    source, found = (node_tools() / "node_modules/axe-core/axe.min.js").read_text(), []

    def check(window):
        window.page.evaluate(source)
        found.extend(f"{window.page.url} {fault[:200]}" for fault in window.page.evaluate(RUN))

    server = serve("support")
    check(browser.stranger(server, color_scheme=theme, **screen).go(""))
    window = browser.open(server, color_scheme=theme, **screen)
    for path in ("", "quaero", "threads", "nodes", "runners", "threads/t_0"):
        check(window.go(path))

    node = server.post("/nodes", {"mirror": str(folder)})["id"]
    script = f"think Hmm; plan Tidy; use 900 0.5; edit a.txt; {REPLY}; ask make"
    server.answer(cli := server.begin(script, runner="fake", node_id=node), "approve", always="thread")
    lead, failed = server.begin("helper refund 17", node_id=node), server.run("fail", node_id=node)["thread_id"]
    (
        server.run("ask_user Which?|one|two"),
        server.post(f"/threads/{failed}/handoff"),
        server.post(f"/threads/{failed}/fork"),
    )
    (client := connect(server)).begin("By hand")
    client.call("run_step", summary="Read", progress=0.5)
    draft = server.post("/threads", {"node_id": node, "runner": "fake"})["id"]
    chats = [f"threads/{id}" for id in (draft, failed, f"{cli}/changes")]
    for path in (
        "",
        "quaero",
        "threads?q=refund",
        "nodes",
        f"nodes/{node}?archived=1",
        f"nodes/{node}/settings",
        *chats,
    ):
        check(window.go(path))
    for id in (cli, lead):
        expect(window.go(f"threads/{id}").question).to_be_visible()
        window.page.evaluate("document.querySelectorAll('main details').forEach((fold) => fold.open = true)")
        expect(window.main.locator(".items > * > details > .unfolded:empty")).to_have_count(0)
        check(window)
    window.button("Edit arguments").click()
    window.button("Menu" if screen else "Budget…").click()
    check(window)
    window.go("").press("Control+k")
    expect(window.page.locator("#choices > a").first).to_be_visible()
    check(window)
    assert found == []
