"""What browsers are told to allow, and which pages may use this server."""

import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; base-uri 'self'; form-action 'self'; "
    "frame-ancestors 'none'; connect-src 'self'"
)
# A picture is drawn under its own policy, and these use style attributes.
SVG_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'"
COMPANIONS = {
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",  # a room's code is in its page's address
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(), geolocation=()",
}
USUAL_PORTS = {"http": ":80", "https": ":443"}
_NAMEABLE = re.compile(r"[a-z0-9.-]+(:[0-9]+)?")  # all that a policy's grammar allows


def _own_hosts(headers: Headers, public_url: str | None) -> Iterable[str]:
    """A tunnel may rewrite Host, so the public address counts as well."""
    hosts = (headers.get("host", ""), urlsplit(public_url or "").netloc)
    return dict.fromkeys(host.lower() for host in hosts if host)


def is_foreign(headers: Headers, public_url: str | None) -> bool:
    """Whether another site's page sent this. A script sends no Origin."""
    if (origin := headers.get("origin")) is None:
        return False
    scheme, _, host = origin.lower().partition("://")
    if scheme not in USUAL_PORTS:
        return True
    port = USUAL_PORTS[scheme]
    return all(own.removesuffix(port) != host for own in _own_hosts(headers, public_url))


class SafeHeaders:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public_url = public_url

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(COMPANIONS)
                headers["content-security-policy"] = self._policy(scope, headers)
                if scope["scheme"] != "https":
                    # Browsers ignore it on plain http, and log an error to say so.
                    del headers["cross-origin-opener-policy"]
            await send(message)

        await self._app(scope, receive, send_safely)

    def _policy(self, scope: Scope, answer: Headers) -> str:
        # By path, because a 304 has no type, and its headers replace the cached ones.
        if scope["path"].endswith(".svg") and "html" not in answer.get("content-type", ""):
            return SVG_POLICY
        # Older Safari does not count a socket as 'self'.
        hosts = filter(_NAMEABLE.fullmatch, _own_hosts(Headers(scope=scope), self._public_url))
        return PAGE_POLICY + "".join(f" ws://{host} wss://{host}" for host in hosts)
