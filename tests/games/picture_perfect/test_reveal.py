import pytest

from parlour.games.picture_perfect.game import PICTURE_PERFECT
from parlour.games.picture_perfect.model import actions as a
from parlour.games.picture_perfect.photo.camera import START
from parlour.games.picture_perfect.pieces.options import Mode
from parlour.games.picture_perfect.view import types as v
from tests.games.picture_perfect.table import RulesTable, envelope, mat


@pytest.fixture
def revealing(table):
    """Ada's photo is worth 12 for Ruby and 1 for Marigold, and Bo's is worth -6."""
    table.fill(ruby=envelope("left", "edge", "front", vips=1), marigold=envelope("right"))
    table.shoot().snaps("Ada", ruby="A1", marigold="E1").snaps("Bo", ruby="C4")
    return table.snaps("Cy")


def totals(table):
    return [photo.total for photo in table.phase.photos]


def go_on(table, times=1):
    for _ in range(times):
        table.does("host", a.Next())
    return table


def test_the_photo_waits_for_the_end_of_the_rounds(table):
    with table.refuses("not_now"):
        table.snaps("Ada")


def test_the_viewfinder_marks_faces_and_lost_figures(table):
    sight = table.frames("Ada", mat(otto="C3", teddy="C4"))
    assert {look.figure: (look.face, look.lost) for look in sight} == {
        "otto": ("seen", False),
        "teddy": ("hidden", True),
    }


def test_a_photo_with_a_lost_figure_is_refused_with_their_name(table):
    with table.shoot().refuses("figure_lost", "Teddy"):
        table.snaps("Ada", otto="C3", teddy="C4")


def test_a_photo_is_final(table):
    table.shoot().snaps("Ada", ruby="A1")
    for action in (a.Snap(mat(), START), a.Arrange(mat()), a.Aim(START)):
        with table.refuses("photo_taken"):
            table.does("Ada", action)


@pytest.mark.parametrize(
    ("cover", "points"),
    [
        ({"C2": "books-0 album-0 vase-0"}, 1),
        ({"C2": "vase-0"}, -3),
    ],
)
def test_decorations_may_be_stacked_to_screen_a_face(cover, points):
    table = RulesTable(2, Mode.EVERYONE).fill(wren=envelope("face screened")).shoot()
    assert table.snaps("Ada", wren="C3", **cover).finish().scores[0] == points


@pytest.mark.parametrize(("cover", "met"), [("palm", True), ("otto", False)])
def test_the_palm_screens_a_face_and_a_person_only_hides_it(cover, met):
    table = RulesTable(2, Mode.EVERYONE).fill(wren=envelope("face hidden", "face screened")).shoot()
    table.snaps("Ada", wren="C4", **{cover: "C3"}).finish()
    assert table.phase.photos[0].worth["wren"].met == (True, met)


def test_a_picture_can_be_fetched_only_once_every_photo_is_taken(table):
    name = table.shoot().snaps("Ada").state.desks[0].photo.picture
    assert PICTURE_PERFECT.photos.picture(table.state, name) is None
    assert table.snaps("Bo").snaps("Cy").phase.photos[0].picture == name
    assert PICTURE_PERFECT.photos.picture(table.state, name) is not None
    assert PICTURE_PERFECT.photos.picture(table.state, "guess.jpg") is None


def test_the_reveal_begins_with_every_photo_and_no_envelope(revealing):
    assert [len(photo.mat.poses) for photo in revealing.phase.photos] == [2, 1, 0]
    assert (revealing.phase.letters, totals(revealing)) == ((), [0, 0, 0])


def test_envelopes_open_one_at_a_time_with_the_vips_last(revealing):
    assert [letter.guest for letter in go_on(revealing).phase.letters] == ["marigold"]
    assert totals(go_on(revealing, 12)) == [1, 0, 0]
    assert revealing.phase.next == "ruby"
    assert totals(go_on(revealing)) == [13, -6, 0]
    assert (go_on(revealing).scores, revealing.winners) == ([13, -6, 0], ["Ada"])


def test_the_loot_is_counted_after_all_the_guests():
    table = RulesTable(2, Mode.PICKPOCKET).hold(Ada="otto", Bo="ruby").fill(otto=envelope("middle"))
    go_on(table.shoot().snaps("Ada", otto="C3", wren="C4").snaps("Bo"), 14)
    assert (totals(table), table.phase.photos[0].haul) == ([0, 0], None)
    assert totals(go_on(table)) == [5, 0]
    assert table.phase.photos[0].haul.robberies == (v.Robbery("wren", "otto"),)


@pytest.mark.parametrize("action", [a.Next(), a.End()])
def test_only_the_host_moves_the_reveal_on(revealing, action):
    with revealing.refuses("not_host"):
        revealing.does("Ada", action)


def test_the_reveal_goes_on_by_itself_if_the_host_does_nothing(revealing):
    assert revealing.wait(89).phase.shown == 0
    assert revealing.wait(1).phase.shown == 1


def test_skipping_the_reveal_shows_everything(revealing):
    revealing.does("host", a.End())
    assert (len(revealing.phase.letters), totals(revealing)) == (14, [13, -6, 0])
    with revealing.refuses("game_over"):
        revealing.does("host", a.Next())


def test_a_game_called_off_has_no_winner_and_shows_no_secrets(table):
    assert table.shoot().snaps("Ada", ruby="A1").does("host", a.End()).phase == v.Over(
        (), (), (), None
    )


def test_equal_photos_share_the_win(table):
    table.fill(ruby=envelope("left")).shoot().snaps("Ada", ruby="A1").snaps("Cy", ruby="A4")
    assert table.finish().winners == ["Ada", "Cy"]
