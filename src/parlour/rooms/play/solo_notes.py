"""What a shelf is told of a solo or daily game, as it begins and as it ends."""

from datetime import date

from msgspec import json

from parlour.engine.types import Finished, Occasion
from parlour.rooms.play.play import Play
from parlour.rooms.record import Record
from parlour.store.shelf.solo_games import SoloEnd, SoloStart

_FOR_ONE = (Occasion.SOLO, Occasion.DAILY)


def start_of(play: Play, record: Record, today: date, starter: str | None) -> SoloStart | None:
    """`starter` is the hash of the token that asked for the game."""
    header = play.header
    chair = header.chairs[0]
    if header.occasion not in _FOR_ONE or (player := record.person(chair.person)) is None:
        return None
    tokens = tuple(sorted(player.tokens, key=lambda token: token != starter))
    late, by_owner = header.day not in (None, today), player.id == record.owner
    return SoloStart(play.number, header.game, header.day, late, chair.id, tokens, by_owner)


def end_of(play: Play) -> SoloEnd | None:
    """An entry after the end, such as a puzzle's par, may change it."""
    match = play.match
    if play.header.occasion not in _FOR_ONE or not isinstance(match.status, Finished):
        return None
    result = match.game.history.results.solo(match.state, match.status)
    return SoloEnd(play.number, result.merit, json.encode(result))
