"""Tapping without looking, and appealing whenever one can, must not pay against bots."""

from statistics import mean

from parlour.engine.types import Level
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.game import PICTUREKA
from testkit.games.bot_series import Blind, series


def test_it_keeps_under_a_quarter_of_the_green_cards():
    blank = PICTUREKA.unpack(PICTUREKA.material.prepare("light", 0, False))
    blind, _ = series([Blind(appeals=True), Level.EASY], [blank], games=60)
    assert len(blind.kept[Colour.GREEN]) > 80
    assert mean(blind.kept[Colour.GREEN]) < 0.25
