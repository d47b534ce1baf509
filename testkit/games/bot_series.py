"""Series of Pictureka! games between bots and models of people."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import mean

from parlour.engine.capabilities import Bot
from parlour.engine.chance import Chance
from parlour.engine.simulation import dealt
from parlour.engine.types import Finished, Level, Millis, Plan, Player
from parlour.games.pictureka.board.board import TILES
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.bots.eyes import Eyes, Sight
from parlour.games.pictureka.bots.rival import Rival
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.model.rearranging import any_rearranging
from parlour.games.pictureka.model.state import State, Verdict
from parlour.games.pictureka.model.tiles import Spot
from parlour.games.pictureka.rules.offers import ALONG
from parlour.games.pictureka.view import types as v

QUICKEST_TAP: Millis = 200
NEVER_FOUND: Millis = 90_000


@dataclass(frozen=True)
class Blind:
    """A person who never looks at the card: any picture, as fast as lock-outs allow."""

    taps: bool = True
    appeals: bool = False

    def seeing(self, view: v.View) -> "Blind":
        return self

    def plan(
        self, view: v.View, eyes: Eyes, since: Millis, chance: Chance
    ) -> Plan[a.Action] | None:
        if not view.offers or view.offers[0].action == ALONG:
            return None
        offer, chance = view.offers[0], chance.fork(since)
        action: a.Action
        match view.phase:
            case v.Rolling():
                action = a.Roll()
            case v.Rearranging():
                action = any_rearranging(offer.action, chance)
            case v.Bidding(least=least):
                action = a.Bid(least) if self.taps and least <= 3 else a.Pass()
            case v.Appealing(least=least):
                action = a.Appeal(tuple(range(least))) if self.appeals else a.Concede()
            case _ if self.taps:
                place = chance.between(0, TILES - 1)
                thing = chance.between(0, len(eyes.board.faces[place].things) - 1)
                action = a.Tap(*eyes.board.point(Spot(place, thing)))
            case _:
                return None
        return Plan(max(since + QUICKEST_TAP, offer.after), action)


class Beginner(Rival, frozen=True):
    """A model of a child: far slower than `normal`, and only a little quicker than `easy`."""

    @property
    def sight(self) -> Sight:
        return Sight(speed=7.5, notice=0.6, slip=0.12, reach=1900)


Entrant = Level | Blind | type[Beginner]


@dataclass
class Tally:
    """One entrant's record over a series of games."""

    wins: int = 0
    kept: dict[Colour, list[bool]] = field(default_factory=lambda: defaultdict(list))
    bids: list[int] = field(default_factory=list)
    blue_times: list[Millis] = field(default_factory=list)

    def share_kept(self, colour: Colour) -> str:
        kept = self.kept[colour]
        return f"{mean(kept):4.0%} of {len(kept):<4}" if kept else f"{'-':12}"

    def count(self, colour: Colour, verdict: Verdict, seat: int) -> None:
        if colour is Colour.BLUE:
            self.kept[colour].append(verdict.winner == seat)
            claim = verdict.claim
            self.blue_times.append(claim.reaction if claim and claim.seat == seat else NEVER_FOUND)
        elif verdict.search and verdict.search.side == seat:
            self.kept[colour].append(verdict.winner == seat)
            if colour is Colour.RED:
                self.bids.append(verdict.search.target)


def series(entrants: Sequence[Entrant], blanks: Sequence[State], games: int) -> list[Tally]:
    """Everyone moves one seat along after each game."""
    tallies = [Tally() for _ in entrants]
    for number in range(games):
        order = [(number + seat) % len(entrants) for seat in range(len(entrants))]
        blank = blanks[number // len(entrants) % len(blanks)]
        for ending in _play([entrants[index] for index in order], blank, Chance(number)):
            for seat, index in enumerate(order):
                if isinstance(ending, Finished):
                    tallies[index].wins += seat in ending.winners
                else:
                    tallies[index].count(*ending, seat)
    return tallies


def _play(
    seated: Sequence[Entrant], blank: State, chance: Chance
) -> Iterator[tuple[Colour, Verdict] | Finished]:
    levels = [each if isinstance(each, Level) else None for each in seated]
    _, match = dealt(PICTUREKA, Options(), list(map(Player, levels)), blank, levels, chance)
    people: dict[int, Bot] = {
        seat: each if isinstance(each, Blind) else each(Level.EASY, seat)
        for seat, each in enumerate(seated)
        if not isinstance(each, Level)
    }
    for _, latest in replace(match, bots={**match.bots, **people}).play_out(chance):
        if isinstance(latest.state.phase, Verdict):
            yield latest.state.card.colour, latest.state.phase
        if isinstance(latest.status, Finished):
            yield latest.status
