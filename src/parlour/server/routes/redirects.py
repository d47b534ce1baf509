"""Where a mistyped address leads. Each is relative, so that it holds under any sub-path."""

from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocketClose

from parlour.rooms.lobby.codes import as_meant, is_code


async def unknown_address(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] != "http":
        await WebSocketClose()(scope, receive, send)
        return
    if (meant := _meant(Request(scope))) is None:
        raise HTTPException(404)
    top = "../" * (scope["raw_path"].count(b"/") - 1) or "./"
    query = scope["query_string"].decode("latin-1")
    await RedirectResponse(top + quote(meant) + (query and f"?{query}"))(scope, receive, send)


def _meant(request: Request) -> str | None:
    """From the site's top. None for what a program has asked for, which is better told."""
    path: str = request.scope["path"]
    if path.endswith("/"):
        return path.strip("/")
    parts = path.strip("/").split("/")
    a_file = "." in parts[-1] and "text/html" not in request.headers.get("accept", "")
    if parts[0] == "api" or a_file or request.method not in ("GET", "HEAD"):
        return None
    code = as_meant(parts[1] if parts[0].lower() == "r" and parts[1:] else parts[0])
    return f"r/{code}" if is_code(code) else ""
