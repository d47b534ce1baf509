"""The routes by which the computer's owner recovers or removes somebody's shelf."""

import logging

from starlette.requests import Request
from starlette.responses import Response

from parlour.engine.refusal import Refusal
from parlour.rooms.lobby.tokens import hashed, new_token
from parlour.rooms.pictures.deleting import erase_from_games
from parlour.server.messages import SHELF_FRAGMENT
from parlour.server.routes.api import json_response, registry_of
from parlour.server.routes.computer.access import owner_of_computer
from parlour.server.routes.links import private_link

log = logging.getLogger(__name__)


async def _other_shelf(request: Request) -> str:
    (_, own), id = await owner_of_computer(request), request.path_params["id"]
    if id == own.id or not await registry_of(request).services.store.shelves.summary(id):
        raise Refusal("no_such_shelf.other")
    return str(id)


async def link(request: Request) -> Response:
    id, key = await _other_shelf(request), new_token()
    await registry_of(request).services.store.shelves.add_key(id, hashed(key))
    return json_response(private_link(request, "shelf", SHELF_FRAGMENT + key), 201)


async def remove(request: Request) -> Response:
    id, registry = await _other_shelf(request), registry_of(request)
    store = registry.services.store
    await store.shelves.delete(id)
    log.info("Shelf %s removed by the computer's owner", id)
    await registry.running()  # so that its rooms hang up at once
    await store.cleanup.sweep()
    request.state.more_time()
    await erase_from_games(registry.services, await registry.running())  # at tables it gave away
    await store.cleanup.sweep()
    return Response(status_code=204)
