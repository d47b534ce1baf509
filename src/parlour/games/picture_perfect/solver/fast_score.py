"""The scoring rules, compiled for one brief so that hundreds of drafts are scored at once.

Each wish card has a bit. The cards that would be met on a space are a union of words, and a guest's
worth is looked up by how many of their own are among them. An unread envelope owns every card that
it may hold, and its look-up gives the mean over all the hands that could be drawn from those.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import product
from math import comb

import numpy as np

from parlour.games.picture_perfect.pieces.cast import CAST, STARS, Figure, Gaze
from parlour.games.picture_perfect.pieces.spaces import LOOKED_AT, NEXT_TO, SPACES, ZONES, Space
from parlour.games.picture_perfect.pieces.tableau import Face, Tableau
from parlour.games.picture_perfect.pieces.wishes import WISHES_EACH, Want, Wish
from parlour.games.picture_perfect.scoring.scoring import POINTS_FOR_WISHES
from parlour.games.picture_perfect.scoring.theft import POINTS_FOR_STOLEN
from parlour.games.picture_perfect.solver import drafts as d
from parlour.games.picture_perfect.solver.brief import Brief
from parlour.games.picture_perfect.solver.drafts import Bits, Numbers, Scores

STRANGER = 0.5  # points: about what an unread guest scores, for a bot that does not work it out
MOST_CARDS = 63  # the 64th bit is for a thief next door
THIEF = 1 << MOST_CARDS
FACES = len(Face)
LANE = len(d.FIGURES)  # bits, in which one thief's neighbours are listed

Card = tuple[Wish, int]
"""A wish, and which copy of it."""

_OFF_THE_MAT = len(SPACES)
_NEIGHBOURS = np.array(
    [[*map(SPACES.index, NEXT_TO[space]), *[_OFF_THE_MAT] * 4][:4] for space in SPACES]
).T
_LOOT = np.array(POINTS_FOR_STOLEN, np.float64)
_GANGS = np.array(list(product((0, 1), repeat=3)), np.uint64)
"""Every subset of the three thieves."""


class FastScore:
    def __init__(self, brief: Brief) -> None:
        belief, read = brief.belief, {letter.guest: letter.envelope for letter in brief.letters}
        hands = {guest: _cards(envelope.wishes) for guest, envelope in read.items()}
        pool = _cards((*belief.dealt, *belief.possible))
        cards = dict.fromkeys(card for hand in (*hands.values(), pool) for card in hand)
        self._bits = {card: 1 << index for index, card in enumerate([*cards][:MOST_CARDS])}

        found = {guest for guest, envelope in read.items() if envelope.valuables}
        worlds = [found | {*guesses} for guesses in product(*belief.hiding_places)]
        likely = {g for g in brief.guests if 2 * sum(g in rich for rich in worlds) > len(worlds)}
        self._compile_wishes(Tableau({}, {}, likely, bool(brief.thieves)), brief.thieves)
        self._compile_theft(brief.thieves, worlds)

        self._hands = np.zeros((2, d.NOBODY + 1), np.uint64)
        self._worth = np.zeros((d.NOBODY + 1, MOST_CARDS + 1, MOST_CARDS + 1))
        self._weight = np.zeros(d.NOBODY + 1)
        unread = WISHES_EACH * sum(guest not in read for guest in brief.guests)
        for guest in brief.guests:
            who = d.FIGURES.index(guest)
            self._weight[who] = 1 + belief.vips.get(guest, 0)
            if guest in read:
                self._weight[who] += read[guest].vips
                self._hands[0, who] = sum(map(self._bits.__getitem__, hands[guest]))
                self._worth[who, : len(POINTS_FOR_WISHES), 0] = POINTS_FOR_WISHES
                continue
            dealt, possible = (
                [self._bits[c] for c in part if c in self._bits and c[0].subject != guest]
                for part in (pool[: len(belief.dealt)], pool[len(belief.dealt) :])
            )
            self._hands[:, who] = sum(dealt), sum(possible)
            slots = unread - (len(belief.dealt) - len(dealt))
            worth = _mean_worth(len(dealt), len(possible), slots)
            self._worth[who, : len(dealt) + 1, : len(possible) + 1] = worth
        self._guessing = bool(self._hands[1].any())

    def _wishing(self, *wants: Want, about: Callable[[str], bool] = lambda subject: True) -> int:
        cards = self._bits.items()
        return sum(bit for (wish, _), bit in cards if wish.want in wants and about(wish.subject))

    def _compile_wishes(self, photo: Tableau, thieves: Sequence[Figure]) -> None:
        def naming(figure: Figure, *wants: Want) -> int:
            return self._wishing(*wants, about=lambda subject: photo.is_a(figure, subject))

        def zones(space: Space) -> int:
            return self._wishing(Want.ZONE, about=lambda zone: space in ZONES[zone])

        star = self._wishing(Want.WITH_A_STAR)
        self._zones = _words(map(zones, SPACES))[:, None]
        self._aloof = np.uint64(self._wishing(Want.NOT_NEXT_TO))
        self._company = _by_figure(
            naming(figure, Want.NEXT_TO, Want.NOT_NEXT_TO) | THIEF * (figure in thieves)
            for figure in d.FIGURES
        )
        # What each state of a face does for the other guests, and allows its owner.
        self._favours = _by_face(
            (star * (figure in STARS), 0, *[naming(figure, Want.UPSTAGE)] * 2)
            for figure in d.FIGURES
        )
        self._own = np.uint64(self._wishing(Want.FACE_SEEN, Want.FACE_HIDDEN, Want.FACE_SCREENED))
        self._allowed = _words(
            self._wishing(Want.UPSTAGE, *wants)
            for wants in (
                (Want.FACE_SEEN, Want.WITH_A_STAR),
                (),
                (Want.FACE_HIDDEN,),
                (Want.FACE_HIDDEN, Want.FACE_SCREENED),
            )
        )
        self._facing, self._faced = _words(map(self._wishing, (Want.FACING, Want.FACED)))

    def _compile_theft(self, thieves: Sequence[Figure], worlds: Sequence[set[Figure]]) -> None:
        self._theft = bool(thieves)
        lanes = {thief: 1 << LANE * index for index, thief in enumerate(thieves)}
        self._lanes = _by_face((0, 0, *[lanes.get(figure, 0)] * 2) for figure in d.FIGURES)
        self._rich = _words(sum(1 << d.FIGURES.index(g) for g in rich) for rich in worlds)

    def points(self, who: Numbers, faces: Numbers) -> Scores:
        """The score to expect of each column, given who is on each space and their face."""
        looks = who * FACES + faces
        near = _around(self._company.take(who))
        favours = self._favours.take(looks)
        so_far = np.bitwise_or.accumulate(favours)
        twice = np.bitwise_or.reduce(so_far[:-1] & favours[1:])
        by_others = twice | (so_far[-1] & ~favours)
        met = (near ^ self._aloof) | self._zones
        met |= (by_others | self._own) & self._allowed.take(faces)
        if self._facing or self._faced:
            met |= self._gazes(who)
        cells = who * (MOST_CARDS + 1) + np.bitwise_count(met & self._hands[0].take(who))
        cells *= MOST_CARDS + 1
        if self._guessing:
            cells += np.bitwise_count(met & self._hands[1].take(who))
        worth = self._worth.take(cells) - (near >= THIEF)
        total: Scores = (worth * self._weight.take(who)).sum(0)
        return total + self._loot(who, looks) if self._theft else total

    def _gazes(self, who: Numbers) -> Bits:
        spaces = np.arange(len(SPACES), dtype=np.uint64)[:, None]
        watched = _WATCHED.take(who + (d.NOBODY + 1) * spaces.astype(np.intp))
        taken = np.bitwise_or.reduce((who != d.NOBODY) << spaces)
        faced = np.bitwise_or.reduce(watched) >> spaces & 1
        met: Bits = (watched & taken != 0) * self._facing | faced * self._faced
        return met

    def _loot(self, who: Numbers, looks: Numbers) -> Scores:
        """By Hall's theorem: no gang steals more than it can reach, plus one for each outsider."""
        lanes = (_around(_FIGURE_BITS.take(who)) * self._lanes.take(looks)).sum(0)
        reach = lanes >> (LANE * np.arange(3, dtype=np.uint64))[:, None] & (2**LANE - 1)
        gangs = np.bitwise_or.reduce(_GANGS.T[..., None] * reach[:, None])
        limits = np.bitwise_count(gangs[:, None] & self._rich[:, None]) + _OUTSIDERS
        loot: Scores = _LOOT.take(limits.min(0)).sum(0) / len(self._rich)
        return loot

    def of(self, spaces: Mapping[Figure, Space], faces: Mapping[Figure, Face]) -> float:
        who, looks = np.full((len(SPACES), 1), d.NOBODY), np.zeros((len(SPACES), 1), np.intp)
        for figure, space in spaces.items():
            who[SPACES.index(space)] = d.FIGURES.index(figure)
            looks[SPACES.index(space)] = [*Face].index(faces[figure])
        return float(self.points(who, looks)[0])


def _cards(wishes: Iterable[Wish]) -> list[Card]:
    copies: Counter[Wish] = Counter()
    cards = []
    for wish in wishes:
        cards.append((wish, copies[wish]))
        copies[wish] += 1
    return cards


def _mean_worth(dealt: int, possible: int, slots: int) -> Scores:
    """By how many of the dealt cards would be met, and how many of the possible ones."""
    # A deck that does not add up, as in a game with a deck of its own, is taken as it comes.
    slots = min(max(slots, dealt, WISHES_EACH), dealt + possible)
    worth = np.zeros((dealt + 1, possible + 1))
    if slots < WISHES_EACH:
        return worth + STRANGER
    for first, share in enumerate(_draws(slots, WISHES_EACH)[:, dealt]):
        if share:
            ours, theirs = _draws(dealt, first), _draws(possible, WISHES_EACH - first)
            for (i, some), (j, others) in product(enumerate(ours), enumerate(theirs)):
                worth += share * POINTS_FOR_WISHES[i + j] * np.outer(some, others)
    return worth


def _draws(cards: int, drawn: int) -> Scores:
    """The chance of drawing so many good cards, by that number and by how many there are."""
    ways = [
        [comb(good, got) * comb(cards - good, drawn - got) for good in range(cards + 1)]
        for got in range(drawn + 1)
    ]
    return np.array(ways, np.float64) / comb(cards, drawn)


def _around(words: Bits) -> Bits:
    """For each space, the union of its neighbours' words."""
    padded = np.concatenate([words, np.zeros_like(words[:1])])
    union: Bits = np.bitwise_or.reduce(padded[_NEIGHBOURS])
    return union


def _words(numbers: Iterable[int]) -> Bits:
    return np.array(list(numbers), np.uint64)


def _by_figure(numbers: Iterable[int]) -> Bits:
    return _words([*numbers, 0])


def _by_face(rows: Iterable[tuple[int, ...]]) -> Bits:
    return _words(number for row in (*rows, (0,) * FACES) for number in row)


def _watched(space: Space, gaze: Gaze) -> int:
    return sum(1 << SPACES.index(other) for other in LOOKED_AT[space, gaze])


_FIGURE_BITS = _by_figure(1 << index for index in range(len(d.FIGURES)))
_OUTSIDERS = (3 - _GANGS.sum(1)).astype(np.uint8)[:, None, None]
_WATCHED = np.stack(
    [_by_figure(_watched(space, CAST[figure].gaze) for figure in d.FIGURES) for space in SPACES]
)
