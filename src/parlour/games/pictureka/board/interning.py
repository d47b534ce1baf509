"""Reads stored boards so that what they have in common is in memory once.

A board is mostly small numbers and words, each of which would be an object of its own. "Tuning" in
docs/reference/performance.md has what this saves.
"""

from functools import lru_cache
from hashlib import sha256
from typing import TypeVar
from weakref import WeakValueDictionary

from msgspec.structs import replace

from parlour.games.pictureka.board.board import Board, Face, Ring, Thing
from parlour.games.pictureka.board.cards import Card
from parlour.games.pictureka.board.secret import decode_board

T = TypeVar("T")

_in_play: WeakValueDictionary[bytes, Board] = WeakValueDictionary()


def read_board(stored: bytes) -> Board:
    """The very same board for as long as any room holds it."""
    key = sha256(stored).digest()
    if (board := _in_play.get(key)) is None:
        board = decode_board(stored)
        tiles = tuple((_face(front), _face(back)) for front, back in board.tiles)
        board = _in_play[key] = replace(board, tiles=tiles, cards=tuple(map(_card, board.cards)))
    return board


def _itself(value: T) -> T:
    return value


# Each gives the first copy that it saw. Boards draw on one catalogue, so these fill and then hold
# still; and a value that has been forgotten costs only the memory of a second copy.
_length = lru_cache(maxsize=16_384)(_itself)  # a board keeps four decimals of a tile's width
_word = lru_cache(maxsize=8192)(_itself)
_image = lru_cache(maxsize=2048)(_itself)  # about 4 kB each


def _face(face: Face) -> Face:
    return Face(tuple(map(_thing, face.things)), face.labels, face.bare)


def _thing(thing: Thing) -> Thing:
    ring = Ring(_length(thing.ring.x), _length(thing.ring.y), _length(thing.ring.radius))
    return Thing(_word(thing.picture), _length(thing.x), _length(thing.y), ring)


def _card(card: Card) -> Card:
    return replace(
        card,
        subject=_word(card.subject),
        text=_word(card.text),
        matches=tuple(map(_word, card.matches)),
        arguable=tuple(map(_word, card.arguable)),
        unknown=tuple(map(_word, card.unknown)),
        image=_image(card.image),
        examples=tuple(map(_image, card.examples)),
    )
