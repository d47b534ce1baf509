"""The routes, and the web server that answers them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvicorn
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.routing import Mount, Route, WebSocketRoute

from parlour.engine.refusal import Refusal
from parlour.rooms.house import House
from parlour.server import api, pages
from parlour.server.socket import serve_socket
from parlour.store.store import StoreError

CLOSING_SECONDS = 3
# Starlette logs what falls through to Exception, and nothing else.
PROBLEMS = (Refusal, StoreError, HTTPException, ClientDisconnect, Exception)


def build_app(house: House, bound_to: str, public_url: str | None = None) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        house.stock_up()
        yield
        await house.close()

    app = Starlette(
        routes=[
            Route("/", pages.page),
            Route("/r/{code}", pages.page),
            Mount("/assets", pages.assets()),
            Route("/healthz", api.health),
            Route("/api/rooms", api.open_room, methods=["POST"]),
            Route("/api/rooms/{code}", api.doorplate),
            Route("/api/rooms/{code}/qr.svg", api.qr_code),
            Route("/api/rooms/{code}/seats", api.take_seat, methods=["POST"]),
            Route("/api/rooms/{code}/claims", api.claim_seat, methods=["POST"]),
            Route("/api/rooms/{code}/games/{number:int}/{name}", api.picture),
            WebSocketRoute("/api/rooms/{code}/socket", serve_socket),
            Route("/api/materials/{hash}/{name}", api.material_file),
        ],
        exception_handlers=dict.fromkeys(PROBLEMS, api.problem),
        lifespan=lifespan,
    )
    app.state.house = house
    app.state.bound_to = bound_to
    app.state.public_url = public_url
    return app


def web_server(app: Starlette) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        ws="websockets-sansio",
        ws_max_size=api.LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # it triples the memory of a connection
        access_log=False,
        log_config=None,
        timeout_graceful_shutdown=CLOSING_SECONDS,
    )
    return uvicorn.Server(config)
