import pytest
from msgspec import ValidationError, convert
from msgspec.structs import replace

from parlour.games.picture_perfect.model import actions as a
from parlour.games.picture_perfect.photo.camera import Camera
from parlour.games.picture_perfect.pieces.cards import Card
from parlour.games.picture_perfect.pieces.mat import EMPTY, Mat
from parlour.games.picture_perfect.pieces.options import Mode
from parlour.games.picture_perfect.pieces.spaces import SPACES
from tests.games.picture_perfect.table import RulesTable, mat

IMPOSSIBLE = [
    (mat(ruby="C1"), "on_the_table", "Ruby"),
    (mat(ruby="F9"), "no_such_space", "spaces"),
    (mat(wren="A1"), "no_such_figure", "not at this party"),
    (mat(ruby="A1", iris="A1"), "space_taken", "only one"),
    (Mat(mat(ruby="A1").poses + mat(ruby="E1").poses, ()), "placed_twice", "two places"),
    (mat(B1="vase-0", C1="vase-0"), "placed_twice", "two places"),
    (Mat((), mat(B1="vase-0").stacks + mat(B1="cake-0").stacks), "space_taken", "only one"),
    (mat(A1="vase-0"), "floating", "on the table"),
    (mat(C1="vase-0 books-0"), "floating", "flat"),
    (mat(C1="books-0 album-0 plates-0 vase-0"), "stack_too_high", "at most 3"),
    (mat(C1="vase-1"), "not_your_decoration", "own"),
]


@pytest.mark.parametrize(("bad", "code", "saying"), IMPOSSIBLE)
def test_an_impossible_mat_cannot_be_laid_out_framed_or_photographed(table, bad, code, saying):
    table.shoot()
    with table.refuses(code, saying):
        table.does("Ada", a.Arrange(bad))
    with table.refuses(code, saying):
        table.frames("Ada", bad)
    with table.refuses(code, saying):
        table.does("Ada", a.Snap(bad, Camera(0, 2)))


@pytest.mark.parametrize(
    "action",
    [
        {"type": "aim", "camera": {"x": 1.6, "y": 2}},
        {"type": "aim", "camera": {"x": 0, "y": 3.6}},
        {"type": "aim", "camera": {"x": 0, "y": float("nan")}},
        {
            "type": "arrange",
            "mat": {"poses": [{"figure": "ruby", "space": "A1", "nudge": 5}], "stacks": []},
        },
        {"type": "arrange", "mat": {"poses": [], "stacks": [{"spot": "C1", "decorations": []}]}},
    ],
)
def test_a_camera_or_nudge_out_of_reach_or_an_empty_stack_is_not_read(action):
    with pytest.raises(ValidationError):
        convert(action, a.Action)


def test_any_guest_can_be_placed_moved_and_removed_without_their_envelope(table):
    assert table.places("Ada", otto="A1").desk("Ada").mat == mat(otto="A1")
    assert table.places("Ada", otto="C4").desk("Ada").mat == mat(otto="C4")
    assert table.places("Ada").desk("Ada").mat == EMPTY


def test_whoever_misses_the_party_has_no_figure():
    table = RulesTable(3, Mode.PARTY)
    absent = next(
        g for g in RulesTable(3, Mode.EVERYONE).view().guests if g not in table.view().guests
    )
    with table.refuses("no_such_figure"):
        table.places("Ada", **{absent: "A1"})


def test_seventeen_guests_share_fourteen_spaces_and_pickpockets_may_have_them_from_the_start():
    table = RulesTable(3, Mode.EVERYONE)
    table.places("Ada", **dict(zip(table.view().guests[3:], SPACES, strict=True)))
    assert len(table.desk("Ada").mat.poses) == 14
    assert "wren" in table.desk("Ada").mat.spaces


def test_players_may_go_on_arranging_while_they_wait(table):
    table.does("Ada", a.Ready()).places("Ada", ruby="A1").turn(Card.PASS_LEFT)
    assert table.places("Ada", ruby="E1").desk("Ada").mat == mat(ruby="E1")


def test_work_at_ones_own_desk_is_not_lost_because_the_table_has_moved_on(table):
    step = table.view().step
    table.turn(Card.PASS_LEFT)
    for action in (a.Arrange(mat(ruby="A1")), a.Aim(Camera(1, 2)), a.Open("ruby")):
        table.does("Ada", replace(action, step=step))
    desk = table.desk("Ada")
    assert (desk.mat, desk.camera, desk.open.guest) == (mat(ruby="A1"), Camera(1, 2), "ruby")
