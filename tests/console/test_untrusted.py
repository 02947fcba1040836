"""Text from users, models and tools stays text. The `browser` fixture fails a test whose page runs or loads any."""

from html.parser import HTMLParser

from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect

from treadle.server.console import markup

HOSTILE = "\"'><img src=x onerror=alert(1) class=got-in><script class=got-in>alert(2)</script>{{7*7}}</textarea>"
PIECES = st.sampled_from(
    [
        *(
            "\n",
            "\n\n",
            "\r\n",
            "  ",
            "    ",
            "- ",
            "1. ",
            "2",
            "> ",
            "# ",
            "---",
            "===",
            "```",
            "```python\n",
            "`",
            "**",
        ),
        *("|a|b|\n|-|:-:|\n", "word", "[", "](", ")", "![", "<", ">", '"', "&#x3c;", "\\", "<b onclick=x>", ' "t"'),
        *(
            "javascript:alert(1)",
            "JaVa&#x09;script:x",
            "data:text/html,x",
            "https://a.example/",
            "//a.example",
            "/v1/x",
        ),
    ]
)


def test_no_name_message_or_argument_becomes_markup(browser, server, connect, folder):
    node = server.post("/nodes", {"name": HOSTILE, "mirror": str(folder)})["id"]
    ids = [
        server.begin(f"{word} {HOSTILE}|{HOSTILE}", node_id=node) for word in ("say", "refund", "ask_user", "helper")
    ]
    client = connect(server)
    ids.append(client.call("thread_begin", request_id="x" * 20, title=HOSTILE, agent=HOSTILE)["thread_id"])
    client.call("run_begin", task=HOSTILE), client.call("run_step", summary=HOSTILE)
    server.post(f"/threads/{server.rests(ids[0])['id']}/handoff")
    window = browser.open(server)
    for path in ["", "quaero", "nodes", f"nodes/{node}", f"threads?q={HOSTILE}", *(f"threads/{id}" for id in ids)]:
        for fold in window.go(path).main.locator(".items > * > details").all():
            fold.locator("summary").click()
            expect(fold.locator(".unfolded")).not_to_be_empty()
        window.press("Control+k")
        expect(window.page.locator("#choices > a").first).to_contain_text("<img")
        expect(window.main).to_contain_text("<img src=x")
        expect(window.page.locator(".got-in")).to_have_count(0)


def test_links_are_only_to_the_web_and_images_are_not_loaded(browser, server):
    text = (
        f"[a](javascript:alert(1)) [b](/v1/threads) [c](https://c.example) setup.py ![d]({server.url}/healthz?secret)"
    )
    window, asked = browser.open(server), []
    window.page.on("request", lambda request: asked.append(request.url))
    window.go(f"threads/{server.run(text)['thread_id']}")
    expect(window.replies.get_by_role("link")).to_have_text(["c", "Image: d"])
    expect(window.link("c")).to_have_attribute("rel", "noopener noreferrer")
    assert not [url for url in asked if "secret" in url]


def test_the_policy_would_stop_what_got_through(browser, server):
    window = browser.open(server)
    assert "TrustedHTML" in window.page.evaluate(
        "() => { try { document.body.innerHTML = '<b>' } catch (error) { return error.message } }"
    )
    browser.faults.clear()
    policy = server.http.get("/").headers["content-security-policy"]
    assert {"default-src 'none'", "script-src 'self'", "img-src 'self'", "frame-ancestors 'none'"} <= set(
        policy.split("; ")
    )


def test_a_huge_text_is_cut_and_leads_to_all_of_it(browser, server):
    window = browser.open(server, f"threads/{server.run('large 3000000')['thread_id']}")
    window.main.locator(".call summary").click()
    whole = server.http.get(window.link("Open all of it").get_attribute("href"))
    assert (len(window.page.content()) < 200_000, whole.text.count("x") >= 3_000_000) == (True, True)
    assert whole.headers["content-type"].startswith("text/plain")


class Tags(HTMLParser):
    def handle_starttag(self, tag, attributes):
        assert tag not in ("b", "img", "script")
        for name, value in attributes:
            assert name in ("href", "target", "rel", "title", "class", "tabindex", "type", "start", *DATA)
            assert name != "href" or value.startswith("https://")


DATA = ("data-copy", "data-text")


@settings(max_examples=400)
@given(st.lists(PIECES, max_size=25))
def test_markdown_gives_only_harmless_tags_and_is_the_same_when_streamed(pieces):
    Tags().feed(whole := markup.markdown("".join(pieces), colour=False))
    stream, settled, last = markup.Stream(), "", ""
    for piece in pieces:
        done, last = stream.add(piece)
        settled += str(done)
    assert text_of(settled + str(last)) == text_of(whole)


def text_of(html):
    return markup.Markup(html).striptags()
