"""One page in one browser window: drawn whole when it is opened, and then again as the store changes."""

from collections.abc import Awaitable, Callable
from typing import Any

from markupsafe import Markup
from starlette.requests import Request

from treadle.host.session import Session
from treadle.server.console import drawing, labels, sidebar
from treadle.server.console.pages import Page
from treadle.server.console.rows import Lists

Load = Callable[[Lists], Awaitable[Page]]
THEMES = ("system", "light", "dark")


class Window:
    def __init__(self, request: Request, session: Session, load: Load) -> None:
        self.session, self._load = session, load
        self._root: str = request.scope.get("root_path", "")
        self._path: str = request.scope["path"].removeprefix(self._root).removeprefix("/")
        self._arrangement = _chosen(request, "treadle-sidebar", sidebar.ARRANGEMENTS)
        self._theme = _chosen(request, "treadle-theme", THEMES)
        self._memory = drawing.Memory()

    async def draw(self, **more: Any) -> dict[str, Any]:
        lists = await Lists.of(self.session)
        page, waiting = await self._load(lists), await lists.waiting()
        home = lists.nodes.get(page.node or "")
        if page.node is None and page.thread is None and len(lists.open_nodes) == 1:
            [home] = lists.open_nodes
        self._memory.turn()
        html = drawing.draw(
            page.template,
            **{"transcript": None, **page.facts, **more},
            keep=self._memory.keep,
            lists=lists,
            who=self.session.who,
            path=self._path,
            title=page.title,
            home=home.id if home and home.account == lists.me else None,
            waiting=len(waiting),
            arrangement=self._arrangement,
            groups=await sidebar.groups(lists, self._arrangement, waiting, page.thread),
        )
        return {"page": html, "title": page.title, "waiting": labels.count(len(waiting))}

    async def document(self, since: int, **more: Any) -> Markup:
        return drawing.draw(
            "document.html",
            **await self.draw(**more),
            root=self._root,
            theme=self._theme,
            since=since,
            who=self.session.who,
            files=sorted(drawing.static()),
            version=drawing.version(),
        )


def _chosen(request: Request, cookie: str, choices: tuple[str, ...]) -> str:
    return given if (given := request.cookies.get(cookie, "")) in choices else choices[0]
