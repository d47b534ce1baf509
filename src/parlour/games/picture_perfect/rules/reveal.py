"""Scoring every photo, and showing the scores an envelope at a time."""

from collections.abc import Mapping

from parlour.engine.types import Millis, Seat
from parlour.games.picture_perfect.model import events as e
from parlour.games.picture_perfect.model import pace
from parlour.games.picture_perfect.model.state import State
from parlour.games.picture_perfect.photo.sight import Sight
from parlour.games.picture_perfect.pieces.cast import Figure
from parlour.games.picture_perfect.pieces.mat import Mat
from parlour.games.picture_perfect.pieces.tableau import Tableau
from parlour.games.picture_perfect.pieces.wishes import Envelope
from parlour.games.picture_perfect.scoring.scoring import Score, score, winners


def begin(state: State, now: Millis) -> list[e.Event]:
    scores = tuple(_score(state, seat) for seat in state.seats)
    # Those that count most come last.
    order = sorted(state.envelopes, key=lambda guest: state.envelopes[guest].vips)
    # A puzzle's envelopes have been open all along.
    return [
        e.Scored(scores, tuple(order)),
        e.GameEnded((0,)) if state.puzzle else _show(state, 0, now),
    ]


def _score(state: State, seat: Seat) -> Score:
    photo = state.desks[seat].photo
    assert photo
    decorations = len(state.holdings.decorations[seat]) if state.options.auctions else 0
    return score_of(photo.mat, photo.sight, state.envelopes, state.options.theft, decorations)


def score_of(
    mat: Mat, sight: Sight, envelopes: Mapping[Figure, Envelope], theft: bool, decorations: int = 0
) -> Score:
    tableau = Tableau(
        spaces=mat.spaces,
        faces={look.figure: look.face for look in sight},
        valuables={guest for guest, envelope in envelopes.items() if envelope.valuables},
        theft=theft,
    )
    return score(tableau, envelopes, decorations)


def last_shown(state: State) -> int:
    return len(state.envelopes) + (state.options.theft or state.options.auctions)


def go_on(state: State, shown: int, now: Millis) -> list[e.Event]:
    return [_show(state, shown + 1, now)] if shown < last_shown(state) else end(state)


def _show(state: State, shown: int, now: Millis) -> e.Revealed:
    only_bots = all(player.bot for player in state.players)
    return e.Revealed(
        shown, now, now + (pace.REVEAL_FOR_BOTS if only_bots else pace.REVEAL_UNATTENDED)
    )


def end(state: State) -> list[e.Event]:
    return [e.GameEnded(winners(state.scored.scores) if state.scored else ())]
