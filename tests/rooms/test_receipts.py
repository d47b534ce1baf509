"""Exactly once."""

from itertools import product
from random import Random

from parlour.engine.refusal import Refusal
from parlour.rooms.commit import receipts
from parlour.rooms.commit.receipts import MOST_UNSTORED, Receipts
from parlour.server.socket.connection import MOST_UNANSWERED
from parlour.store.store import Receipt


def test_a_repeat_counts_once_from_any_socket_and_after_a_restart(party):
    ada = party.join("Ada")
    ada.does("add_bot", id="once")
    ada.does("add_bot", id="once")
    party.connect(ada.token).does("add_bot", id="once")
    (ada,) = party.restart()
    ada.does("add_bot", id="once")
    assert ada.names == ["Ada", "Milo"]


def test_a_repeated_move_is_done_although_it_could_not_be_made_now(party):
    ada, _ = party.start()
    ada.does("roll", id=7)
    before = party.stored()
    assert ada.tries("roll", id=7) == "done"
    ada, _ = party.restart()
    assert ada.tries("roll", id=7) == "done"
    assert party.stored() == before


def test_a_repeat_is_refused_again_although_it_could_be_done_now(party):
    ada = party.join("Ada")
    assert ada.tries("start", id="early") == "too_few"
    ada.does("add_bot")
    assert party.connect(ada.token).tries("start", id="early") == "too_few"
    assert ada.look()["play"] is None


def test_a_repeat_of_leaving_is_done(party):
    party.join("Ada")
    bo = party.join("Bo")
    bo.does("leave", id="bye")
    assert bo.tries("leave", id="bye") == "done"
    assert bo.tries("add_player", name="Cy") == "watching"


def test_two_people_may_use_the_same_id(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    ada.does("add_player", id=1, name="Cy")
    bo.does("add_player", id=1, name="Di")
    assert ada.names == ["Ada", "Bo", "Cy", "Di"]


def test_one_action_sent_from_two_tabs_at_once_counts_once(party):
    tabs = [ada := party.join("Ada"), party.connect(ada.token)]
    for tab in tabs:
        tab.post("add_bot", id="both")
    assert [tab.answer("both") for tab in tabs] == ["done", "done"]
    assert ada.names == ["Ada", "Milo"]


def test_a_burst_from_everyone_is_answered_in_full_and_in_order(party):
    players = [party.join(name) for name in ("Ada", "Bo", "Cy")]
    sent = [
        (player, player.post("add_player", name="Twin"))
        for _ in range(MOST_UNANSWERED + 10)
        for player in players
    ]
    answers = [player.answer(id) for player, id in sent]
    assert answers.count("done") == 37
    # Whether a guest's device fills before the room does depends on who is read first.
    assert set(answers) - {"device_full"} == {"done", "room_full"}
    assert len(set(players[0].names)) == 40


def test_only_answers_that_changed_nothing_are_ever_forgotten():
    answers = Receipts([Receipt(1, "stored")])
    for number in range(MOST_UNSTORED + 1):
        answers.unstored(Receipt(1, str(number)), Refusal("paused"))
    assert Receipt(1, "stored") in answers
    assert Receipt(1, "0") not in answers
    assert answers[Receipt(1, "1")].code == "paused"


def test_an_id_is_known_only_whole_and_to_its_own_person(monkeypatch):
    monkeypatch.setattr(receipts, "KEPT_OF_EACH", 5)
    luck = Random(1)
    ids = ["".join(each) for size in (1, 2, 3) for each in product('a"\\\n\r\u2028', repeat=size)]
    every = [Receipt(person, id) for person in (1, 2, 3) for id in ids]
    stored = luck.sample(every, 200)
    answers = Receipts(stored)
    assert {each for each in every if each in answers} == set(stored)
    answers.prune({1, 2})
    latest = [[each for each in stored if each.person == person][-5:] for person in (1, 2)]
    assert {each for each in every if each in answers} == {*latest[0], *latest[1]}
