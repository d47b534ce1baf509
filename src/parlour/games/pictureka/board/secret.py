"""A board as it is stored. Every form that was ever written must still be read."""

import zlib

from msgspec import Struct, msgpack
from msgspec.structs import replace

from parlour.engine.pack import PACK_PREFIX
from parlour.games.pictureka.board.board import Board
from parlour.games.pictureka.board.cards import Card, Colour

COMPACT = b"\xc1\x01"
"""MessagePack never uses the first byte, and the second is a version. Without them, a secret is
a plain `Board`."""


class _Compact(Struct, array_like=True):
    board: bytes
    """Deflated, without its cards' pictures."""
    images: tuple[bytes, ...]
    """Each once. They are most of the size, and deflating them would only take time."""
    shown: tuple[tuple[int, ...], ...]
    """For each card, which of them are its picture and its examples."""


def encode_board(board: Board) -> bytes:
    images: dict[bytes, int] = {}
    shown = tuple(
        tuple(images.setdefault(each, len(images)) for each in (card.image, *card.examples))
        for card in board.cards
    )
    bare = replace(board, cards=tuple(replace(c, image=b"", examples=()) for c in board.cards))
    deflated = zlib.compress(msgpack.encode(bare))
    return COMPACT + msgpack.encode(_Compact(deflated, tuple(images), shown))


def decode_board(secret: bytes) -> Board:
    board = _decoded(secret)
    return replace(board, cards=tuple(map(_with_unknown, board.cards)))


def _with_unknown(card: Card) -> Card:
    """Older boards filed as arguable all that nobody had sorted.

    That was every pack picture there, and the catalogue's too in a category of the pack's alone.
    """
    if card.colour is Colour.BLUE or card.unknown:
        return card
    packs_alone = all(each.startswith(PACK_PREFIX) for each in (card.subject, *card.matches))
    unknown = tuple([each for each in card.arguable if packs_alone or each.startswith(PACK_PREFIX)])
    if not unknown:
        return card
    return replace(
        card, arguable=tuple(each for each in card.arguable if each not in unknown), unknown=unknown
    )


def _decoded(secret: bytes) -> Board:
    if not secret.startswith(COMPACT):
        return msgpack.decode(secret, type=Board)
    compact = msgpack.decode(memoryview(secret)[len(COMPACT) :], type=_Compact)
    board, images = msgpack.decode(zlib.decompress(compact.board), type=Board), compact.images
    cards = (
        replace(card, image=images[image], examples=tuple([images[each] for each in examples]))
        for card, (image, *examples) in zip(board.cards, compact.shown, strict=True)
    )
    return replace(board, cards=tuple(cards))
