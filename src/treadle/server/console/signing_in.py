"""The page for a browser that is not signed in. It can load nothing, so it carries its own style."""

import base64
import hashlib

from starlette.datastructures import Headers
from starlette.responses import HTMLResponse, Response
from starlette.types import Scope

from treadle.core.errors import TreadleError
from treadle.server.console import drawing


def door(scope: Scope, error: TreadleError) -> Response | None:
    if error.code != "unauthorized" or "text/html" not in Headers(scope=scope).get("accept", ""):
        return None
    root, files = scope.get("root_path", ""), drawing.static()
    tried = scope["path"].removeprefix(root) == "/login" and (scope["method"] == "POST" or scope["query_string"])
    style = files["base.css"] + files["controls.css"]
    digest = base64.b64encode(hashlib.sha256(style).digest()).decode()
    policy = f"default-src 'none'; style-src 'sha256-{digest}'; form-action 'self'; frame-ancestors 'none'"
    page = drawing.draw("sign_in.html", root=root, style=style.decode(), problem=error.message if tried else None)
    return HTMLResponse(page, 401, drawing.HEADERS | {"content-security-policy": policy, "www-authenticate": "Bearer"})
