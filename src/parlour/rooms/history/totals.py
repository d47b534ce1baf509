"""Adds a table's games up: the list, the tally and the records."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from typing import get_args

from msgspec import Struct

from parlour.engine.results import Feat, FeatKind, Outcome
from parlour.engine.types import Seat
from parlour.rooms.history.messages import PastGame, PastSide, TallyRow, TogetherTally, Who
from parlour.rooms.history.people import Identity, People, readable_headers
from parlour.rooms.history.summary import Summary
from parlour.rooms.record import Header, Record

MOST_ABSENT_IN_TALLY = 40  # a class with numbers for names is new each week


class Best(Struct, frozen=True):
    feat: Feat
    number: int
    players: tuple[Who, ...]


class Totals(Struct, frozen=True):
    games: tuple[PastGame, ...] = ()
    """The latest first."""
    unreadable: int = 0
    tally: tuple[TallyRow, ...] = ()
    together: TogetherTally = TogetherTally(0, 0)
    bests: tuple[Best, ...] = ()


class _Game(Struct, frozen=True):
    number: int
    header: Header
    outcome: Outcome
    feats: tuple[Feat, ...]


def totals_of(
    stored_headers: Mapping[int, bytes], summaries: Mapping[int, Summary], record: Record
) -> Totals:
    """Both are by number, and the headers are in order."""
    headers = readable_headers(stored_headers)
    people = People(headers.values(), record)
    who = cache(_who)
    games = [
        _Game(number, header, outcome, summaries[number].feats)
        for number, header in headers.items()
        if (outcome := summaries[number].outcome)
    ]

    def players(game: _Game, seats: Iterable[Seat]) -> tuple[Who, ...]:
        return tuple([who(people.of(game.header.chairs[seat])) for seat in seats])

    def listed(game: _Game) -> PastGame:
        header, outcome = game.header, game.outcome
        sides = [
            PastSide(players(game, s.seats), s.score, s.won and not outcome.called_off, s.photo)
            for s in outcome.sides
        ]
        return PastGame(
            number=game.number,
            game=header.game,
            occasion=header.occasion,
            day=header.day,
            dealt=header.dealt,
            called_off=outcome.called_off,
            unit=outcome.unit,
            sides=tuple(sorted(sides, key=lambda side: (not side.won, -side.score))),
        )

    # A first game is made easy, a puzzle's envelopes are open, and a daily can be learnt by heart.
    ordinary = [game for game in games if not game.header.occasion]
    best: dict[FeatKind, Best] = {}
    for game in ordinary:
        for feat in game.feats:
            if feat.beats(best[feat.kind].feat if feat.kind in best else None):
                best[feat.kind] = Best(feat, game.number, players(game, feat.seats))
    decided = [game for game in ordinary if not game.outcome.called_off]
    together = [game.outcome.sides[0].won for game in decided if len(game.outcome.sides) == 1]
    return Totals(
        games=tuple(map(listed, reversed(games))),
        unreadable=sum(summary.damage is not None for summary in summaries.values()),
        tally=_tally([game for game in decided if len(game.outcome.sides) > 1], people),
        together=TogetherTally(together.count(True), together.count(False)),
        bests=tuple(best[kind] for kind in get_args(FeatKind) if kind in best),
    )


def _who(player: Identity) -> Who:
    chair = player.chair
    return Who(player.name, chair.badge, bool(chair.bot), chair.id if player.seated else None)


def _tally(games: Iterable[_Game], people: People) -> tuple[TallyRow, ...]:
    """A win counts in full for each of a team, and for each who shares it."""
    wins, played, streak = Counter[Identity](), Counter[Identity](), Counter[Identity]()
    for game in games:
        for side in game.outcome.sides:
            for seat in side.seats:
                player = people.of(game.header.chairs[seat])
                played[player] += 1
                wins[player] += side.won
                streak[player] = streak[player] + 1 if side.won else 0
    ranked = sorted(played, key=lambda player: (-wins[player], not player.seated, played[player]))
    left_out = set([player for player in ranked if not player.seated][MOST_ABSENT_IN_TALLY:])
    return tuple(
        TallyRow(_who(player), wins[player], played[player], streak[player])
        for player in ranked
        if player not in left_out
    )
