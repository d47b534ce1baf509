"""The routes by which a shelf's owner sets homework and looks after it."""

from msgspec import UNSET
from starlette.requests import Request
from starlette.responses import Response

from parlour.rooms.homework import setting
from parlour.rooms.homework.stored import Unpacked, find_homework, no_such_homework
from parlour.rooms.shelves.contents import checked_name
from parlour.server.routes.api import admission_of, body_of, json_response, registry_of
from parlour.server.routes.homework import messages as m
from parlour.server.routes.links import private_link
from parlour.server.routes.sets.access import set_in_path, shelf_of
from parlour.store.shelf.homework import StoredHomework
from parlour.store.store import Store


def _store(request: Request) -> Store:
    return registry_of(request).services.store


async def homework_in_path(request: Request) -> StoredHomework:
    shelf = await shelf_of(request)
    homework = await find_homework(_store(request), request.path_params["id"])
    if homework.shelf != shelf.id:
        raise no_such_homework()
    return homework


async def _answer(request: Request, homework: StoredHomework, status: int = 200) -> Response:
    link, unpacked = private_link(request, f"h/{homework.id}", homework.key), Unpacked(homework)
    answer = m.OwnersHomework(
        id=homework.id,
        name=homework.name,
        link=link.link,
        qr_svg=link.qr_svg,
        lasting=bool(request.app.state.public_url),
        due=homework.due,
        closed=homework.closed,
        words=unpacked.rules.size(unpacked.task),
        pupils=setting.listed(homework, await _store(request).pupils.of(homework.id)),
    )
    return json_response(answer, status)


async def create(request: Request) -> Response:
    asked = await body_of(request, m.NewHomework, may_be_empty=True)
    shelf, meant = await set_in_path(request)
    name = meant.name if asked.name is None else checked_name(asked.name)
    services, spender = registry_of(request).services, admission_of(request).spender(request)
    due = setting.checked_due(asked.due)
    homework = await setting.set_homework(services, spender, shelf.id, meant.id, name, due)
    return await _answer(request, homework, 201)


async def view(request: Request) -> Response:
    return await _answer(request, await homework_in_path(request))


async def change(request: Request) -> Response:
    asked, homework = await body_of(request, m.HomeworkChange), await homework_in_path(request)
    columns: dict[str, object] = {}
    if asked.due is not UNSET:
        columns["due"] = setting.checked_due(asked.due)
    if asked.name is not None:
        columns["name"] = checked_name(asked.name)
    if asked.closed is not None:
        columns["closed"] = asked.closed
    await _store(request).homework.change(homework.id, columns)
    return await view(request)


async def replace_link(request: Request) -> Response:
    await _store(request).homework.replace_link((await homework_in_path(request)).id)
    return await view(request)


async def merge(request: Request) -> Response:
    asked, homework = await body_of(request, m.SomePupils), await homework_in_path(request)
    await setting.merge_pupils(_store(request), homework, asked.pupils)
    return await _answer(request, homework)


async def remove(request: Request) -> Response:
    asked, homework = await body_of(request, m.SomePupils), await homework_in_path(request)
    await setting.remove_pupils(_store(request), homework, asked.pupils)
    return await _answer(request, homework)


async def delete(request: Request) -> Response:
    await _store(request).homework.delete((await homework_in_path(request)).id)
    await _store(request).cleanup.sweep()
    return Response(status_code=204)
