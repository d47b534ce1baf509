"""The points at which the rules ask how this table plays, each with the rulebook's answer.

A way to play is a subclass in a module of its own, which overrides the points where it differs
and is listed in `registry.py`. A table's ways are mixed into one, so pass on to `super()` whatever
is not yours to answer.
"""

from collections.abc import Callable, Mapping, Sequence

from parlour.engine.chance import Chance
from parlour.engine.refusal import Refusal
from parlour.engine.types import Millis, Move, Player, Seat
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model import pace
from parlour.games.pictureka.model.actions import Action, Offer
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.model.state import Racing, Search, State
from parlour.games.pictureka.model.tiles import Spot

MOST_SIDES = 12


class Variant:
    # Setting up

    colours: tuple[Colour, ...] = tuple(Colour)
    """The decks that are dealt."""
    has_team_mates = False
    opens_with_sketching = False

    def sides(self, options: Options, players: int) -> int:
        return players

    def check(self, options: Options, players: int) -> None:
        if self.sides(options, players) > MOST_SIDES:
            raise Refusal("too_many.teams", most=MOST_SIDES)

    def join(self, state: State, player: Player) -> list[e.Event]:
        """Seats a latecomer, who otherwise waits for the next game."""
        return []

    # Drawing a card

    rolls_for_colour = True
    draws_unasked = False

    def card_due(self, state: State) -> e.CardId | None:
        """One that is played next with no roll, and before anyone can win."""
        return None

    def sits_out(self, state: State, seat: Seat) -> bool:
        """Whether this seat may not search for this turn's card."""
        return False

    def throw(self, state: State, die: Mapping[int, Colour], chance: Chance) -> int:
        return chance.between(1, len(die))

    def top_card(self, state: State, colour: Colour) -> e.CardId:
        return state.decks[colour][0]

    def programme_without(
        self, state: State, cards: Sequence[e.CardId], chance: Chance
    ) -> tuple[e.Billed, ...]:
        """Once these cards have been withdrawn."""
        return state.programme

    def on_symbol(self, state: State, now: Millis, chance: Chance) -> e.Event:
        return e.SymbolShown()

    def opening(self, state: State, now: Millis) -> e.Event | None:
        """What begins the mission, if not what the card's colour calls for."""
        return None

    # Green and red cards

    has_bids = True
    has_appeals = True
    may_skip = False

    def mission(self, state: State, throw: Callable[[], int]) -> tuple[e.Side | None, int]:
        """Who searches (None is every side) and for how many, when the card is not bid for."""
        return state.roller, throw()

    def sand(self, state: State, side: e.Side | None) -> Millis:
        return state.sand_for(side)

    def taken_by_others(self, state: State, search: Search, seat: Seat) -> list[Spot]:
        """What another side has found, and this seat may therefore not count."""
        return []

    def is_forgiven(self, state: State, seat: Seat) -> bool:
        """Whether a wrong tap costs only a moment."""
        return state.options.short_lock_outs

    def winner_at_time_up(self, state: State, search: Search) -> e.Side | None:
        return None

    # Blue cards

    has_buzzers = True
    """On a shared screen."""

    def hints(self, state: State) -> tuple[Millis, ...]:
        """The last points the picture out, which ends the race."""
        return pace.HINTS if state.options.hints else ()

    def race_limit(self, state: State, race: Racing) -> Millis | None:
        """When a race that has no hints is lost."""
        return None

    # The pace, and who moves

    tempo = 1.0
    """Stretches every pause."""
    waits_on_the_clock = True
    """Whether a player counts as waited for while a deadline is running anyway."""

    def on_deadline(self, state: State, now: Millis) -> list[e.Event] | None:
        """None leaves it to the rulebook."""
        return None

    def after_pause(self, now: Millis, pause: Millis) -> Millis:
        return now + round(pause * self.tempo)

    def after_verdict(self, state: State, now: Millis, pause: Millis) -> Millis:
        return self.after_pause(now, pause)

    def host_offers(self, state: State, by_seat: Sequence[Sequence[Offer]]) -> list[Offer]:
        """Besides ending the game."""
        return []

    def on_behalf(self, state: State, move: Move[Action], side: e.Side) -> Move[Action]:
        """What becomes of a move that is made in a side's name."""
        raise Refusal("not_host.side")

    def moves_are_shared(self, state: State, side: e.Side) -> bool:
        """Whether someone else may get in first with a player's roll, tile move or bid."""
        return len(state.sides[side]) > 1

    # Keeping score

    def goal(self, options: Options) -> int:
        """How many cards win."""
        return options.cards_to_win

    def recorded(self, state: State, events: list[e.Event], now: Millis) -> list[e.Event]:
        """What is stored of each move and deadline."""
        return events

    def ending(self, state: State) -> e.GameEnded | None:
        """Asked after each turn, before the rulebook's own endings."""
        return None

    def sand_cards(self, state: State) -> tuple[int, int] | None:
        """How many cards the sand has and needs, if it can win."""
        return None

    def credit(self, state: State, finds: tuple[int, ...]) -> tuple[int, ...]:
        """Each seat's finds, as the end screen counts them."""
        return finds
