import pytest

from parlour.games.picture_perfect.pieces.cast import CAST
from parlour.games.picture_perfect.pieces.spaces import SPACES
from parlour.games.picture_perfect.pieces.wishes import PHRASES
from tests.games.picture_perfect.table import photo

WOMEN = "ruby marigold amber violet iris poppy magpie vixen wren gloria lola"
MEN = "colonel felix otto jasper ernest teddy rex"


def met(phrase, guest="otto", **scene):
    return PHRASES[phrase].is_met(guest, photo(**scene))


def who(test):
    return {figure for figure in CAST if test(figure)}


@pytest.mark.parametrize(
    ("zone", "spaces"),
    [
        ("at the table", "A1 A2 E1 E2 B3 C3 D3"),
        ("away from the table", "A3 E3 A4 B4 C4 D4 E4"),
        ("left", "A1 A2 A3 A4 B3 B4"),
        ("centre", "C3 C4"),
        ("right", "D3 D4 E1 E2 E3 E4"),
        ("edge", "A1 A2 A3 A4 E1 E2 E3 E4"),
        ("front", "A1 A2 E1 E2"),
        ("middle", "A3 B3 C3 D3 E3"),
        ("back", "A4 B4 C4 D4 E4"),
    ],
)
def test_a_zone_is_met_on_its_spaces(zone, spaces):
    assert {space for space in SPACES if met(zone, otto=space)} == {*spaces.split()}


@pytest.mark.parametrize(
    ("space", "neighbours"), [("A1", "A2"), ("A3", "A2 A4 B3"), ("C3", "B3 D3 C4"), ("E4", "D4 E3")]
)
def test_neighbours_share_an_edge_and_never_just_a_corner_or_the_table(space, neighbours):
    others = {*SPACES} - {space}
    beside = {other for other in others if met("next to ruby", otto=space, ruby=other)}
    apart = {other for other in others if met("not next to ruby", otto=space, ruby=other)}
    assert (beside, apart) == ({*neighbours.split()}, others - {*neighbours.split()})


def test_someone_who_is_not_in_the_photo_is_next_to_nobody():
    assert not met("next to ruby", otto="A1", iris="A2")
    assert met("not next to ruby", otto="A1", iris="A2")


@pytest.mark.parametrize("theft", [False, True])
@pytest.mark.parametrize(("kind", "figures"), [("a woman", WOMEN), ("a man", MEN)])
def test_pickpockets_are_women_and_the_dog_is_neither(kind, figures, theft):
    def beside(phrase, other):
        return other != "palm" and met(phrase, "palm", palm="A1", theft=theft, **{other: "A2"})

    assert who(lambda other: beside(f"next to {kind}", other)) == {*figures.split()}
    assert who(lambda other: not beside(f"not next to {kind}", other)) == {*figures.split(), "palm"}


@pytest.mark.parametrize("kind", ["a woman", "a man"])
def test_the_palm_is_neither_man_nor_woman(kind):
    assert not met(f"next to {kind}", otto="A1", palm="A2")


@pytest.mark.parametrize(
    ("face", "meets"),
    [
        ({}, ["face seen"]),
        ({"partly": "otto"}, []),
        ({"hidden": "otto"}, ["face hidden"]),
        ({"screened": "otto"}, ["face hidden", "face screened"]),
    ],
)
def test_each_state_of_a_face_meets_its_own_wishes(face, meets):
    phrases = ["face seen", "face hidden", "face screened"]
    assert [phrase for phrase in phrases if met(phrase, otto="C4", **face)] == meets


def test_to_be_upstaged_is_to_be_in_the_photo_with_a_hidden_face():
    assert met("upstage ruby", otto="A1", ruby="E4", hidden="ruby")
    assert met("upstage ruby", otto="A1", ruby="E4", screened="ruby")
    assert not met("upstage ruby", otto="A1", ruby="E4", partly="ruby")
    assert not met("upstage ruby", otto="A1", iris="E4", hidden="iris")


@pytest.mark.parametrize("pickpocket", ["magpie", "vixen", "wren"])
def test_any_one_pickpocket_meets_a_wish_about_a_pickpocket(pickpocket):
    scene = {"otto": "A1", "magpie": "C4", "vixen": "D4", "wren": "E4"}
    assert met("next to a pickpocket", **scene | {pickpocket: "A2"})
    assert met("upstage a pickpocket", **scene, hidden=pickpocket)
    assert not met("next to a pickpocket", **scene, ruby="A2")
    assert not met("upstage a pickpocket", **scene, ruby="A2", hidden="ruby")


def test_a_pickpocket_needs_another_to_meet_her_wish_about_a_pickpocket():
    assert not met("next to a pickpocket", "wren", wren="A1")
    assert not met("upstage a pickpocket", "wren", wren="A1", vixen="A2", hidden="wren")
    assert met("next to a pickpocket", "wren", wren="A1", vixen="A2")
    assert met("upstage a pickpocket", "wren", wren="A1", vixen="A2", hidden="vixen")


def test_the_valuables_wished_for_must_be_a_neighbours():
    assert met("next to valuables", otto="A1", ruby="A2", valuables="ruby")
    assert not met("next to valuables", otto="A1", ruby="A2", valuables="otto")
    assert not met("next to valuables", otto="A1", ruby="A3", valuables="ruby")


def test_wishes_are_judged_while_the_valuables_are_still_with_their_owner():
    robbery = {"ruby": "C3", "wren": "C4", "hidden": "wren", "valuables": "ruby", "theft": True}
    assert met("next to valuables", otto="B3", **robbery)
    assert not met("next to valuables", otto="B4", **robbery)


def test_to_be_with_a_star_both_faces_must_be_seen():
    assert met("with a star", otto="A1", rex="E4")
    assert not met("with a star", otto="A1", rex="E4", partly="rex")
    assert not met("with a star", otto="A1", rex="E4", partly="otto")
    assert not met("with a star", otto="A1", ruby="E4")


def test_a_star_needs_another_star():
    assert not met("with a star", "rex", rex="A1")
    assert met("with a star", "rex", rex="A1", lola="E1")


@pytest.mark.parametrize(
    ("space", "lookers"),
    [
        ("B4", "ruby violet felix jasper teddy magpie rex palm"),
        ("D4", "marigold iris colonel ernest biscuit vixen gloria palm"),
        ("C3", "amber poppy otto wren lola palm"),
        ("A4", ""),
    ],
)
def test_each_figure_faces_the_next_space_the_way_it_looks(space, lookers):
    def looks(phrase, figure, as_the_other):
        other = "otto" if figure == "ruby" else "ruby"
        return met(phrase, other if as_the_other else figure, **{figure: "C4", other: space})

    assert who(lambda figure: looks("facing someone", figure, False)) == {*lookers.split()}
    assert who(lambda figure: looks("faced by someone", figure, True)) == {*lookers.split()}
