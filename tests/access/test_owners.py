"""A room is its owner's until she gives it away. A deputy only keeps the evening going."""

from contextlib import closing
from random import Random

import pytest

from parlour.rooms.play.absence import HOSTLESS
from testkit.access import comes, goes_away, link_key, uploads, why_ended
from testkit.hosting import outcome
from testkit.party import Party
from testkit.site import Site


def standing(device):
    view = device.look()
    return view["owner"], view["host"]


@pytest.mark.parametrize("game", ["pictureka", "picture-perfect"])
@pytest.mark.parametrize("way", ["offline", "leave"])
def test_no_pupil_inherits_a_class(party, site, way, game):
    teacher, pupil = party.join("Ms Lee"), party.join("Bo")
    teacher.does("set_options", options={"host_leads": True})
    uploads(party, teacher)
    teacher.does("choose_game", game=game)
    teacher.does("lock", locked=True)
    if way == "leave":
        teacher.does("leave")
    goes_away(party, teacher)
    site.advance(10 * HOSTLESS)
    assert standing(pupil) == (False, False)
    assert outcome(party.ask("GET", "/pictures?pack=uploaded", pupil)) == "not_host"
    assert standing(party.connect(teacher.token)) == (True, True)
    assert len(party.ask("GET", "/pictures?pack=uploaded", teacher).json()["pictures"]) == 4


def test_a_deputy_steps_down_when_the_owner_is_back_and_all_can_see_both(party, site):
    ada, bo, cy = (party.join(name) for name in ("Ada", "Bo", "Cy"))
    goes_away(party, ada)
    site.advance(HOSTLESS)
    assert (standing(bo), cy.look()["deputy"]) == ((False, True), bo.view["person"])
    assert [(s["host"], s["owner"]) for s in cy.view["seats"][:2]] == [(False, True), (True, False)]
    ada = party.connect(ada.token)
    assert (standing(ada), standing(bo), cy.look()["deputy"]) == ((True,) * 2, (False,) * 2, None)
    assert bo.tries("start") == "not_host"


def test_a_deputy_who_goes_is_followed_by_the_next_player_and_never_by_a_watcher(party, site):
    ada, bo, cy = (party.join(name) for name in ("Ada", "Bo", "Cy"))
    tv = comes(party, "watchers", big_screen=True)
    for gone in (ada, bo):
        goes_away(party, gone)
        site.advance(HOSTLESS)
    assert standing(cy) == (False, True)
    cy.does("leave")
    site.advance(HOSTLESS)
    assert standing(tv) == (False, False)


def test_an_owner_who_leaves_a_game_is_stood_in_for_and_can_still_end_it(party):
    ada, bo = party.start()
    ada.does("leave")
    assert (bo.names, [each["seat"] for each in bo.view["play"]["stand_ins"]]) == (["Bo"], [0])
    ada, bo = party.restart()
    assert [seat["mine"] for seat in ada.look()["play"]["seats"]] == [False, False]
    ada.does("end", seat=-1)


def test_an_empty_room_is_not_taken_by_the_next_to_come(party):
    ada = party.join("Ada")
    ada.does("leave")
    assert (standing(party.join("Bo")), standing(ada)) == ((False, False), (True, True))


def test_a_room_is_given_away_on_purpose_and_the_old_owners_link_dies(party):
    ada, _ = party.join("Ada"), party.join("Bo")
    spare = link_key(party, ada, owner=True)
    ada.does("make_owner", chair=ada.chair("Bo"))
    assert [standing(each) for each in party.restart()] == [(False, False), (True, True)]
    assert outcome(party.ask("POST", "/devices", json={"key": spare})) == "bad_link"
    assert outcome(party.ask("DELETE", by=ada)) == "not_host"


@pytest.mark.parametrize("way", ["claim", "link"])
def test_the_owners_seat_moves_without_the_room(party, way):
    ada, _ = party.start()
    if way == "claim":
        child = comes(party, "claims", chair=ada.chair("Ada"))
        ada.does("hand_over", chair=ada.chair("Ada"), allow=True)
    else:
        child = comes(party, "devices", key=link_key(party, ada))
    assert (standing(ada), standing(child)) == ((True, True), (False, False))
    assert ada.tries("roll", seat=0) == "not_your_seat"
    child.does("roll")


def test_a_deputy_is_not_asked_about_the_owners_seat(party, site):
    ada, bo = party.join("Ada"), party.join("Bo")
    goes_away(party, ada)
    site.advance(HOSTLESS)
    accomplice = comes(party, "claims", chair=bo.chair("Ada"))
    assert bo.look()["guests"] == []
    bo.does("let_in", people=[accomplice.view["person"]])
    bo.does("clear_away")
    assert (bo.names, accomplice.look()["waiting"]) == (["Ada", "Bo"], True)


def test_an_owners_link_adds_a_device_and_she_can_sign_the_others_out(party):
    at_home = party.join("Ada")
    at_school = comes(party, "devices", key=link_key(party, at_home, owner=True))
    assert standing(at_home) == standing(at_school) == (True, True)
    left_behind = link_key(party, at_school, owner=True)
    at_home.does("sign_out_others")
    assert (at_school.look()["member"], why_ended(party, at_school)) == (False, "signed_out")
    assert outcome(party.ask("POST", "/devices", json={"key": left_behind})) == "bad_link"


@pytest.mark.parametrize("seed", range(6))
def test_whatever_guests_do_the_owner_stays_and_outsiders_learn_no_name(tmp_path, seed):
    random = Random(seed)
    with Site(tmp_path) as site, closing(Party(site)) as party:
        ada, *guests = (party.join(f"Name {n}") for n in range(4))
        ada.does("set_private", private=True)
        goes_away(party, ada)
        tokens = [guest.token for guest in guests]
        for step in range(120):
            record = site.room(party.code).record
            chair, person = random.choice(record.chairs).id, random.choice(record.people).id
            way, body = random.choice(
                [
                    ("seats", {"name": f"Name {random.randrange(6)}"}),
                    ("seats", {"name": f"Name {step}", "key": record.key}),
                    ("watchers", {}),
                    ("claims", {"chair": chair}),
                    ("claims", {"name": f"Name {random.randrange(6)}"}),
                ]
            )
            if (reply := party.ask("POST", f"/{way}", json=body)).is_success:
                tokens.append(reply.json()["token"])
            device = party.dial(random.choice(tokens))
            if device.hello()["type"] != "view":
                continue
            if device.view["waiting"]:
                assert "Name" not in "".join(device.heard)
            site.advance(HOSTLESS)
            action, fields = random.choice(
                [
                    *[("let_in", {}), ("clear_away", {}), ("reopen", {}), ("leave", {})],
                    *[(each, {"chair": chair}) for each in ("remove_seat", "make_owner")],
                    ("hand_over", {"chair": chair, "allow": True}),
                    ("remove_person", {"person": person}),
                    ("set_private", {"private": False}),
                ]
            )
            assert device.tries(action, **fields) != "server_fault"
            device.close()
        view = party.connect(ada.token).view
        assert (view["owner"], view["private"]) == (True, True)
        assert [seat["name"] for seat in view["seats"] if seat["mine"]] == ["Name 0"]


def test_an_owner_who_asks_for_her_seat_and_then_gets_a_link_cannot_give_it_to_nobody(party):
    lost_phone, _ = party.start()
    chair, key = lost_phone.chair("Ada"), link_key(party, lost_phone, owner=True)
    (asking := comes(party, "claims", chair=chair)).close()
    ada = comes(party, "devices", asking, key=key)
    assert ada.look()["guests"] == []
    assert ada.tries("hand_over", chair=chair, allow=True) == "no_claim"
    ada.does("roll")
