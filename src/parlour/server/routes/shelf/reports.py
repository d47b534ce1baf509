"""The routes for a shelf's reports. Any node answers them, from the database."""

import asyncio
from datetime import datetime
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response

from parlour.engine.messages import SINGULAR
from parlour.engine.refusal import Refusal
from parlour.packs.exports.writing import file_stem
from parlour.rooms.reports.messages import Report, ReportList
from parlour.rooms.reports.spreadsheet import excel_csv, plain_csv
from parlour.rooms.shelves import reports
from parlour.server.language import accepted_language
from parlour.server.routes.api import json_response, registry_of
from parlour.server.routes.sets.access import shelf_of

FORMS = {"plain": (plain_csv, "utf-8"), "excel": (excel_csv, "utf-16")}


async def listing(request: Request) -> Response:
    services, shelf = registry_of(request).services, await shelf_of(request)
    return json_response(ReportList(await reports.listed(services, shelf.id)))


async def _report(request: Request) -> Report:
    services, shelf = registry_of(request).services, await shelf_of(request)
    return await reports.report(services, shelf.id, request.path_params["id"])


async def view(request: Request) -> Response:
    return json_response(await _report(request))


async def spreadsheet(request: Request) -> Response:
    report = await _report(request)
    write, charset = FORMS[_chosen(request, "form", [*FORMS]) or "plain"]
    language = _chosen(request, "language", [*SINGULAR]) or accepted_language(request)
    where = report.table_name or (report.table if report.kind == "lesson" else "")
    stem = " ".join(file_stem(part) for part in (where, report.name) if part)
    # With the time, since a class often plays one set twice in a lesson.
    made = datetime.fromtimestamp(report.made)
    name = quote(f"{stem} {made:%Y-%m-%d %H.%M}.csv", safe="")
    headers = {
        "cache-control": "no-store",
        "content-disposition": f"attachment; filename*=UTF-8''{name}",
    }
    content = await asyncio.to_thread(write, report, language)
    return Response(content, 200, headers, f"text/csv; charset={charset}")


def _chosen(request: Request, name: str, choices: list[str]) -> str | None:
    if (value := request.query_params.get(name)) is None or value in choices:
        return value
    raise Refusal("malformed.choice", name=name, choices=choices)


async def delete(request: Request) -> Response:
    registry, shelf = registry_of(request), await shelf_of(request)
    await reports.delete(registry.services, shelf.id, request.path_params["id"])
    await registry.running()  # so that a room here that was showing it lets go at once
    return Response(status_code=204)
