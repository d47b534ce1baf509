def test_a_teacher_with_no_seat_leads_forty_pupils_in_teams(party):
    teacher = party.join("Ms Lee")
    teacher.does("remove_seat", chair=teacher.chair("Ms Lee"))
    assert {party.knock(f"Pupil {n}").status_code for n in range(40)} == {201}
    assert party.knock("One more").json()["error"] == "room_full"
    assert teacher.tries("start") == "too_many"
    teacher.does("set_options", options={"teams": 8, "host_leads": True})
    teacher.does("start")
    game = teacher.look()["play"]["view"]
    assert [len(side["seats"]) for side in game["sides"]] == [5] * 8
    teacher.does("roll", side=game["roller"])
    assert teacher.phase["type"] == "drawing"


def test_with_typed_names_off_guests_go_by_numbers_and_what_they_typed_is_gone(party):
    teacher, pupil = party.join("Ms Lee"), party.join("Stinky")
    party.join("#1")
    assert pupil.tries("allow_names", typed=False) == "not_host"
    teacher.does("allow_names", typed=False)
    party.join("")
    pupil.does("add_player", name="Smelly")
    assert pupil.names == ["Ms Lee", "#1", "#2", "#3", "#4"]
    assert party.http.get(f"/api/rooms/{party.code}").json()["typed_names"] is False
    assert "Stinky" not in str(party.stored())
    teacher.does("allow_names", typed=True)
    assert party.join("Di").names[-1] == "Di"


def test_a_handicap_is_the_hosts_to_give_and_stays_with_its_chair(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    help = {"chair": ada.chair("Bo"), "handicap": {"head_start": 10}}
    assert bo.tries("set_handicap", **help) == "not_host"
    assert ada.tries("set_handicap", **help | {"handicap": {"head_start": -1}}) == "malformed"
    ada.does("set_handicap", **help)
    ada.does("reorder", chairs=[ada.chair("Bo"), ada.chair("Ada")])
    ada.does("start")
    party.restart()
    assert [player.handicap.head_start for player in party.play.match.state.players] == [10, 0]


def test_only_the_teacher_pauses_and_resumes(party):
    teacher, pupil = party.start(teams=2, host_leads=True)
    assert [each.look()["play"]["may_pause"] for each in (teacher, pupil)] == [True, False]
    assert pupil.tries("pause") == "not_host"
    teacher.does("pause")
    assert pupil.tries("resume") == "not_host"
    teacher.does("resume")
