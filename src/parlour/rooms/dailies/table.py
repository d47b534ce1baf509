"""The dailies of the people at a table, each of whom has linked their seat to their shelf."""

from collections.abc import Callable
from datetime import date

from parlour.rooms.dailies.messages import FirstGo, SeatGo, TableDay
from parlour.rooms.dailies.own import first_go
from parlour.rooms.lobby.roles import only_watching
from parlour.rooms.lobby.tokens import hashed
from parlour.rooms.play.days import checked_day
from parlour.rooms.record import Record
from parlour.rooms.services.services import Services
from parlour.rooms.shelves.keys import Shelf, no_such_shelf
from parlour.store.shelf.solo_games import SeatLink
from parlour.store.store import Store


def _holds(link: SeatLink, record: Record) -> bool:
    """It ends with its seat, and with its token, as when the seat passes to another device."""
    holder = record.holder(link.token_hash)
    return holder is not None and any(c.id == link.chair for c in record.chairs_of(holder.id))


async def link_seat(
    store: Store, record: Record, token_hash: str | None, shelf: Shelf, count: Callable[[], None]
) -> None:
    """The first seat of that token's device. `count` is called before anything is written."""
    holder = record.holder(token_hash)
    if not (token_hash and holder and (chairs := record.chairs_of(holder.id))):
        raise only_watching()
    chair, links = min(chair.id for chair in chairs), await store.solo_games.links(record.code)
    if SeatLink(token_hash, chair, shelf.id) in links:
        return
    count()
    ended = [link.token_hash for link in links if not _holds(link, record)]
    if not await store.solo_games.link(record.code, token_hash, chair, hashed(shelf.key), ended):
        raise no_such_shelf()


async def table_day(services: Services, record: Record, game: str, asked: date | None) -> TableDay:
    day, games = checked_day(asked, services.today()), services.store.solo_games
    if not record.shares_dailies:
        return TableDay(game, day, ())
    links = [link for link in await games.links(record.code) if _holds(link, record)]
    goes: dict[int, FirstGo] = {}
    # Someone whose devices have different shelves has still had only one first go.
    for shelf, row in await games.first_goes_at(record.code, game, day):
        for chair in (link.chair for link in links if link.shelf == shelf):
            goes.setdefault(chair, first_go(row))
    ranked = sorted((SeatGo(*each) for each in goes.items()), key=_standing, reverse=True)
    return TableDay(game, day, tuple(ranked))


def _standing(seat: SeatGo) -> int:
    return seat.go.result.merit if seat.go.result else -1
