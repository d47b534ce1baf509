"""The routes, and the web server that answers them."""

import asyncio
import logging
import sys
import threading
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, nullcontext, suppress
from ipaddress import ip_network
from socket import socket
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.types import ASGIApp
from uvicorn.config import LifespanType
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from parlour.engine.refusal import Refusal
from parlour.rooms.registry import Registry
from parlour.server import protocols
from parlour.server.admission import Admission
from parlour.server.arrivals import Arrivals
from parlour.server.computer import Computer
from parlour.server.decoding import LARGEST_MESSAGE
from parlour.server.far import FarCallers, far_routes, not_served
from parlour.server.gc import collect_garbage
from parlour.server.headers import SafeHeaders
from parlour.server.protocols import CLOSE_REPLY_SECONDS
from parlour.server.routes import api, dailies, pages, replays, rooms, tables, tunnel
from parlour.server.routes.computer import access, backups, overview, shelves
from parlour.server.routes.homework import owner
from parlour.server.routes.homework.pupil import PupilRoutes
from parlour.server.routes.materials import material_file
from parlour.server.routes.network import network_info
from parlour.server.routes.printing import PrintRoute
from parlour.server.routes.redirects import unknown_address
from parlour.server.routes.sets import pictures
from parlour.server.routes.sets.upload import upload
from parlour.server.routes.shelf import carrying, reports, sets, shelf, words
from parlour.server.socket.handshake import serve_socket
from parlour.server.tunnel.tunnel import Tunnel, TunnelSettings
from parlour.store.store import StoreError

CLOSING_SECONDS = 3
LOCAL_PROXIES = ("127.0.0.1", "::1")
# Starlette logs what falls through to Exception, and nothing else.
PROBLEMS = (Refusal, StoreError, HTTPException, ClientDisconnect, Exception)


class _App(Starlette):
    def build_middleware_stack(self) -> ASGIApp:
        """Starlette's own way would leave its answer to a fault without the headers."""
        safe: Any = SafeHeaders(super().build_middleware_stack(), self.state.public_url)
        noting = self.state.arrivals.noting(safe)
        believing: Any = ProxyHeadersMiddleware(noting, list(_spellings(self.state.proxies)))
        stack: ASGIApp = believing
        return stack


class _FarApp(Starlette):
    def build_middleware_stack(self) -> ASGIApp:
        return FarCallers(SafeHeaders(super().build_middleware_stack(), None))


def _far_app(home: Starlette) -> Starlette:
    """For the tunnel's listener. It tells of none of this machine's own addresses."""
    app = _FarApp(routes=far_routes(home.routes), exception_handlers=home.exception_handlers)
    app.router.redirect_slashes, app.router.default = False, not_served
    app.state.registry, app.state.admission = home.state.registry, home.state.admission
    app.state.bound_to, app.state.public_url = "127.0.0.1", None
    app.state.far, app.state.tunnel = True, None
    app.state.build = home.state.build
    return app


def _spellings(proxies: Sequence[str]) -> Iterator[str]:
    """A server that listens on "::" sees IPv4 addresses in their IPv6 form."""
    for network in map(ip_network, proxies):
        yield str(network)
        if network.version == 4:
            yield f"::ffff:{network.network_address}/{96 + network.prefixlen}"


def _picture_routes(holder: str) -> list[Route]:
    return [
        Route(f"{holder}/pictures", pictures.listing),
        Route(f"{holder}/pictures", upload, methods=["POST"]),
        Route(f"{holder}/pictures", pictures.relabel, methods=["PATCH"]),
        Route(f"{holder}/pictures", pictures.discard, methods=["DELETE"]),
        Route(f"{holder}/pictures/image", pictures.image),
    ]


def _homework_routes(pupil: PupilRoutes) -> list[Route]:
    owners, pupils = "/api/shelf/homework/{id}", "/api/rooms/{code}/homework"
    return [
        Route("/api/shelf/sets/{id}/homework", owner.create, methods=["POST"]),
        Route(owners, owner.view),
        Route(owners, owner.change, methods=["PATCH"]),
        Route(owners, owner.delete, methods=["DELETE"]),
        Route(f"{owners}/link", owner.replace_link, methods=["POST"]),
        Route(f"{owners}/merges", owner.merge, methods=["POST"]),
        Route(f"{owners}/removals", owner.remove, methods=["POST"]),
        Route(pupils, pupil.cover),
        Route(f"{pupils}/pupils", pupil.join, methods=["POST"]),
        Route(f"{pupils}/desk", pupil.desk),
        Route(f"{pupils}/desk", pupil.forget, methods=["DELETE"]),
        Route(f"{pupils}/taps", pupil.tap, methods=["POST"]),
        Route(f"{pupils}/tries", pupil.try_again, methods=["POST"]),
        Route(f"{pupils}/files/{{name}}", pupil.file),
    ]


def _computer_routes() -> list[Route]:
    return [
        Route("/api/computer/keys", access.take_ticket, methods=["POST"]),
        Route("/api/computer", overview.view),
        Route("/api/computer/backup", backups.download),
        Route("/api/computer/restores", backups.restore_upload, methods=["POST"]),
        Route("/api/computer/replaced/{name}/restores", backups.restore_replaced, methods=["POST"]),
        Route("/api/computer/replaced/{name}", backups.delete_replaced, methods=["DELETE"]),
        Route("/api/computer/shelves/{id}/links", shelves.link, methods=["POST"]),
        Route("/api/computer/shelves/{id}", shelves.remove, methods=["DELETE"]),
    ]


def build_app(
    registry: Registry,
    bound_to: str,
    public_url: str | None = None,
    password: str | None = None,
    proxies: Sequence[str] = LOCAL_PROXIES,
    uploads: bool = True,
    computer: Computer | None = None,
    far_away: TunnelSettings | None = None,
) -> Starlette:
    """`proxies` are the addresses and networks whose X-Forwarded headers are believed."""

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        await registry.open()
        own = app.state.tunnel
        async with own.available(_config(_far_app(app), "off")) if own else nullcontext():
            yield
        await registry.close()

    admission = Admission(registry, public_url, password)
    printing = PrintRoute(registry.services, admission)
    app = _App(
        routes=[
            Route("/", pages.page),
            Route("/r/{code}", pages.page),
            Route("/r/{code}/games/{number}", pages.page),
            Route("/shelf", pages.page),
            Route("/shelf/sets/{id}", pages.page),
            Route("/shelf/reports/{id}", pages.page),
            Route("/h/{id}", pages.page),
            Mount("/assets", pages.assets()),
            Route("/healthz", api.health),
            Route("/api/tables", tables.list_tables, methods=["POST"]),
            Route("/api/tables/{code}", tables.forget_table, methods=["DELETE"]),
            Route("/api/prints", printing.plain_set, methods=["POST"]),
            Route("/api/dailies/{game}", dailies.calendar),
            Route("/api/shelf/solo/{code}/{number}", dailies.standing),
            Route("/api/shelves", shelf.create, methods=["POST"]),
            Route("/api/shelf", shelf.view),
            Route("/api/shelf/device", shelf.remember_device, methods=["PUT"]),
            Route("/api/shelf/device", shelf.forget_device, methods=["DELETE"]),
            Route("/api/shelf/link", shelf.link),
            Route("/api/shelf/key", shelf.new_key, methods=["POST"]),
            Route("/api/shelf/tables", shelf.adopt, methods=["POST"]),
            Route("/api/shelf/moves", shelf.move_here, methods=["POST"]),
            Route("/api/shelf/export", carrying.export_shelf),
            Route("/api/shelf/import", carrying.import_sets, methods=["POST"]),
            Route("/api/shelf/sets/{id}/export", carrying.export_set),
            Route("/api/shelf/reports", reports.listing),
            Route("/api/shelf/reports/{id}.csv", reports.spreadsheet),
            Route("/api/shelf/reports/{id}", reports.view),
            Route("/api/shelf/reports/{id}", reports.delete, methods=["DELETE"]),
            Route("/api/shelf/gifts", sets.take_gift, methods=["POST"]),
            Route("/api/gifts", sets.look_at_gift, methods=["POST"]),
            Route("/api/shelf/sets", sets.create, methods=["POST"]),
            Route("/api/shelf/sets/{id}", sets.view),
            Route("/api/shelf/sets/{id}", sets.change, methods=["PATCH"]),
            Route("/api/shelf/sets/{id}", sets.delete, methods=["DELETE"]),
            Route("/api/shelf/sets/{id}/copies", sets.duplicate, methods=["POST"]),
            Route("/api/shelf/sets/{id}/gift", sets.give, methods=["PUT"]),
            Route("/api/shelf/sets/{id}/gift", sets.stop_giving, methods=["DELETE"]),
            *_picture_routes("/api/shelf/sets/{id}"),
            Route("/api/shelf/sets/{id}/words", words.add, methods=["POST"]),
            Route("/api/shelf/sets/{id}/words/{number}", words.change, methods=["PATCH"]),
            Route("/api/shelf/sets/{id}/words/{number}", words.remove, methods=["DELETE"]),
            Route("/api/shelf/readings", words.preview, methods=["POST"]),
            Route("/api/shelf/catalogue", words.search),
            Route("/api/catalogue/{id}.svg", words.picture),
            *_computer_routes(),
            *_homework_routes(PupilRoutes(registry.services)),
            Route("/api/rooms", rooms.open_room, methods=["POST"]),
            Route("/api/rooms/{code}", rooms.room_info),
            Route("/api/rooms/{code}", rooms.name_room, methods=["PATCH"]),
            Route("/api/rooms/{code}", rooms.delete_room, methods=["DELETE"]),
            Route("/api/rooms/{code}/qr.svg", rooms.qr_code),
            Route("/api/rooms/{code}/network", network_info),
            Route("/api/rooms/{code}/print.pdf", printing.printed_set),
            Route("/api/rooms/{code}/seats", rooms.take_seat, methods=["POST"]),
            Route("/api/rooms/{code}/claims", rooms.claim_seat, methods=["POST"]),
            Route("/api/rooms/{code}/watchers", rooms.watch, methods=["POST"]),
            Route("/api/rooms/{code}/links", rooms.make_link, methods=["POST"]),
            Route("/api/rooms/{code}/devices", rooms.follow_link, methods=["POST"]),
            Route("/api/rooms/{code}/tunnel", tunnel.view),
            Route("/api/rooms/{code}/tunnel", tunnel.invite, methods=["POST"]),
            Route("/api/rooms/{code}/tunnel", tunnel.withdraw, methods=["DELETE"]),
            Route("/api/rooms/{code}/shelf", dailies.link_seat, methods=["PUT"]),
            Route("/api/rooms/{code}/dailies", dailies.table_day),
            Route("/api/rooms/{code}/history", replays.history),
            Route("/api/rooms/{code}/games/{number}", replays.replay),
            Route("/api/rooms/{code}/games/{number}/{name}", replays.picture),
            Route(
                "/api/rooms/{code}/games/{number}/drawings/{seat}",
                replays.remove_drawing,
                methods=["DELETE"],
            ),
            Route("/api/rooms/{code}/packs", pictures.pack_list),
            *_picture_routes("/api/rooms/{code}"),
            Route("/api/rooms/{code}/words", pictures.words),
            Route("/api/rooms/{code}/words/image", pictures.word_picture),
            Route("/api/rooms/{code}/words/readings", words.preview, methods=["POST"]),
            Route("/api/rooms/{code}/words/catalogue", words.search),
            WebSocketRoute("/api/rooms/{code}/socket", serve_socket),
            Route("/api/materials/{hash}/{name}", material_file),
        ],
        exception_handlers=dict.fromkeys(PROBLEMS, api.problem),
        lifespan=lifespan,
    )
    app.router.redirect_slashes = False  # Starlette's would leave a sub-path
    app.router.default = unknown_address
    app.state.registry = registry
    app.state.bound_to = bound_to
    app.state.public_url = public_url
    app.state.proxies = proxies
    app.state.uploads = uploads
    app.state.computer = computer
    app.state.arrivals = Arrivals(registry.services.clock.now)
    app.state.admission = admission
    app.state.far = False
    app.state.build = pages.build()
    app.state.tunnel = Tunnel(registry, far_away) if far_away else None
    return app


class _WebServer(uvicorn.Server):
    async def startup(self, sockets: list[socket] | None = None) -> None:
        if threading.current_thread() is threading.main_thread():  # so the process is its own
            self._collecting = asyncio.create_task(collect_garbage(self.server_state.connections))
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket] | None = None) -> None:
        """uvicorn would hang up on everyone before it told the app."""
        assert isinstance(self.config.app, Starlette)
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSING_SECONDS):
                await asyncio.shield(self.config.app.state.registry.close())
                if self.server_state.tasks:
                    await asyncio.wait(self.server_state.tasks, timeout=CLOSE_REPLY_SECONDS)
        await super().shutdown(sockets)


def web_server(app: Starlette) -> uvicorn.Server:
    logging.getLogger("uvicorn.error").addFilter(protocols.is_worth_logging)
    return _WebServer(_config(app))


def _config(app: Starlette, lifespan: LifespanType = "auto") -> uvicorn.Config:
    return uvicorn.Config(
        app,
        loop="parlour.server.windows_loop:WindowsLoop" if sys.platform == "win32" else "auto",
        http=protocols.Http,
        ws=protocols.Socket,
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # uvicorn's own takes more memory than the protocol's
        proxy_headers=False,  # the app decides whom to believe
        server_header=False,
        access_log=False,
        log_config=None,
        timeout_graceful_shutdown=CLOSING_SECONDS,
        lifespan=lifespan,
    )
