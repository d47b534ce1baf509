"""The layout and its label map, judged by the pixels that are really drawn."""

import math
from functools import cache
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageFilter

from parlour.games.pictureka.board.board import Density
from parlour.games.pictureka.board.catalogue.art import installed_art
from parlour.games.pictureka.board.catalogue.catalogue import load_catalogue
from parlour.games.pictureka.board.label_maps import decode_labels
from parlour.games.pictureka.board.layout.labels import label
from parlour.games.pictureka.board.layout.layout import pack_tiles
from parlour.games.pictureka.board.layout.outline import outline_of
from parlour.games.pictureka.board.render.draw import FACE_PIXELS, paint_face
from parlour.games.pictureka.board.render.sprites import Sprites
from parlour.games.pictureka.board.select.choose import choose

CREAM = (0xFA, 0xF2, 0xDD)

pytestmark = pytest.mark.parametrize("density", Density)


@cache
def packed(density):
    """A board's tiles, and its blue targets."""
    random = Random(11)
    choice = choose(load_catalogue(), density, random)
    return pack_tiles(choice.tiles, choice.targets, random), choice.targets


def layouts(density):
    return [layout for tile in packed(density)[0] for layout in tile]


def painted(image):
    red, green, blue = (np.asarray(band) for band in image.split())
    return (red != CREAM[0]) | (green != CREAM[1]) | (blue != CREAM[2])


@cache
def drawn(density):
    """One face's layout, its image, and the rows and columns that each picture paints alone."""
    layout = layouts(density)[-1]
    sprites = Sprites(installed_art(), {}, {})
    posed = [(sprites.on_face(each.picture), each.pose(FACE_PIXELS)) for each in layout]
    return layout, paint_face(posed), [np.nonzero(painted(paint_face([each]))) for each in posed]


def label_map(face):
    return decode_labels(face.labels)


def test_no_two_pictures_overlap(density):
    _, image, alone = drawn(density)
    layers = np.zeros(image.size, np.uint8)
    for pixels in alone:
        layers[pixels] += 1
    assert layers.max() == 1


def test_nothing_is_cut_by_the_edge(density):
    for cells in (painted(drawn(density)[1]), *(label_map(label(x)) for x in layouts(density))):
        assert np.count_nonzero(cells[2:-2, 2:-2]) == np.count_nonzero(cells)


def test_no_hole_is_big_enough_for_another_picture(density):
    for layout in layouts(density):
        taken = np.pad(label_map(label(layout)) > 0, 1, constant_values=True)
        radius = 0.42 * len(taken) / math.sqrt(len(layout))
        offsets = np.fft.fftfreq(len(taken), 1 / len(taken))
        disc = np.hypot(offsets, offsets[:, None]) <= radius
        taken_nearby = np.fft.irfft2(np.fft.rfft2(taken) * np.fft.rfft2(disc))
        assert taken_nearby.min() > 0.5


def test_pictures_lie_at_all_angles_and_in_varied_sizes(density):
    for layout in layouts(density):
        quadrants = {(each.cos > 0, each.sin > 0) for each in layout}
        areas = np.bincount(label_map(label(layout)).ravel())[1:]
        assert len(quadrants) == 4
        assert areas.max() > 2 * areas.min() > 0


def test_odd_pictures_are_among_the_large_ones(density):
    odd, plain = [], []
    for each in (each for layout in layouts(density) for each in layout):
        sizes = odd if load_catalogue().pictures[each.picture].parts else plain
        sizes.append(each.cell * outline_of(each.picture).bulk)
    assert np.median(odd) > 1.2 * np.median(plain)
    assert np.percentile(odd, 10) > np.median(plain)


def test_a_blue_picture_is_in_different_spots_on_its_two_faces(density):
    tiles, targets = packed(density)
    spots = {target: [] for target in targets}
    for thing in (thing for tile in tiles for layout in tile for thing in label(layout).things):
        spots.get(thing.picture, []).append((thing.x, thing.y))
    assert min(math.dist(front, back) for front, back in spots.values()) > 0.25


def test_a_tap_on_any_painted_pixel_finds_that_picture(density):
    layout, image, alone = drawn(density)
    face = label(layout)
    for index, pixels in enumerate(alone):
        y, x = ((at[::23] + 0.5) / image.width for at in pixels)
        assert {face.thing_at(*point, reach=0.01) for point in zip(x, y, strict=True)} == {index}


def test_the_label_map_claims_little_bare_paper(density):
    layout, image, _ = drawn(density)
    labelled = label_map(label(layout)) > 0
    paint = Image.fromarray(painted(image)).convert("L").resize(labelled.shape)
    near_paint = np.asarray(paint.filter(ImageFilter.MaxFilter(3))) > 127
    # What is left is paper that a picture encloses, such as the inside of a handle.
    assert near_paint[labelled].mean() > 0.97


def test_a_things_point_is_on_its_picture_and_its_ring_is_round_it(density):
    layout, image, alone = drawn(density)
    face = label(layout)
    for index, (thing, pixels) in enumerate(zip(face.things, alone, strict=True)):
        y, x = ((at + 0.5) / image.width for at in pixels)
        assert np.hypot(x - thing.x, y - thing.y).min() < 1 / image.width
        assert face.thing_at(thing.x, thing.y, reach=0) == index
        furthest = np.hypot(x - thing.ring.x, y - thing.ring.y).max()
        assert furthest == pytest.approx(thing.ring.radius, abs=0.01)
