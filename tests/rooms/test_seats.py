import pytest

from parlour.engine.refusal import Refusal
from parlour.engine.types import Level
from parlour.rooms.lobby import joining, leaving, seats
from parlour.rooms.lobby.tokens import hashed
from parlour.rooms.record import Record

PERSIAN = "علی\u200cرضا"  # spelt with a character that has no width
FAMILY = "👩\u200d👩\u200d👧"


def room_of(*names):
    record = Record("BCDF", "pictureka")
    for number, name in enumerate(names):
        record = joining.admit(record, joining.Newcomer(hashed(f"token-{number}")), name)
    return record


def names_in(record):
    return [chair.name for chair in record.chairs]


def test_a_name_in_any_script_is_shown_as_typed(party):
    names = ["李明", "Zoë", "Zoe", "अनन्या", "שרה", PERSIAN, FAMILY, "<b>O'Neil</b>", "x" * 24]
    for name in names:
        assert party.knock(f" {name}\n").status_code == 201
    party.restart()
    assert party.connect().names == names


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Ada", "Ada"),
        ("Ada", "ADA"),
        ("Zo\u00eb", "Zoe\u0308"),
        ("Ada", "Ａｄａ"),
        ("Ada", "Ada\u200b"),
        ("Ada Bo", "Ada  Bo"),
        ("\u2764", "\u2764\ufe0f"),
    ],
)
def test_names_that_look_alike_are_told_apart(first, second):
    assert names_in(room_of(first, second)) == [first, f"{second} 2"]


def test_a_number_that_is_taken_is_skipped():
    assert names_in(room_of("Ada", "Ada 2", "Ada")) == ["Ada", "Ada 2", "Ada 3"]


@pytest.mark.parametrize(
    "name",
    ["", "  ", "\u200b", "\u3164", "\u2800", "x" * 25, "A\nB", "A\x00", "A\u2028B", "A\u202eB"],
)
def test_a_name_that_cannot_be_shown_is_refused(name):
    with pytest.raises(Refusal) as refused:
        room_of(name)
    assert refused.value.code == "bad_name"


def test_a_full_table_of_bots_has_no_two_names_or_badges_alike():
    record = room_of("milo")
    for _ in range(11):
        record = seats.seat_bot(record, Level.EASY)
    assert len({name.lower() for name in names_in(record)}) == 12
    assert sorted(chair.badge for chair in record.chairs) == list(range(12))


def test_a_freed_badge_is_used_again_but_a_chairs_id_is_not():
    record = room_of("Ada", "Bo")
    bo = record.chairs[1]
    cy = joining.admit(leaving.give_up_seat(record, bo), joining.Newcomer("hash"), "Cy").chairs[1]
    assert cy.badge == bo.badge
    assert cy.id != bo.id
    assert cy.person != bo.person


def test_only_the_token_proves_a_seat():
    record = room_of("Ada", "Bo")
    bo = record.people[1]
    assert record.holder(hashed("token-1")) == bo
    for guess in ("", "Bo", str(bo.id), bo.token_hash, "tökén"):
        assert record.holder(hashed(guess)) is None
