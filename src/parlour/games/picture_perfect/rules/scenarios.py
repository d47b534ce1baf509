"""The deals for a first game and for a puzzle."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.capabilities import Scenario
from parlour.engine.chance import Chance
from parlour.engine.types import Occasion, Player
from parlour.games.picture_perfect.model import events as e
from parlour.games.picture_perfect.model.state import State
from parlour.games.picture_perfect.pieces.cards import Card
from parlour.games.picture_perfect.pieces.cast import BASE, PALM
from parlour.games.picture_perfect.pieces.options import Mode, Options
from parlour.games.picture_perfect.pieces.wishes import BASE_WISHES, WISHES_EACH
from parlour.games.picture_perfect.rules import deal

FIRST_HAND = 2  # envelopes for each player, and for the middle
PUZZLE_VIPS = 2


def first_game(
    options: Options, players: Sequence[Player], state: State, chance: Chance
) -> list[e.Event]:
    """A small party and one round, and then a theft that nobody can stop."""
    # The palm always comes, being the easiest thing to hide a thief behind.
    others = chance.shuffled(guest for guest in BASE if guest != PALM)
    invited = (PALM, *others)[: FIRST_HAND * (len(players) + 1)]
    guests = [guest for guest in BASE if guest in invited]
    deck = [wish for wish in BASE_WISHES if wish.subject in guests or wish.subject not in BASE]
    envelopes = deal.filled(guests, chance.shuffled(deck)[: WISHES_EACH * len(guests)], chance)
    holdings = deal.shared_out(guests, len(players), FIRST_HAND, chance)
    envelopes = deal.with_third_valuables(envelopes, holdings, chance)
    cards = (Card.PASS_LEFT,)
    return [
        e.Dealt(
            state.kit.hash, options, tuple(players), envelopes, holdings, cards, 0, practice=True
        ),
        e.StashingBegan(0, None),
    ]


def puzzle(
    options: Options, players: Sequence[Player], state: State, chance: Chance
) -> list[e.Event]:
    """The classic party with every envelope open, and no rounds before the photo."""
    guests = [*BASE]
    envelopes = deal.filled(guests, BASE_WISHES, chance)
    envelopes |= {g: replace(envelopes[g], vips=1) for g in chance.shuffled(guests)[:PUZZLE_VIPS]}
    holdings = deal.shared_out(guests, 1, 0, chance)
    return [
        e.Dealt(state.kit.hash, options, tuple(players), envelopes, holdings, (), 0, puzzle=True),
        e.ArrangingBegan(1, 0, None),
        e.ShootBegan(0, None),
    ]


SCENARIOS: dict[Occasion, Scenario[Options, State, e.Event]] = {
    Occasion.FIRST: Scenario(Options(Mode.PICKPOCKET, notebook=True, sand=120), first_game),
    Occasion.SOLO: Scenario(Options(notebook=True), puzzle),
    Occasion.DAILY: Scenario(Options(notebook=True), puzzle),
}
