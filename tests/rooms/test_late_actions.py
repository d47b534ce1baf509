import pytest


def sends(device, kind, game, id, **fields):
    device.send({"type": "act", "id": id, "action": {"type": kind}, "game": game, **fields})
    return device.answer(id)


@pytest.mark.parametrize(("kind", "seat"), [("roll", 0), ("end", -1), ("pause", None)])
def test_an_action_that_names_its_game_cannot_land_in_the_next(party, kind, seat):
    ada, _ = party.start()
    assert sends(ada, "end", 1, "first", seat=-1) == "done"
    ada.does("start")
    before = party.stored()
    assert sends(ada, kind, 1, "late", seat=seat) == "too_late"
    assert sends(ada, "end", 1, "first", seat=-1) == "done"  # a repeat gets its first answer
    assert party.stored() == before
    assert sends(ada, kind, 2, "timely", seat=seat) == "done"
