"""A lesson over real sockets: who gets in, who is waited for, and what is sent to whom."""

import re
from typing import get_args

from parlour.engine.pack import UPLOADED
from parlour.games.lesson.grid import grid_of
from parlour.games.lesson.model.actions import Action
from parlour.games.lesson.rules import ANSWER_STAYS, COUNTDOWN, RELOAD
from parlour.games.pictureka.board.lending import CATALOGUE
from parlour.rooms.play.absence import HOSTLESS
from testkit.access import FRIENDS, uploads
from testkit.games.lessons import FRENCH, give_words, spots


def lobby(party, *names, **options):
    teacher = party.join("Ms Ito", game="lesson")
    give_words(party.site, party.code)
    teacher.does("set_options", options={"pack": UPLOADED, **options})
    return teacher, *(comes(party, name) for name in names)


def comes(party, name):
    return party.join(name, key=party.key(party.players[0]))


def lesson(party, *names, **options):
    teacher, *pupils = lobby(party, *names, **options)
    teacher.does("start")
    party.site.advance(COUNTDOWN)
    return teacher, *pupils


def seen_by(device):
    return device.look()["play"]["view"]


def once(device, condition):
    return device.until(lambda room: condition(room["play"]["view"]))["play"]["view"]


def answers(party, *pupils, right=True):
    for pupil in pupils:
        view = seen_by(pupil)
        spot = spots(party.play.match.state, view["me"]["seat"], right)[0]
        pupil.does("answer", number=view["number"], spot=spot)


def test_a_lessons_room_is_a_private_class_from_the_start(party):
    teacher = party.join("Ms Ito", game="lesson")
    assert (teacher.look()["private"], teacher.names) == (True, [])
    assert teacher.view["obstacle"]["message_id"] == "too_few.class"
    teacher.does("add_player", name="Ms Ito")
    assert teacher.tries("set_private", private=False) == "stays_private"
    assert teacher.tries("start") == "no_words"
    ada = comes(party, "Ada")
    assert ada.tries("add_player", name="Bo") == "device_full"
    teacher.close()
    ada.until(lambda room: not room["seats"][0]["here"])
    party.site.advance(HOSTLESS)
    assert not ada.look()["host"]


def test_only_the_owner_makes_a_room_a_lesson(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    ada.close()
    bo.until(lambda room: not room["seats"][0]["here"])
    party.site.advance(HOSTLESS)
    assert bo.tries("choose_game", game="lesson") == "not_owner"
    party.connect(ada.token).does("choose_game", game="lesson")
    assert bo.look()["private"]


def test_the_set_goes_along_to_the_team_game_and_back(party):
    (teacher,) = lobby(party, only=[1])
    for game in ("pictureka", "lesson"):
        teacher.does("choose_game", game=game)
        assert teacher.look()["options"]["pack"] == UPLOADED
    assert teacher.look()["options"]["only"] == [1]
    teacher.does("set_options", options={"pack": None})
    teacher.does("choose_game", game="pictureka")
    teacher.does("choose_game", game="lesson")
    assert [teacher.look()["options"][name] for name in ("pack", "only")] == [UPLOADED, []]


def test_every_move_for_every_role(party):
    teacher, ada, _ = lesson(party, "Ada", "Bo")
    asked = [{"key": party.key(teacher)}, {}]  # one is let in, and one must knock
    tokens = (party.ask("POST", "/watchers", json=each).json()["token"] for each in asked)
    others = [*map(party.connect, tokens), party.connect(ada.token, watching=True)]
    before = party.stored()
    for kind in get_args(Action):
        tag = kind.__struct_config__.tag
        fields = {name: True if "paced" in name else 1 for name in kind.__struct_fields__}
        for seat in (None, 0, -1):
            assert {each.tries(tag, seat=seat, **fields) for each in others} == {"watching"}
        assert {ada.tries(tag, seat=seat, **fields) for seat in (1, -1)} == {"not_your_seat"}
        if tag != "answer":
            assert ada.tries(tag, **fields) == "not_host"
    assert ada.tries("pause") == "not_host"
    assert teacher.tries("answer", number=1, spot=0) == "not_now"
    assert party.stored() == before


def test_forty_pupils_and_the_teacher_fit(party):
    teacher = party.join("Ms Ito", game="lesson")
    teacher.does("add_player", name="Ms Ito")
    key = party.key(teacher)
    assert {party.knock(f"Pupil {n}", key=key).status_code for n in range(40)} == {201}
    give_words(party.site, party.code)
    teacher.does("set_options", options={"pack": UPLOADED})
    teacher.does("start")
    assert len(teacher.look()["play"]["seats"]) == 41


def test_a_phone_that_has_gone_is_not_waited_for(party):
    teacher, ada, bo = lesson(party, "Ada", "Bo")
    bo.close()
    once(teacher, lambda view: view["expected"] == 1)
    answers(party, ada)
    party.site.advance(RELOAD)
    assert seen_by(teacher)["phase"] == "answer"
    assert teacher.view["play"]["holdups"] == []
    assert [cell.mark for cell in grid_of(party.play.match.state).rows[0].cells] == [
        "right",
        "absent",
    ]


def test_a_latecomer_joins_at_the_next_word_and_keeps_the_seat_through_a_restart(party):
    teacher, ada = lesson(party, "Ada")
    cy = comes(party, "Cy")
    assert once(cy, lambda view: view["me"])["me"]["sheet"] is None
    assert cy.tries("answer", number=1, spot=0) == "not_now"
    answers(party, ada)
    party.site.advance(ANSWER_STAYS)
    answers(party, cy)
    before = seen_by(cy)

    teacher, ada, cy = party.restart()
    assert seen_by(cy) == before
    assert [seat["name"] for seat in cy.view["play"]["seats"]] == ["Ada", "Cy"]
    teacher.does("resume")
    answers(party, ada)
    teacher.does("end")
    marks = [[cell.mark for cell in row.cells] for row in grid_of(party.play.match.state).rows]
    assert marks == [["right", "absent"], ["right", "right"]]
    replay = party.ask("GET", "/games/1", by=cy).json()
    assert [seat["name"] for seat in replay["first"]["play"]["seats"]] == ["Ada", "Cy"]


def test_someone_who_comes_in_a_pause_is_seated_and_one_who_comes_after_the_end_is_not(party):
    teacher, _ = lesson(party, "Ada")
    teacher.does("pause")
    once(comes(party, "Bo"), lambda view: view["me"])
    teacher.does("end")
    assert seen_by(comes(party, "Cy"))["me"] is None


def test_a_game_that_seats_no_latecomers_is_as_it_was_dealt(party):
    party.start()
    assert len(party.join("Cy").look()["play"]["seats"]) == 2


def test_nothing_that_is_sent_names_a_picture_or_a_word_to_come(party):
    teacher, ada, bo = lesson(party, "Ada", "Bo")
    state, asked = party.play.match.state, set()
    ids = {each.source for each in state.words.pictures if each.file}
    secret_words = {each.word for each in FRENCH.words}
    while (view := seen_by(teacher))["phase"] == "asking":
        asked.add(view["word"])
        answers(party, bo, right=False)
        for device in (teacher, ada, bo):
            device.look()
            sent = set(re.findall(r'"([^"]*)"', "".join(device.heard)))
            assert view["word"] in sent
            assert not sent & (ids | secret_words - asked)
            assert str(party.play.match.state.rounds[-1].question.seed) not in "".join(device.heard)
            assert seen_by(device)["solution"] is None
        assert seen_by(ada)["me"]["sheet"]["right"] == seen_by(bo)["me"]["sheet"]["right"] == []
        teacher.does("show_answer", number=view["number"])
        teacher.does("next_word", number=view["number"])
        for device in (teacher, ada, bo):  # the answer gave a translation, which may be an id
            last = device.look()
            device.heard[:] = [f'"{last["play"]["view"]["word"]}"']
    assert asked == secret_words


def test_the_pictures_are_for_members_and_no_pupil_is_shown_the_classs_scores(party):
    teacher, ada, _ = lesson(party, "Ada", "Bo")
    address = f"/api/materials/{party.play.material}/{seen_by(ada)['files'][0]}"
    assert party.ask("GET", address, by=ada).headers["content-type"] == "image/webp"
    assert party.ask("GET", address).status_code in (401, 403)
    teacher.does("end")
    history = party.ask("GET", "/history", by=ada).json()
    assert (history["games"], history["unreadable"]) == ([], 0)


def test_a_lesson_has_nothing_to_print(party):
    (teacher,) = lobby(party)
    assert party.ask("GET", "/print.pdf?paper=a4&language=en", by=teacher).status_code == 404


def test_words_that_were_picked_from_one_set_do_not_limit_another(party):
    (teacher,) = lobby(party, only=[1, 2])
    teacher.does("set_options", options={"pack": UPLOADED, "seconds": 30})
    assert teacher.look()["options"]["only"] == [1, 2]
    teacher.does("set_options", options={"pack": "another"})
    assert teacher.look()["options"]["only"] == []


def test_a_lesson_goes_on_without_deleted_pictures_and_their_word_counts_for_nothing(party):
    teacher = party.join("Ms Ito", game="lesson")
    uploads(party, teacher)
    teacher.does("set_options", options={"pack": UPLOADED})
    ada, bo = comes(party, "Ada"), comes(party, "Bo")
    teacher.does("start")
    party.site.advance(COUNTDOWN)
    words = party.play.match.state.words
    missed = seen_by(ada)["word"]
    answers(party, ada, bo, right=False)
    teacher.does("show_answer", number=1)
    sticker = seen_by(ada)["solution"]["sticker"]["file"]
    address = f"/api/materials/{party.play.material}/{sticker}"
    blank = CATALOGUE.own_sticker(None)
    assert party.ask("GET", address, ada).raise_for_status().content != blank
    teacher.does("next_word", number=1)
    answers(party, ada, right=False)
    before = party.play.match.state
    next_up, kept = (words.entries[entry].word for entry in before.to_come)

    gone = (missed, next_up, seen_by(ada)["word"])
    for word in gone:
        file = word.replace(" ", "-")
        party.ask("DELETE", f"/pictures?file={file}.jpg", teacher).raise_for_status()
    view = once(ada, lambda view: view["phase"] == "ready")
    assert (view["number"], view["total"], view["erased"]) == (1, 2, 3)
    assert view["withdrawn"]
    assert party.ask("GET", address, ada).content == blank
    assert party.play.match.state.scores == before.scores

    party.site.advance(COUNTDOWN)
    assert (seen_by(ada)["word"], seen_by(ada)["number"]) == (kept, 2)
    assert not seen_by(ada)["withdrawn"]
    state = party.play.match.state
    assert state.words.erased.isdisjoint(state.rounds[-1].question.shown)
    answers(party, ada, bo)
    assert seen_by(teacher)["last"]  # the word that both missed does not come back
    teacher.does("next_word", number=2)
    assert [row.word for row in grid_of(party.play.match.state).rows] == ["?", kept]
    replay = party.ask("GET", "/games/1", teacher).raise_for_status().text
    assert [word for word in gone if word in replay] == []


def test_a_lesson_whose_every_picture_is_deleted_ends(party):
    teacher = party.join("Ms Ito", game="lesson")
    uploads(party, teacher, {"secret-ida.jpg": FRIENDS["secret-ida.jpg"]})
    teacher.does("set_options", options={"pack": UPLOADED})
    ada = comes(party, "Ada")
    teacher.does("start")
    party.site.advance(COUNTDOWN)
    assert seen_by(ada)["word"] == "secret ida"
    party.ask("DELETE", "/pictures", teacher).raise_for_status()
    once(ada, lambda view: view["phase"] == "ready")
    party.site.advance(COUNTDOWN)
    assert (seen_by(ada)["phase"], seen_by(ada)["me"]["asked"]) == ("over", 0)
    assert party.ask("GET", "/games/1", teacher).status_code == 200
