"""A pupil's routes. The homework's id stands where a room's code would, and any node can answer.

A program sends a token. A browser has those of all who have used it in one cookie, and says whose.
"""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from parlour.engine.homework import Tap
from parlour.rooms.homework.doing import Doing, bad_link, is_key, not_a_pupil
from parlour.rooms.homework.stored import Unpacked, find_homework
from parlour.rooms.lobby.roles import members_only
from parlour.rooms.lobby.tokens import hashed
from parlour.rooms.services.services import Services
from parlour.server.admission import bearer_of
from parlour.server.cookies import pupil_tokens, set_pupil_tokens, shelf_key
from parlour.server.routes.api import admission_of, body_of, for_members, json_response
from parlour.server.routes.homework import messages as m
from parlour.store.shelf.pupils import Pupil


def _id(request: Request) -> str:
    return str(request.path_params["code"])


def _label(token: str) -> str:
    return hashed(token)[:12]


def _token(request: Request) -> str:
    meant = (t for t in pupil_tokens(request) if _label(t) == request.query_params.get("pupil"))
    return bearer_of(request) or next(meant, "")


class PupilRoutes:
    def __init__(self, services: Services) -> None:
        self._store = services.store
        self._doing = Doing(services)

    async def _holders(self, request: Request, tokens: list[str]) -> dict[str, Pupil]:
        """By token, of those that work."""
        found = {t: await self._store.pupils.holder(_id(request), hashed(t)) for t in tokens}
        return {token: each[1] for token, each in found.items() if each}

    async def cover(self, request: Request) -> Response:
        homework, bearer = await find_homework(self._store, _id(request)), bearer_of(request)
        invited = is_key(homework, bearer)
        sent = [bearer] if bearer and not invited else []
        holders = await self._holders(request, [*pupil_tokens(request), *sent])
        if not (invited or holders):
            raise bad_link()
        # Two that were merged are one.
        own = {pupil.id: m.OwnPupil(_label(token), pupil.name) for token, pupil in holders.items()}
        unpacked = Unpacked(homework)
        cover = m.Cover(
            game=homework.game,
            name=homework.name,
            words=unpacked.rules.size(unpacked.task),
            due=homework.due,
            closed=homework.closed,
            invited=invited,
            pupils=list(own.values()),
        )
        return json_response(cover)

    async def join(self, request: Request) -> Response:
        asked = await body_of(request, m.NewPupil)
        token = await self._doing.join(_id(request), asked.key, asked.name)
        response = json_response(m.Joined(_label(token), asked.name.strip(), token), 201)
        others = await self._holders(request, pupil_tokens(request))
        set_pupil_tokens(request, response, _id(request), [*others, token])
        return response

    async def desk(self, request: Request) -> Response:
        return json_response(await self._doing.look(_id(request), _token(request)))

    async def tap(self, request: Request) -> Response:
        tap = await body_of(request, Tap)
        return json_response(await self._doing.tap(_id(request), _token(request), tap))

    async def try_again(self, request: Request) -> Response:
        admission_of(request).check_origin(request)
        return json_response(await self._doing.try_again(_id(request), _token(request)))

    async def forget(self, request: Request) -> Response:
        """Ends this device's way to one pupil. Their results stay."""
        admission_of(request).check_origin(request)
        homework, token = await find_homework(self._store, _id(request)), _token(request)
        holders = await self._holders(request, [*pupil_tokens(request), token])
        if token not in holders:
            raise not_a_pupil()
        theirs = [each for each, pupil in holders.items() if pupil.id == holders[token].id]
        await self._store.pupils.end_tokens([hashed(each) for each in theirs])
        response = Response(status_code=204)
        set_pupil_tokens(request, response, homework.id, [t for t in holders if t not in theirs])
        return response

    async def file(self, request: Request) -> Response:
        if not await self._may_see(request):
            raise members_only()
        name = request.path_params["name"]
        if (content := await self._store.homework.file(_id(request), name)) is None:
            raise HTTPException(404)
        return for_members(request, content, name)

    async def _may_see(self, request: Request) -> bool:
        store, bearer = self._store, bearer_of(request)
        for token in [bearer] if bearer else reversed(pupil_tokens(request)):
            if await store.pupils.holder(_id(request), hashed(token)):
                return True
        homework, key = await find_homework(store, _id(request)), bearer or shelf_key(request)
        if is_key(homework, bearer):
            return True
        return key is not None and await store.shelves.opened_by(hashed(key)) == homework.shelf
