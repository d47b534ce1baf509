"""What a database says was played: each game's log, read back as the moves that made it."""

import sqlite3
from contextlib import closing
from dataclasses import dataclass
from functools import reduce
from typing import Any

from msgspec import json

from parlour.engine.material import Material
from parlour.engine.types import HOST, Finished
from parlour.games.picture_perfect.model import events as posed
from parlour.games.pictureka.model import events as sought
from parlour.games.registry import GAMES
from parlour.rooms.record import Header
from parlour.store.sqlite.store import FILE_NAME

# For each action, the fields that its event bears out.
STORED_FIELDS = {
    "pictureka": {
        "tap": ("x", "y"),
        "tap_along": ("x", "y"),
        "bid": ("count",),
        "vote": ("object", "aye"),
    },
    "picture-perfect": {
        **dict.fromkeys(("open", "vip", "stash"), ("envelope",)),
        "arrange": ("mat",),
        "aim": ("camera",),
        "bid": ("amount",),
        "snap": ("mat", "camera"),
    },
}
AT_ANY_STEP = ("open", "arrange", "aim")


@dataclass
class StoredMoves:
    header: Header
    moves: list[tuple[Any, Any]]
    """For each line that no deadline caused: the state before it, and its first event."""
    state: Any

    @property
    def finished(self):
        return isinstance(GAMES[self.header.game].status(self.state), Finished)


def games_of(folder, code):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        return games_in(lambda query, *values: db.execute(query, values).fetchall(), code)


def games_in(rows, code):
    """`rows` answers a query, in either database."""
    games = rows(
        "SELECT number, header, hash, secret FROM games JOIN materials ON hash = material "
        "WHERE room = ? ORDER BY number",
        code,
    )
    query = "SELECT at, events FROM lines WHERE room = ? AND game = ? ORDER BY position"
    return [
        _replayed(header, Material(hash, secret, {}), rows(query, code, number))
        for number, header, hash, secret in games
    ]


def _replayed(header, material, lines):
    header = json.decode(header, type=Header)
    game = GAMES[header.game]
    decoder = json.Decoder(tuple[game.event_type, ...])
    state, moves = game.unpack(material), []
    for position, (at, events) in enumerate(lines):
        events = decoder.decode(events)
        if position and not isinstance(events[0], posed.BestFound):
            deadline = getattr(game.status(state), "deadline", None)
            if deadline is None or at < deadline:
                moves.append((state, events[0]))
        state = reduce(game.evolve, events, state)
    return StoredMoves(header, moves, state)


def signature(game, seat, action):
    """As much of an action as a log can bear out, in a form that can be counted."""
    kind = action["type"]
    moment = () if kind in AT_ANY_STEP else ("turn", "step")
    fields = {key: action.get(key) for key in (*moment, *STORED_FIELDS[game].get(kind, ()))}
    known = {key: value for key, value in fields.items() if value is not None}
    return f"seat {seat}: {kind} {json.encode(known, order='sorted').decode()}"


def moves_by_people(logged):
    """The signature of every move in a game that was not a bot's."""
    game = logged.header.game
    for state, event in logged.moves:
        seat, action = (_pictureka if game == "pictureka" else _picture_perfect)(state, event)
        if seat == HOST or not logged.header.chairs[seat].bot:
            yield signature(game, seat, json.decode(json.encode(action)))


def _pictureka(state, event):
    """Without teams, a side is a seat."""
    match event:
        case sought.CardDrawn():
            seat, action = state.roller, {"type": "draw" if state.options.blue_only else "roll"}
        case sought.TilesMoved():
            seat, action = state.roller, {"type": state.card.symbol}
        case sought.BidMade(seat, count):
            action = {"type": "pass" if count is None else "bid", "count": count}
        case sought.Found(seat, spot) | sought.Missed(seat, spot) | sought.Claimed(seat, spot):
            x, y = state.face_up.point(spot)
            action = {"type": "tap", "x": x, "y": y}
        case sought.FoundAlong(seat, spot) | sought.MissedAlong(sought.Missed(seat, spot)):
            x, y = state.face_up.point(spot)
            action = {"type": "tap_along", "x": x, "y": y}
        case sought.Appealed():
            seat, action = state.phase.search.side, {"type": "appeal"}
        case sought.CardReturned():
            seat, action = state.phase.search.side, {"type": "concede"}
        case sought.Voted(seat, object, aye):
            action = {"type": "vote", "object": object, "aye": aye}
        case _:
            raise AssertionError(f"No move begins with {event}")
    return seat, {**action, "turn": state.turn}


def _picture_perfect(state, event):
    match event:
        case posed.Opened(seat, envelope):
            action = {"type": "open", "envelope": envelope}
        case posed.VipSlipped(seat, envelope):
            action = {"type": "vip", "envelope": envelope}
        case posed.Stashed(seat, envelope):
            action = {"type": "stash", "envelope": envelope}
        case posed.Arranged(seat, mat):
            action = {"type": "arrange", "mat": mat}
        case posed.Aimed(seat, camera):
            action = {"type": "aim", "camera": camera}
        case posed.Readied(seat):
            action = {"type": "ready"}
        case posed.Answered(seat):
            action = {"type": "divide" if state.phase.of(seat).task == "divide" else "choose"}
        case posed.BidMade(seat, amount):
            action = {"type": "bid" if amount else "pass", "amount": amount}
        case posed.Snapped(seat, mat, camera):
            action = {"type": "snap", "mat": mat, "camera": camera}
        case posed.Revealed() | posed.GameEnded():
            seat, action = HOST, {"type": "next"}
        case _:
            raise AssertionError(f"No move begins with {event}")
    return seat, {**action, "step": state.step}
