"""Browser windows on the console, with the parts of a page by name."""

import re

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 375, "height": 740}, "is_mobile": True, "has_touch": True}


class Browser:
    def __init__(self, chromium):
        self.chromium, self.contexts, self.faults = chromium, [], []

    def stranger(self, server, **options):
        """A window of a new profile, which has not signed in."""
        context = self.chromium.new_context(**{"viewport": {"width": 1360, "height": 800}, **options})
        self.contexts.append(context)
        context.on("weberror", lambda error: self.faults.append(str(error.error)))
        context.on("console", self._hear)
        context.on("request", lambda request: request.url.startswith(server.url) or self.faults.append(request.url))
        context.on("dialog", lambda dialog: (self.faults.append(dialog.message), dialog.dismiss()))
        return Window(context.new_page(), server.url)

    def _hear(self, note):
        if note.type in ("error", "warning") and "Failed to load" not in note.text:
            self.faults.append(note.text)

    def open(self, server, path="", **options):
        """The first window of a profile that is signed in with that client's token."""
        window = self.stranger(server, **options)
        window.page.request.post(f"{server.url}/login", form={"token": server.token}, max_redirects=0)
        return window.go(path)

    def close(self):
        for context in self.contexts:
            context.close()


class Window:
    def __init__(self, page, url):
        self.page, self.url, self.press = page, url, page.keyboard.press
        self.main, self.sidebar = page.locator("main"), page.locator("#sidebar")
        self.title, self.state = page.locator("h1"), page.locator(".bar .state:visible")
        self.composer, self.toast = page.get_by_label("Message", exact=True), page.locator(".toast")
        self.messages = page.locator(".items > .message .bubble")
        self.replies = page.locator(".items > .reply > .prose")
        self.markers, self.question = page.locator(".items > .marker"), page.locator(".question")

    def another(self, path=""):
        return Window(self.page.context.new_page(), self.url).go(path)

    def go(self, path):
        self.page.goto(f"{self.url}/{path}")
        return self

    def button(self, name, within=None):
        return (within or self.main).get_by_role("button", name=name, exact=True)

    def link(self, name, within=None):
        return (within or self.main).get_by_role("link", name=name, exact=True)

    def side(self, name):
        return self.sidebar.locator(".side-row").filter(has=self.page.get_by_text(name, exact=True))

    def row(self, name):
        return self.main.locator(".row, li.card").filter(has=self.page.get_by_text(name, exact=True))

    def new_task(self):
        before = self.page.url
        self.button("New task", self.sidebar).click()
        expect(self.page).not_to_have_url(before)
        return self.thread

    def send(self, text):
        self.composer.fill(text)
        self.composer.press("Enter")

    def choose(self, name):
        self.main.get_by_label("More actions").click()
        self.button(name).click()

    @property
    def thread(self):
        expect(self.page).to_have_url(re.compile("/threads/t_"))
        return re.search(r"t_\w+", self.page.url)[0]
