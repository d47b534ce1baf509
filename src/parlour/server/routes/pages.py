"""Serves the built client."""

import mimetypes
from functools import cache
from hashlib import sha256
from pathlib import Path
from wsgiref.headers import Headers

from servestatic import ServeStaticASGI
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from parlour.server.admission import is_far
from parlour.server.routes.api import FOR_GOOD

CLIENT = Path(__file__).parents[1] / "client"

# For the routes that send pictures. Python 3.11 lacks WebP, and Windows' registry is often wrong.
mimetypes.add_type("image/jpeg", ".jpg")
mimetypes.add_type("image/png", ".png")
mimetypes.add_type("image/svg+xml", ".svg")
mimetypes.add_type("image/webp", ".webp")


def is_built() -> bool:
    return (CLIENT / "index.html").is_file()


@cache
def _index() -> str:
    return (CLIENT / "index.html").read_text(encoding="utf-8")


def build() -> str:
    """It changes with any of the client's files, since the page names them by their content."""
    return sha256(_index().encode()).hexdigest()[:12] if is_built() else ""


@cache
def _html(depth: int, far: bool) -> bytes:
    html = _index().replace("<html", f'<html data-build="{build()}"', 1)
    html = html.replace("<html", "<html data-far", 1) if far else html
    return html.replace('<base href="./"', f'<base href="{"../" * depth or "./"}"').encode()


async def page(request: Request) -> Response:
    """One page for every screen. Its base is relative, so that it works under any sub-path."""
    html = _html(request.scope["path"].count("/") - 1, is_far(request))
    return HTMLResponse(html, headers={"cache-control": "no-cache"})


async def _missing(scope: Scope, receive: Receive, send: Send) -> None:
    raise HTTPException(404)


def _keep_for_good(headers: Headers, path: str, url: str) -> None:
    headers["Cache-Control"], headers["Vary"] = FOR_GOOD, "Accept-Encoding"


def assets() -> ASGIApp:
    """Files whose names change with their content. The build makes their compressed copies."""
    files = ServeStaticASGI(
        _missing,
        CLIENT / "assets",
        "/assets",
        allow_all_origins=False,
        mimetypes={".woff": "font/woff"},
        add_headers_function=_keep_for_good,
    )
    return Router([Route("/{name:path}", files, methods=["GET"])])
