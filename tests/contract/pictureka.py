"""Pictureka!, for the contract."""

from msgspec.structs import replace

from parlour.engine.types import HOST
from parlour.games.pictureka.board.board import Density
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model import state as s
from parlour.games.pictureka.model.actions import ThrowOut
from parlour.games.pictureka.model.events import CardsWithdrawn, Ending, GameEnded, Hint, Loss
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.model.tiles import Spot
from parlour.games.pictureka.variants.registry import BY_DEAL, BY_OPTION, variant_of
from testkit.games.pictureka_offers import actions, offered
from tests.contract.adapter import Adapter

FACE_DOWN = s.Drawing | s.Rearranging | s.Settling | s.Bidding | s.Countdown


def with_unknown_pictures(state):
    """As on a board with a pack, some pictures cannot be judged for green and red cards."""
    some = [card.subject for card in state.board.cards if card.colour is Colour.BLUE]
    cards = (
        card
        if card.colour is Colour.BLUE
        else replace(card, unknown=tuple(filter(card.refuses, some)))
        for card in state.board.cards
    )
    return replace(state, board=replace(state.board, cards=tuple(cards)))


def everyone(viewer):
    return True


def deck_order(state, chance):
    decks = {colour: chance.shuffled(deck) for colour, deck in state.decks.items()}
    return replace(state, decks=decks), everyone


def board_seed(state, chance):
    return replace(state, board=replace(state.board, seed=state.board.seed + 1)), everyone


def face_down_card(state, chance):
    unseen = isinstance(state.phase, s.Verdict) and state.phase.loss is Loss.ALL_PASSED
    if not (unseen or isinstance(state.phase, FACE_DOWN)):
        return None
    return _with_card(state, subject="?", text="?", image=b"?", matches=()), everyone


def answers(state, chance):
    return _with_card(state, matches=(), arguable=("?",), unknown=("??",)), everyone


def _with_card(state, **changes):
    cards = list(state.board.cards)
    cards[state.drawn] = replace(state.card, **changes)
    return replace(state, board=replace(state.board, cards=tuple(cards)))


def what_is_where(state, chance):
    def renamed(face):
        return replace(face, things=tuple(replace(thing, picture="?") for thing in face.things))

    tiles = tuple((renamed(front), renamed(back)) for front, back in state.board.tiles)
    return replace(state, board=replace(state.board, tiles=tiles)), everyone


def a_find_that_can_still_be_beaten(state, chance):
    if not (isinstance(state.phase, s.Racing) and state.phase.claims):
        return None
    *earlier, last = state.phase.claims
    phase = replace(state.phase, claims=tuple(earlier))
    return replace(state, phase=phase), _playing_for(state, last.seat).isdisjoint


def _playing_for(state, seat):
    """A host who leads shares the seat of each side's first player."""
    led = state.options.host_leads and seat == state.sides[state.side_of(seat)][0]
    return {seat, HOST} if led else {seat}


def a_wrong_tap_in_a_race(state, chance):
    if not (isinstance(state.phase, s.Racing) and state.phase.misses):
        return None
    *earlier, last = state.phase.misses
    elsewhere = replace(last, latest=replace(last.latest, spot=Spot(0, 0)))
    phase = replace(state.phase, misses=(*earlier, elsewhere), first_misses={})
    return replace(state, phase=phase), lambda viewer: last.seat not in viewer


def searching_along(state, chance):
    if not isinstance(state.phase, s.Searching):
        return None
    search = state.phase.search
    public = tuple(tap for tap in search.unknown if state.is_searcher(search, tap.seat))
    private = (tap for tap in search.unknown if tap not in public)
    seats = {each.seat for each in (*search.along, *search.misses_along, *private)}
    search = replace(search, along=(), misses_along=(), first_misses={}, unknown=public)
    return replace(state, phase=replace(state.phase, search=search)), seats.isdisjoint


def cards_still_to_come(state, chance):
    later = tuple(replace(each, target=99, layout=()) for each in state.programme[state.turn :])
    return replace(state, programme=state.programme[: state.turn] + later), everyone


def another_teams_finds(state, chance):
    phase = state.phase
    if not (isinstance(phase, s.Searching) and phase.search.side is None and phase.search.finds):
        return None
    *earlier, last = phase.search.finds
    search = replace(phase.search, finds=(*earlier, replace(last, spot=Spot(0, 0))))
    team = set(state.sides[state.side_of(last.seat)])
    return replace(state, phase=replace(phase, search=search)), team.isdisjoint


def a_card_during_a_head_start(state, chance):
    if not (isinstance(state.phase, s.Racing) and state.phase.openings):
        return None
    ahead = set(filter(state.phase.is_open_to, range(len(state.players))))
    return _with_card(state, subject="?", text="?", image=b"?"), ahead.isdisjoint


def an_early_hint(state, chance):
    if not isinstance(state.phase, s.Racing):
        return None
    helped = {seat for seat, player in enumerate(state.players) if player.handicap.early_hints}
    return replace(state, phase=replace(state.phase, early_hinted=(8,))), helped.isdisjoint


def a_secret_bid(state, chance):
    if not (isinstance(state.phase, s.Bidding) and state.phase.is_secret):
        return None
    others = tuple(replace(bid, count=None if bid.count else 1) for bid in state.phase.bids)
    return replace(state, phase=replace(state.phase, bids=others)), everyone


def another_sides_hint(state, chance):
    if not (isinstance(state.phase, s.Searching) and state.phase.hints):
        return None
    hints = (Hint((8,), -1), *state.phase.hints[1:])
    return replace(state, phase=replace(state.phase, hints=hints)), set(state.sides[0]).isdisjoint


def a_drawing_before_its_card(state, chance):
    if not (isinstance(state.phase, s.Sketching) and state.sketches):
        return None
    others = tuple(replace(each, face=replace(each.face, image=b"?")) for each in state.sketches)
    return replace(state, sketches=others), {HOST}.isdisjoint


def another_players_prompt(state, chance):
    if not isinstance(state.phase, s.Sketching):
        return None
    first, *rest = state.phase.pads
    phase = replace(state.phase, pads=(replace(first, prompt="?"), *rest))
    return replace(state, phase=phase), {first.seat}.isdisjoint


def votes(state, chance):
    if not isinstance(state.phase, s.Voting):
        return None
    opposite = tuple(replace(vote, aye=not vote.aye) for vote in state.phase.votes)
    return replace(state, phase=replace(state.phase, votes=opposite)), everyone


def throwing_out(state):
    """The second seat's drawing, while it is being searched for."""
    if isinstance(state.phase, s.Racing | s.Searching) and state.card.credit:
        return ThrowOut(1) if state.card.credit.seat == 1 else None
    return None


def the_sand_has_won(state):
    return isinstance(state.phase, GameEnded) and state.phase.why is Ending.SAND_WON


def playing(way):
    def corner(state):
        return isinstance(variant_of(state), way)

    corner.__name__ = way.__name__
    return corner


def turning_on(*names):
    return replace(SHORT, **dict.fromkeys(names, True))


# One density, because each costs a board. Shorter games would too seldom reach a forfeit.
SHORT = Options(cards_to_win=4, density=Density.LIGHT)

ADAPTER = Adapter(
    erasure_events=[CardsWithdrawn],
    options=[
        SHORT,
        replace(SHORT, teams=True),
        replace(SHORT, hints=False),
        replace(SHORT, cards_to_win=2, blue_only=True),
        replace(SHORT, cards_to_win=2, teams=3, everyone_searches=True, host_leads=True),
        replace(SHORT, cards_to_win=1, family=True),
        replace(SHORT, cards_to_win=2, draw_it_yourself=True),
    ],
    host_later=throwing_out,
    seats_latecomers=lambda options: options.family,
    ways=[*map(turning_on, BY_OPTION), turning_on(*BY_OPTION)],
    corners=[the_sand_has_won, *map(playing, (*BY_DEAL, *BY_OPTION.values()))],
    all_lost=the_sand_has_won,
    sizes=(*range(2, 13), 24),
    blank=with_unknown_pictures,
    offered=offered,
    actions=actions,
    secrets=[
        deck_order,
        board_seed,
        face_down_card,
        answers,
        what_is_where,
        a_find_that_can_still_be_beaten,
        a_wrong_tap_in_a_race,
        searching_along,
        cards_still_to_come,
        another_teams_finds,
        a_card_during_a_head_start,
        an_early_hint,
        a_secret_bid,
        another_sides_hint,
        a_drawing_before_its_card,
        another_players_prompt,
        votes,
    ],
)
