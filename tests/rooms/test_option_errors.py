"""An option that is refused gets a sentence, and not the validator's text."""

import pytest
from msgspec import ValidationError, convert

from parlour.games.pictureka.model.options import Options
from parlour.rooms.lobby.option_errors import explained


def test_too_many_picked_words(party):
    ada = party.join("Ada")
    assert ada.tries("set_options", options={"targets": ["owl"] * 51}) == "bad_option"
    assert any("At most 50 words can be picked, and that is 51." in each for each in ada.heard)


@pytest.mark.parametrize(
    ("name", "value", "sentence"),
    [
        ("cheat", True, 'This game has no option called "cheat".'),
        ("cards_to_win", 0, 'The option "cards_to_win" must be a whole number from 1 to 20.'),
        ("sand", 31, 'The option "sand" must be 30, 45, 60, 90 or 120.'),
        ("hints", "no", 'The option "hints" must be true or false.'),
        ("density", 3, 'must be "little", "light", "standard", "crowded" or null.'),
        ("targets", [7], "must be a list in which each is text of up to 300 characters."),
    ],
)
def test_it_says_what_the_option_can_be(name, value, sentence):
    options = {"blue_only": True, name: value}
    with pytest.raises(ValidationError) as caught:
        convert(options, Options)
    assert explained(Options, options, caught.value).reason.endswith(sentence)
