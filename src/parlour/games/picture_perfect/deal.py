"""Setting up: who is invited, what they wish, and who holds their envelopes."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.engine.table import Player
from parlour.games.picture_perfect import events as e
from parlour.games.picture_perfect import rounds
from parlour.games.picture_perfect import wishes as w
from parlour.games.picture_perfect.cards import draw_cards
from parlour.games.picture_perfect.cast import BASE, PICKPOCKETS, STARS, Figure
from parlour.games.picture_perfect.decorations import set_for
from parlour.games.picture_perfect.holdings import Holdings
from parlour.games.picture_perfect.options import Mode, Options
from parlour.games.picture_perfect.state import State
from parlour.games.picture_perfect.tableau import A_PICKPOCKET

IN_THE_MIDDLE = {2: 4, 3: 2, 4: 2, 5: 4, 6: 2}


def setup(
    options: Options, players: Sequence[Player], state: State, chance: Chance
) -> list[e.Event]:
    count = len(players)
    guests = _guests(options, chance)
    envelopes = _filled(guests, _wishes(options, guests, chance), chance)
    holdings = _dealt(guests, count, chance)
    if options.theft and count == 2:
        rich = chance.pick(holdings.middle)
        envelopes[rich] = replace(envelopes[rich], valuables=True)
    dealt = e.Dealt(
        kit=state.kit.hash,
        options=options,
        players=tuple(players),
        envelopes=envelopes,
        holdings=holdings,
        cards=draw_cards(options, count, chance),
        first=chance.between(0, count - 1),
    )
    if options.theft:
        return [dealt, e.StashingBegan(0, rounds.limit(options, 0))]
    return [dealt, e.ArrangingBegan(1, 0, rounds.limit(options, 0))]


def _guests(options: Options, chance: Chance) -> list[Figure]:
    guests = [*BASE]
    if options.mode in (Mode.PARTY, Mode.EVERYONE):
        guests += PICKPOCKETS
    if options.mode is Mode.PARTY:
        staying = chance.shuffled(guests)[: len(BASE)]
        guests = [guest for guest in guests if guest in staying]
    return [*guests, *STARS] if options.stars else guests


def _wishes(options: Options, guests: Sequence[Figure], chance: Chance) -> list[w.Wish]:
    deck = [*w.BASE_WISHES, *(w.STAR_WISHES if options.stars else ())]
    match options.mode:
        case Mode.CLASSIC:
            return deck
        case Mode.PICKPOCKET:
            new = [*w.MASK_WISHES, *w.VALUABLES_WISHES]
            return [*chance.shuffled(deck)[len(new) :], *new]
        case Mode.EVERYONE:
            return [*deck, *w.MASK_WISHES]
        case Mode.PARTY:
            absent = {*BASE, *PICKPOCKETS} - {*guests}
            if absent >= {*PICKPOCKETS}:
                absent.add(A_PICKPOCKET)
            deck = [wish for wish in (*deck, *w.MASK_WISHES) if wish.subject not in absent]
            return [*chance.shuffled(deck)[: len(w.BASE_WISHES)]]


def _filled(
    guests: Sequence[Figure], deck: Sequence[w.Wish], chance: Chance
) -> dict[Figure, w.Envelope]:
    """Shuffles until nobody has a card that names them, which takes about four tries."""
    while True:
        cards = chance.shuffled(deck)
        wishes = {guest: cards[index :: len(guests)] for index, guest in enumerate(guests)}
        if all(wish.subject != guest for guest in guests for wish in wishes[guest]):
            return {guest: w.Envelope(wishes[guest]) for guest in guests}


def _dealt(guests: Sequence[Figure], players: int, chance: Chance) -> Holdings:
    pile = chance.shuffled(guests)
    dealt = (len(pile) - IN_THE_MIDDLE[players]) // players * players
    return Holdings(
        hands=tuple(pile[seat:dealt:players] for seat in range(players)),
        middle=pile[dealt:],
        decorations=tuple(map(set_for, range(players))),
    )
