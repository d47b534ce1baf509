"""Lays pictures out on the faces like a doodled page: close and even, and never touching."""

import math
from collections.abc import Collection, Mapping, Sequence
from random import Random

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from parlour.games.pictureka.board.catalogue.odd import load_odd_pictures
from parlour.games.pictureka.board.layout.dilate import widen
from parlour.games.pictureka.board.layout.jostle import jostle
from parlour.games.pictureka.board.layout.labels import LABEL_PIXELS, footprint
from parlour.games.pictureka.board.layout.pictures import CATALOGUE_ONLY, PictureSet
from parlour.games.pictureka.board.layout.placement import INK_WIDTH, Placement

SMALLEST, LARGEST = 0.78, 1.36
"""The range of intended sizes, against the side of a picture's even share of the face."""
DETAIL = 2
"""How much a busy drawing is favoured for a large size, which it needs to be recognised."""
ODD = 1
"""How much an odd picture is favoured, since two drawings have to be made out in it."""
OWN = 3
"""How much a pack's picture is, since it may be a photograph of a face. It outranks all others."""
COVER = 0.8
"""About how much of its share's side a picture's bulk takes up, once gaps are left."""
SHRUNKEN = 0.45
"""A face is packed again if a picture's bulk ends below this much of its share's side."""
OWN_SHRUNKEN = 0.8
"""Or if a pack's picture ends below this much of its intended size."""
WIDEST_GAP = 0.7
"""So is one with a circle of bare paper this much of a share's side across."""
CLEARANCE = INK_WIDTH + 0.0015
"""Tile widths round each outline that no other picture's may enter."""
BORDER = 0.008
"""Tile widths of bare paper along each edge."""
CORNER = 0.04
"""Tile widths: the radius of the corners that pictures stay inside."""
SHRINK = 0.96
"""What a picture that is too close to something is scaled by, until it is not."""
SPOTS_APART = 0.3
"""The least distance, in tile widths, between a blue target's spots on its tile's two faces."""
DRIFT = 0.12
"""Tile widths that a picture seldom exceeds in moving from its rough place."""
TRIAL_SPOTS = 24
PATIENCE = 6
"""Tries at a face before the limits on holes and sizes give way, as a pack's shapes may need."""
LENIENCE = 1.1
"""How much they give with each further try."""

Layout = list[Placement]
Spots = Mapping[str, tuple[float, float]]


def pack_tiles(
    tiles: Sequence[tuple[Sequence[str], Sequence[str]]],
    targets: Collection[str],
    random: Random,
    picture_set: PictureSet = CATALOGUE_ONLY,
) -> list[tuple[Layout, Layout]]:
    """Lay out both faces of each tile, with each target far from its spot on the other face."""
    pictures = {each for tile in tiles for face in tile for each in face}
    claims = claims_to_room(pictures, picture_set, random)
    fronts = pack([front for front, _ in tiles], claims, [{} for _ in tiles], picture_set, random)
    spots = [
        {each.picture: _spot(each) for each in front if each.picture in targets} for front in fronts
    ]
    backs = pack([back for _, back in tiles], claims, spots, picture_set, random)
    return list(zip(fronts, backs, strict=True))


def claims_to_room(
    pictures: Collection[str], picture_set: PictureSet, random: Random
) -> dict[str, float]:
    """Which pictures are the large ones on this board: luck, tilted toward busy and odd ones.

    Copies come out at similar sizes, so no drawing is rendered much larger than it is used.
    """
    odd = load_odd_pictures()
    return {
        each: random.random()
        + DETAIL * picture_set.outline(each).detail
        + ODD * (each in odd)
        + OWN * (each in picture_set.own)
        for each in sorted(pictures)
    }


def pack(
    faces: Sequence[Sequence[str]],
    claims: Mapping[str, float],
    shunned: Sequence[Spots],
    picture_set: PictureSet,
    random: Random,
) -> list[Layout]:
    """Lay out faces of equally many pictures, keeping some away from a spot each."""
    layouts: dict[int, Layout] = {}
    tries = 0
    while waiting := [index for index in range(len(faces)) if index not in layouts]:
        tries += 1
        slack = LENIENCE ** max(tries - PATIENCE, 0)
        roughs = [
            _scatter(faces[index], claims, shunned[index], picture_set, random) for index in waiting
        ]
        settled = jostle(roughs, firm=picture_set.own)
        for index, rough, jostled in zip(waiting, roughs, settled, strict=True):
            if (
                (layout := _separate(jostled, slack))
                and _has_no_way_up(layout)
                and _keeps_away(layout, shunned[index])
                and _kept_size(layout, rough, picture_set.own) * slack >= OWN_SHRUNKEN
            ):
                layouts[index] = layout
    return [layouts[index] for index in range(len(faces))]


def _spot(placement: Placement) -> tuple[float, float]:
    return placement.on_face(placement.outline.heart)


def _has_no_way_up(layout: Layout) -> bool:
    """A few pictures may all happen to lean one way."""
    return len({(each.cos > 0, each.sin > 0) for each in layout}) == 4


def _kept_size(layout: Layout, rough: Layout, pictures: Collection[str]) -> float:
    """The least that any of these pictures has of its intended size."""
    pairs = zip(layout, rough, strict=True)
    return min((now.cell / was.cell for now, was in pairs if now.picture in pictures), default=1)


def _keeps_away(layout: Layout, shunned: Spots) -> bool:
    return all(
        math.dist(_spot(each), shunned[each.picture]) >= SPOTS_APART
        for each in layout
        if each.picture in shunned
    )


def _scatter(
    pictures: Sequence[str],
    claims: Mapping[str, float],
    shunned: Spots,
    picture_set: PictureSet,
    random: Random,
) -> Layout:
    """Rough places: in a random order, each picture takes the roomiest of a few random spots."""
    count = len(pictures)
    # Evenly spaced ranks give every face the same mix: many small pictures and a few large.
    by_claim = sorted(pictures, key=claims.__getitem__)
    ranks = [(by_claim.index(picture) + random.random()) / count for picture in pictures]
    bulks = [
        (SMALLEST + (LARGEST - SMALLEST) * rank * rank) * COVER / math.sqrt(count) for rank in ranks
    ]
    taken = np.zeros((3, count))
    taken[:2] = 9  # Far off the face, until placed.
    placed: dict[int, Placement] = {}
    for index in random.sample(range(count), count):
        picture, half = pictures[index], bulks[index] / 2
        x, y = _trial_spots(half, shunned.get(picture), random)
        room = np.sqrt((x[:, None] - taken[0]) ** 2 + (y[:, None] - taken[1]) ** 2) - taken[2]
        best = room.min(axis=1).argmax()
        taken[:, index] = x[best], y[best], half
        angle = random.uniform(0, math.tau)
        outline = picture_set.outline(picture)
        pose = x[best], y[best], math.cos(angle), math.sin(angle), bulks[index] / outline.bulk
        placed[index] = Placement(picture, outline, *pose)
    return [placed[index] for index in range(count)]


def _trial_spots(
    inset: float, shunned: tuple[float, float] | None, random: Random
) -> NDArray[np.float64]:
    while True:
        draws = np.frombuffer(random.randbytes(4 * TRIAL_SPOTS), "<u2").reshape(2, -1) / 0xFFFF
        spots: NDArray[np.float64] = inset + draws * (1 - 2 * inset)
        if shunned:
            squared = (spots[0] - shunned[0]) ** 2 + (spots[1] - shunned[1]) ** 2
            spots = spots[:, squared >= (SPOTS_APART + DRIFT) ** 2]
        if spots.size:
            return spots


def _separate(layout: Layout, slack: float) -> Layout | None:
    """Jostling feels only some points of an outline. Check them all, and shrink what touches.

    None if that leaves a picture too small or the face with a hole.
    """
    taken = _off_the_paper()
    least_bulk = SHRUNKEN / slack / math.sqrt(len(layout))
    separated = []
    for placement in layout:
        while True:
            if placement.cell * placement.outline.bulk < least_bulk:
                return None
            window, covered = footprint(placement, CLEARANCE)
            if not (taken[window] & covered).any():
                break
            placement = replace(placement, cell=placement.cell * SHRINK)
        taken[window] |= covered
        separated.append(placement)
    gap = WIDEST_GAP * slack / math.sqrt(len(layout)) * LABEL_PIXELS
    return separated if widen(taken.view(np.uint8), gap / 2).all() else None


def _off_the_paper() -> NDArray[np.bool_]:
    from_middle = np.abs((np.arange(LABEL_PIXELS) + 0.5) / LABEL_PIXELS - 0.5)
    into_corner = np.maximum(from_middle - (0.5 - CORNER), 0) ** 2
    return np.asarray(into_corner + into_corner[:, None] > (CORNER - BORDER) ** 2)
