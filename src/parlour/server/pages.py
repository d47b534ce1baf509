"""Serves the built client."""

import mimetypes
from pathlib import Path

from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from parlour.server.api import FOR_GOOD

CLIENT = Path(__file__).parent / "client"
FOLDERS_DEEP = (0, 1, 3)  # home, a room, and one of a room's games

# Python 3.11 does not know two of these, and Windows' registry is often wrong about the others.
for suffix, kind in {
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}.items():
    mimetypes.add_type(kind, suffix)


def is_built() -> bool:
    return (CLIENT / "index.html").is_file()


def page(request: Request) -> Response:
    """One page for every screen. Its base is relative, so that it works under any sub-path."""
    html = (CLIENT / "index.html").read_text(encoding="utf-8")
    if depth := FOLDERS_DEEP[len(request.path_params)]:
        html = html.replace('<base href="./"', f'<base href="{"../" * depth}"')
    return HTMLResponse(html, headers={"cache-control": "no-cache"})


class _HashedFiles(StaticFiles):
    """Files whose names change with their content."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = FOR_GOOD
        return response


def assets() -> ASGIApp:
    return GZipMiddleware(
        _HashedFiles(directory=CLIENT / "assets", check_dir=False), compresslevel=6
    )
