import pytest

from parlour.engine.chance import Chance
from parlour.rooms import registry
from parlour.rooms.lobby.codes import RUDE, as_meant, new_code


def test_codes_are_four_letters_that_spell_nothing_and_survive_being_typed():
    chance = Chance(1)
    codes = {new_code(chance) for _ in range(2000)}
    assert len(codes) > 1900
    for code in codes:
        assert len(code) == 4
        assert set(code).isdisjoint("AEIOUY0123456789")
        assert not any(fragment in code for fragment in RUDE)
        assert as_meant(code) == code


@pytest.mark.parametrize("typed", ["bzsg", " B Z S G ", "bz-sg", "ＢＺＳＧ", "8256"])
def test_a_code_is_accepted_however_it_is_typed(typed):
    assert as_meant(typed) == "BZSG"


def test_a_stored_rooms_code_is_not_given_out_again(party, monkeypatch):
    codes = iter(["BBBB", "BBBB", "CCCC"])
    monkeypatch.setattr(registry, "new_code", lambda chance: next(codes))
    party.knock("Ada")
    party.restart()
    reply = party.http.post("/api/rooms", json={"game": "pictureka", "name": "Bo"})
    assert reply.json()["code"] == "CCCC"


def test_a_server_with_no_code_left_says_so(party, monkeypatch):
    monkeypatch.setattr(registry, "new_code", lambda chance: "BBBB")
    party.knock("Ada")
    reply = party.http.post("/api/rooms", json={"game": "pictureka", "name": "Bo"})
    assert (reply.status_code, reply.json()["error"]) == (503, "house_full")
