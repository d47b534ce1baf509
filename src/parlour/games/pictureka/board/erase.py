"""Takes deleted pack pictures out of a stored board.

Every thing and card keeps its position, which is all that a game's log knows of it.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import count

import numpy as np
from msgspec import UNSET
from msgspec.structs import replace

from parlour.engine.material import Material
from parlour.engine.pack import PACK_PREFIX
from parlour.games.pictureka.board.board import ERASED, Board, Face, face_file
from parlour.games.pictureka.board.cards import Card
from parlour.games.pictureka.board.label_maps import decode_labels, encode_labels
from parlour.games.pictureka.board.render.blank import LEAST_RADIUS, blank_sprite
from parlour.games.pictureka.board.render.draw import (
    card_of,
    card_webp,
    example_of,
    face_webp,
    paint_face,
)
from parlour.games.pictureka.board.render.plan import Plan, Sticker, decode_plan, encode_plan
from parlour.games.pictureka.board.secret import decode_board, encode_board

NO_NAME = "?"

NewIds = Mapping[str, str]
"""For each picture and category that is being erased, the id that it gets."""


def erased(material: Material, ids: Collection[str]) -> Material:
    board = decode_board(material.secret)
    plan = decode_plan(material.plan) if material.plan else None
    on_cards = plan.on_cards if plan else ((),) * len(board.cards)
    new_ids = _new_ids(board, on_cards, ids)
    if not new_ids:
        return replace(material, files={})
    bare = plan is None
    tiles = tuple((_face(a, new_ids, bare), _face(b, new_ids, bare)) for a, b in board.tiles)
    cards = tuple(_card(*each, new_ids) for each in zip(board.cards, on_cards, strict=True))
    secret = encode_board(replace(board, tiles=tiles, cards=cards))
    if plan:
        return replace(material, secret=secret, plan=encode_plan(_plan(plan, new_ids)), files={})
    return replace(material, secret=secret, files=_paper_for(board, new_ids))


def _new_ids(board: Board, on_cards: Sequence[Sequence[str]], ids: Collection[str]) -> NewIds:
    named = {thing.picture for tile in board.tiles for face in tile for thing in face.things}
    named.update(*on_cards, (card.subject for card in board.cards))
    left = {each for each in named if each.startswith(PACK_PREFIX) and not each.startswith(ERASED)}
    gone = left.intersection(left if PACK_PREFIX in ids else ids)
    for card, shown in zip(board.cards, on_cards, strict=True):
        # A pack's category goes with the last of its pictures.
        members = left.intersection((*card.matches, *shown))
        if card.subject in left and members and members <= gone:
            gone.add(card.subject)
    unused = (name for number in count(1) if (name := f"{ERASED}{number}") not in named)
    return {each: next(unused) for each in sorted(gone)}


def _renamed(ids: Sequence[str], new_ids: NewIds) -> tuple[str, ...]:
    return tuple(new_ids.get(each, each) for each in ids)


def _face(face: Face, new_ids: NewIds, bare: bool) -> Face:
    """The label map holds each thing's silhouette, which becomes a disc."""
    gone = {label: each for label, each in enumerate(face.things, 1) if each.picture in new_ids}
    if not gone:
        return face
    cells = decode_labels(face.labels).copy()
    centres = (np.arange(len(cells)) + 0.5) / len(cells)
    for label, thing in gone.items():
        away = np.hypot(centres - thing.x, centres[:, None] - thing.y)
        radius = max(away[cells != label].min(), LEAST_RADIUS)
        cells[cells == label] = 0
        cells[(away < radius) & (cells == 0)] = label
    things = (replace(t, picture=new_ids.get(t.picture, t.picture)) for t in face.things)
    return Face(tuple(things), encode_labels(cells), bare or UNSET)


def _card(card: Card, shown: Sequence[str], new_ids: NewIds) -> Card:
    image, *examples = [each in new_ids for each in shown] or _may_show(card, new_ids)
    return replace(
        card,
        subject=new_ids.get(card.subject, card.subject),
        text=NO_NAME if card.subject in new_ids else card.text,
        matches=_renamed(card.matches, new_ids),
        arguable=_renamed(card.arguable, new_ids),
        unknown=_renamed(card.unknown, new_ids),
        image=_blank_card() if image and card.image else card.image,
        examples=tuple(
            _blank_example() if gone else each
            for each, gone in zip(card.examples, examples, strict=True)
        ),
    )


def _may_show(card: Card, new_ids: NewIds) -> list[bool]:
    """Without a plan nothing says which match an emblem or an example is, so all that may be go."""
    may = any(each in new_ids for each in (card.subject, *card.matches))
    return [may and card.subject.startswith(PACK_PREFIX), *[may] * len(card.examples)]


def _plan(plan: Plan, new_ids: NewIds) -> Plan:
    def sticker(each: Sticker) -> Sticker:
        if each.blank and each.picture in new_ids:
            return Sticker(new_ids[each.picture], each.blank, each.blank)
        return each

    return replace(
        plan,
        faces={file: tuple(map(sticker, face)) for file, face in plan.faces.items()},
        pixels={each: side for each, side in plan.pixels.items() if each not in new_ids},
        on_cards=tuple(_renamed(shown, new_ids) for shown in plan.on_cards),
    )


def _paper_for(board: Board, new_ids: NewIds) -> dict[str, bytes]:
    paper = face_webp(paint_face(()))
    return {
        face_file(tile, side): paper
        for tile, both in enumerate(board.tiles)
        for side, face in enumerate(both)
        if any(thing.picture in new_ids for thing in face.things)
    }


@cache
def _blank_card() -> bytes:
    return card_webp(card_of(blank_sprite()))


@cache
def _blank_example() -> bytes:
    return card_webp(example_of(blank_sprite()))
