"""What is scored is what the picture shows."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from parlour.engine.chance import Chance
from parlour.games.picture_perfect.photo.cutting import cut_kit
from parlour.games.picture_perfect.photo.draw import BORDER, develop, expose
from parlour.games.picture_perfect.photo.scene import pieces_of
from parlour.games.picture_perfect.photo.sight import sight_of
from parlour.games.picture_perfect.pieces.mat import EMPTY
from parlour.games.picture_perfect.pieces.tableau import HIDDEN, Face
from tests.games.picture_perfect.photo import rendering
from tests.games.picture_perfect.photo.rendering import CORNERS, any_shot, kit, on_the_face

SEEDS = range(16, 32)
MARGIN = 1  # pixel of 1600, round each eye, nose and mouth
SHARE = 0.015  # of a figure's whole outline
HALF, TRACE = 128, 32  # of a pixel's 255. A gap between two covers can be thinner than a pixel.


@pytest.mark.parametrize("seed", SEEDS)
def test_the_sight_agrees_with_the_pixels_of_the_photo(seed):
    mat, camera = any_shot(Chance(seed))
    pieces, sight = pieces_of(kit(), mat), sight_of(kit(), mat, camera)
    pixels = rendering.pixels_of_each(pieces, camera)
    assert {look.figure for look in sight} == set(mat.spaces)
    for look in sight:
        (piece,) = (piece for piece in pieces if piece.name == look.figure)
        own = pixels[look.figure]
        visible = (own >= HALF).sum() / rendering.whole_area(piece, camera)
        assert look.visible == pytest.approx(visible, abs=SHARE), look
        assert look.lost == (visible < 0.05) or abs(visible - 0.05) < SHARE, look

        inner, outer = (on_the_face(own, piece, camera, by) for by in (-MARGIN, MARGIN))
        least, most = ((pixels < HALF).mean() for pixels in (inner, outer))
        if look.face is Face.SEEN:
            assert least < 0.05 if look.behind else least == 0, look
        elif look.face is Face.PARTLY:
            assert most >= 0.05, look
            assert outer.max() >= TRACE, look
            assert outer.min() <= 255 - TRACE, look
        else:
            assert inner.max() < HALF, look
            screens = rendering.pixels_of_screens(pieces, camera, look.figure)
            if look.face is Face.SCREENED:
                assert on_the_face(screens, piece, camera, -MARGIN).min() >= HALF, look
            else:
                assert on_the_face(screens, piece, camera, MARGIN).min() <= 255 - TRACE, look


def test_those_photos_have_every_state_of_face_and_some_lost_figures():
    looks = [look for seed in SEEDS for look in sight_of(kit(), *any_shot(Chance(seed)))]
    assert all(sum(look.face is face for look in looks) >= 5 for face in Face)
    assert any(look.lost for look in looks)
    assert any(look.face in HIDDEN and not look.lost for look in looks)


@pytest.mark.parametrize("camera", CORNERS)
def test_the_room_fills_the_frame(camera):
    photo = np.asarray(expose(cut_kit().files, pieces_of(kit(), EMPTY), camera, width=400))
    assert photo.any(axis=2).all()  # an unexposed pixel is pure black, and the ink is not


def test_the_saved_photo_is_the_exposure_in_a_border():
    mat, camera = any_shot(Chance(0))
    pieces, files = pieces_of(kit(), mat), cut_kit().files
    saved = Image.open(BytesIO(develop(pieces, camera, files)))
    assert (saved.format, saved.size) == ("JPEG", (1600 + 2 * BORDER, 1067 + 2 * BORDER))
    inside = np.asarray(saved, int)[BORDER:-BORDER, BORDER:-BORDER]
    assert abs(inside - np.asarray(expose(files, pieces, camera))).mean() < 3
