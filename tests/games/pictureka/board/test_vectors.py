"""ThorVG knows less of SVG than resvg, which cuts the stencils and paints what is printed."""

from io import BytesIO

import numpy as np
import pytest
import resvg_py
from PIL import Image

from parlour.games.pictureka.board.catalogue.art import installed_art
from parlour.games.pictureka.board.layout.placement import Pose
from parlour.games.pictureka.board.render import draw, vectors

PIXELS = 120
TURNED = Pose(0.5, 0.5, 0.8, 0.6, 2 / 3, (0, 0, PIXELS, PIXELS))
ONE_CHEEK_IN_RESVG = {"clown-face", "partying-face"}


def by_resvg(svg):
    square = svg.replace("<svg ", '<svg x="-40" y="-40" width="80" height="80" ', 1)
    turned = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-60 -60 120 120">'
        f'<g transform="matrix(.8 .6 -.6 .8 0 0)">{square}</g></svg>'
    )
    png = resvg_py.svg_to_bytes(turned, width=PIXELS, height=PIXELS, skip_system_fonts=True)
    return Image.open(BytesIO(png)).convert("RGBa")


def look_alike(svg):
    both = by_resvg(svg), vectors.drawn([(svg, TURNED)], PIXELS)
    theirs, ours = (np.asarray(each.reduce(3), int) for each in both)
    return np.count_nonzero(np.abs(theirs - ours).max(axis=2) > 40) <= 2


def test_every_drawing_comes_out_as_it_does_in_resvg():
    art = installed_art()
    pictures = {*art.drawings, *art.odd} - ONE_CHEEK_IN_RESVG
    assert {each for each in pictures if not look_alike(art.svg(each))} == set()


@pytest.mark.parametrize("picture", ["ear", "sun-with-face"])
def test_that_notices_what_thorvg_gets_wrong(picture, monkeypatch):
    monkeypatch.setattr(vectors, "_simplified", lambda svg: svg)
    assert not look_alike(installed_art().svg(picture))


@pytest.mark.parametrize("picture", ["bubbles", "hot-beverage", "candle"])
def test_glass_and_steam_have_ink_round_them_as_on_a_card_and_none_behind(picture):
    art, pose = installed_art(), Pose(0.125, 0.125, 1, 0, 0.2, (0, 0, 240, 240))
    theirs, ours = (
        np.count_nonzero(np.asarray(draw.paint_face([(each, pose)])).max(axis=2) < 128)
        for each in (draw.sprite_of(art.render(picture, 384)), art.svg(picture))
    )
    assert ours == pytest.approx(theirs, rel=0.05)


def test_what_is_no_svg_is_not_passed_over():
    with pytest.raises(ValueError, match="cannot draw"):
        vectors.drawn([("no drawing", TURNED)], PIXELS)
    assert vectors.drawn([], PIXELS).getbbox() is None
