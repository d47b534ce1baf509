"""Serves the built client."""

import mimetypes
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from parlour.server.routes.api import FOR_GOOD

CLIENT = Path(__file__).parents[1] / "client"
FOLDERS_DEEP = (0, 1, 3)  # home, a room, and one of a room's games
ENCODINGS = {"br": ".br", "gzip": ".gz"}  # the smaller first; the build makes these copies
_UNWANTED = re.compile(r"q=0(\.0*)?")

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


@cache
def _html(depth: int) -> bytes:
    html = (CLIENT / "index.html").read_text(encoding="utf-8")
    return html.replace('<base href="./"', f'<base href="{"../" * depth or "./"}"').encode()


async def page(request: Request) -> Response:
    """One page for every screen. Its base is relative, so that it works under any sub-path."""
    html = _html(FOLDERS_DEEP[len(request.path_params)])
    return HTMLResponse(html, headers={"cache-control": "no-cache"})


def _encodings_for(scope: Scope) -> list[str]:
    offers = Headers(scope=scope).get("accept-encoding", "").lower().replace(" ", "").split(",")
    weighed = (offer.partition(";") for offer in offers)
    accepted = {name for name, _, weight in weighed if not _UNWANTED.fullmatch(weight)}
    return [name for name in ENCODINGS if name in accepted]


class _HashedFiles(StaticFiles):
    """Files whose names change with their content."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await self._smallest(path, scope)
        response.headers.update({"cache-control": FOR_GOOD, "vary": "accept-encoding"})
        return response

    async def _smallest(self, path: str, scope: Scope) -> Response:
        for encoding in _encodings_for(scope):
            with suppress(HTTPException):  # a font, say, has no compressed copy
                response = await super().get_response(path + ENCODINGS[encoding], scope)
                response.headers["content-encoding"] = encoding
                return response
        return await super().get_response(path, scope)


def assets() -> ASGIApp:
    return _HashedFiles(directory=CLIENT / "assets", check_dir=False)
