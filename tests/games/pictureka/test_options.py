import pytest
from msgspec import ValidationError, convert

from parlour.engine.types import Player
from parlour.games.pictureka.board.board import Density
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model.options import Options
from tests.games.pictureka.table import refused


@pytest.mark.parametrize("cards", [0, 21])
def test_it_takes_one_to_twenty_cards_to_win(cards):
    with pytest.raises(ValidationError):
        convert({"cards_to_win": cards}, Options)


@pytest.mark.parametrize(("players", "code"), [(1, "too_few"), (13, "too_many")])
def test_without_teams_the_game_is_for_two_to_twelve(players, code):
    with refused(code):
        PICTUREKA.check(Options(), [Player()] * players)


def test_two_players_cannot_be_two_teams():
    with refused("too_few_for_teams"):
        PICTUREKA.check(Options(teams=True), [Player()] * 2)


def test_the_board_is_light_if_anyone_is_on_a_phone():
    assert PICTUREKA.material.recipe(Options(), [Player(), Player()]) == Density.STANDARD
    assert PICTUREKA.material.recipe(Options(), [Player(), Player(phone=True)]) == Density.LIGHT


def test_a_chosen_density_holds_on_phones_too():
    options = Options(density=Density.CROWDED)
    assert PICTUREKA.material.recipe(options, [Player(phone=True)] * 2) == Density.CROWDED


def test_a_game_without_colour_missions_needs_a_board_of_its_own():
    assert PICTUREKA.material.recipe(Options(colour_missions=False), [Player()] * 2) not in list(
        Density
    )
