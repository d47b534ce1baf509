"""The names of a pack's files are for its owner alone."""

from msgspec import json
from msgspec.structs import replace

from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model.tiles import Spot
from tests.games.pictureka.appeal_steps import fell_short, votes
from tests.games.pictureka.table import RulesTable, blank
from tests.games.pictureka.toy_board import WRONG, toy_board

FILE = "pack:Our street.jpg"


def test_the_deal_and_the_view_say_only_that_a_target_is_the_packs():
    table = RulesTable(targets=("owl", FILE))
    assert table.view("Ada").options.targets == ("owl", "pack:")
    assert b"Our street" not in json.encode(table.events)


def test_an_older_deal_that_names_a_file_is_shown_without_it(table):
    dealt = table.events[0]
    state = PICTUREKA.evolve(
        blank(), replace(dealt, options=replace(dealt.options, targets=(FILE,)))
    )
    assert PICTUREKA.view(state, ()).options.targets == ("pack:",)


def test_an_accepted_appeal_stores_no_file_or_category(table):
    def face(face):
        things = (replace(t, picture=FILE) if t.picture == WRONG else t for t in face.things)
        return replace(face, things=tuple(things))

    fell_short(table, by=1, wrong=1).does("Ada", a.Appeal((0,)))
    tiles = tuple(tuple(map(face, both)) for both in toy_board().tiles)
    cards = tuple(replace(card, subject="pack:/Our street") for card in toy_board().cards)
    votes(table.arrange(board=replace(toy_board(), tiles=tiles, cards=cards)), Bo=True)
    (accepted,) = [event for event in table.events if isinstance(event, e.AppealAccepted)]
    assert (accepted.picture, accepted.category) == ("pack:", "pack:")


def test_no_note_is_made_of_a_packs_picture_or_category():
    for picture, category in ((FILE, "bones"), ("hat", "pack:/Family"), ("pack:", "pack:")):
        assert (
            PICTUREKA.history.note(e.AppealAccepted(0, Spot(0, 0), picture, category, 1, 0)) is None
        )
