"""A lesson's report agrees with what was tapped, and lasts as long as its owner wants."""

import csv
import io
from contextlib import closing
from datetime import date, datetime
from urllib.parse import unquote

import pytest

from parlour.engine.pack import UPLOADED
from parlour.games.lesson.words.judging import SLOW
from parlour.games.pictureka.board.lending import CATALOGUE
from parlour.rooms.expiry import old_rooms
from testkit.access import FRIENDS, uploads
from testkit.games.classes import Class
from testkit.games.lessons import ARABIC, pack_of
from testkit.hosting import eventually, growing_old, outcome
from testkit.party import Party
from testkit.shelves import Shelf
from testkit.site import Site
from testkit.stores import execute, rows


def cells(report):
    words = [each["word"] for each in report["columns"]]
    return {
        (pupil["name"], word): cell
        for pupil in report["rows"]
        for word, cell in zip(words, pupil["first"]["cells"], strict=True)
    }


def names(lesson):
    return [pupil["name"] for pupil in lesson.report["rows"]]


def test_it_agrees_with_every_tap(party):
    lesson = Class(party, "Ada", "Bo", "Cy", "Di", only=[1, 2, 3]).starts()
    easy = lesson.word
    for name in lesson.pupils:
        lesson.taps(name)
    lesson.goes_on()
    hard = lesson.word
    adas = [lesson.taps("Ada", False), lesson.taps("Ada", False, 1)]
    lesson.taps("Ada")
    bos = lesson.taps("Bo", False, 2)
    party.site.advance(SLOW + 1)
    lesson.taps("Cy")
    lesson.comes("Eve")
    lesson.teacher.does("rename", chair=lesson.chairs["Di"], name="Diana")
    lesson.goes_on()
    last = lesson.word
    lesson.pupils["Bo"].close()
    eventually(lambda: lesson.state.away)
    eves = lesson.taps("Eve", False)
    for name in ("Ada", "Cy", "Di"):
        lesson.taps(name)
    lesson.goes_on()
    assert lesson.word == hard
    lesson.taps("Ada")
    scores = lesson.ends().state.scores

    report = lesson.report
    seen = cells(report)
    assert [(w["word"], w["knew"], w["asked"]) for w in report["columns"]] == [
        (hard, 1, 4),
        (last, 3, 4),
        (easy, 4, 4),
    ]
    assert {n: [seen[n, word]["mark"] for word in (easy, hard, last)] for n in names(lesson)} == {
        "Ada": ["right", "wrong", "right"],
        "Bo": ["right", "wrong", "absent"],
        "Cy": ["right", "slow", "right"],
        "Diana": ["right", "unanswered", "right"],
        "Eve": ["absent", "absent", "wrong"],
    }
    tapped = {("Ada", hard): adas, ("Bo", hard): [bos], ("Eve", last): [eves]}
    assert {
        key: [(each["name"], each["file"]) for each in cell["instead"]]
        for key, cell in seen.items()
        if "instead" in cell
    } == {key: [(each.name, each.file) for each in taps] for key, taps in tapped.items()}
    assert [key for key, cell in seen.items() if cell.get("found")] == [("Ada", hard)]
    assert {k: c["again"]["mark"] for k, c in seen.items() if "again" in c} == {
        ("Ada", hard): "right"
    }
    assert tuple(pupil["first"]["points"] for pupil in report["rows"]) == scores
    (listed,) = lesson.listed
    assert listed == {key: report[key] for key in listed}
    assert [listed[key] for key in ("name", "pupils", "words", "knew", "asked", "finished")] == [
        *("Week 3", 5, 3, 8, 12, True)
    ]


def test_the_csv_has_a_row_for_each_pupil_in_both_forms(party):
    words = pack_of(("-x", "cat", "cat"), ("تفاحة", "apple", "red-apple"), language="ar")
    lesson = Class(party, "=1+1", "Zoë, «la»", words=words, teams=2).starts()
    first = lesson.word
    instead = lesson.taps("=1+1", False).name
    lesson.taps("Zoë, «la»")
    lesson.goes_on()
    second = lesson.word
    lesson.taps("=1+1")
    lesson.ends()
    address = f"/reports/{lesson.id}.csv"
    plain = lesson.shelf.ask("GET", address)
    table = list(csv.reader(io.StringIO(plain.content.decode("utf-8-sig"))))
    headings = [word.replace("-x", "'-x") for word in (first, second)]
    assert plain.content.startswith(b"\xef\xbb\xbf")
    day, code = str(date.fromtimestamp(lesson.report["made"])), party.code
    name = f"{code} Week 3 {day} {datetime.fromtimestamp(lesson.report['made']):%H.%M}.csv"
    assert unquote(plain.headers["content-disposition"]).endswith(f"'{name}")
    scores = ["Right at first tap", "Words asked", "Percent right", "Points"]
    assert table == [
        ["Pupil", "Class", "Date", "Team", *scores, *headings],
        ["'=1+1", code, day, "1", "1", "2", "50", "1000", f"wrong: {instead}", "right"],
        ["Zoë, «la»", code, day, "2", "1", "1", "100", "1000", "right", "absent"],
    ]
    excel = lesson.shelf.ask("GET", address, params={"form": "excel"}).content
    assert excel.startswith(b"\xff\xfe")
    assert list(csv.reader(io.StringIO(excel.decode("utf-16")), "excel-tab")) == table
    french = {"accept-language": "it-CH, fr-CH;q=0.9, en;q=0.8"}
    assert "Élève,Classe,Date,Équipe" in lesson.shelf.ask("GET", address, headers=french).text
    dutch = lesson.shelf.ask("GET", address, headers=french, params={"language": "nl"})
    assert "Leerling" in dutch.text
    for query in ({"form": "xls"}, {"language": "../en"}):
        assert outcome(lesson.shelf.ask("GET", address, params=query)) == "malformed"


def test_the_csv_names_the_class_and_is_in_the_order_of_a_register(party):
    lesson = Class(party, "Zoe", "Eva", "Bo 10", "élodie", "Bo 9")
    party.ask(
        "PATCH", f"/api/rooms/{party.code}", lesson.teacher.token, json={"name": "7B"}
    ).raise_for_status()
    reply = lesson.starts().ends().shelf.ask("GET", f"/reports/{lesson.id}.csv")
    table = list(csv.DictReader(reply.content.decode("utf-8-sig").splitlines()))
    assert [row["Pupil"] for row in table] == ["Bo 9", "Bo 10", "élodie", "Eva", "Zoe"]
    assert {(row["Class"], row["Percent right"]) for row in table} == {("7B", "")}
    assert "'7B Week 3 " in unquote(reply.headers["content-disposition"])


def test_only_the_teacher_changes_a_pupils_name(party):
    lesson = Class(party, "Rude")
    pupil, chair = lesson.pupils["Rude"], lesson.chairs["Rude"]
    lesson.teacher.does("rename", chair=chair, name="Ed")
    assert pupil.tries("rename", chair=chair, name="Rude") == "not_host"
    lesson.starts()
    assert pupil.tries("rename", chair=chair, name="Rude") == "not_host"
    assert names(lesson) == ["Ed"]


def test_a_new_class_has_the_teachers_pace_but_not_her_words_or_teams(party):
    lesson = Class(party, seconds=60, teams=2, only=[1])

    def opened(game, shelf):
        asked = {"game": game, "name": "Ms Ito", "shelf": shelf.key}
        code = party.ask("POST", "/api/rooms", json=asked).json()["code"]
        return party.site.room(code).record.options

    assert opened("pictureka", lesson.shelf) == {}
    assert opened("lesson", lesson.shelf) == {"teacher_paced": True, "seconds": 60}
    assert opened("lesson", Shelf(party)) == {}


def test_names_outlast_their_seats_and_stay_with_their_lesson(party):
    lesson = Class(party, "Rude", "Bo", "Cy", "Pest", "Tablet").starts()
    teacher, chairs = lesson.teacher, dict(lesson.chairs)
    teacher.does("rename", chair=chairs["Rude"], name="Tom")
    lesson.pupils["Bo"].does("leave")
    lesson.comes("Bo")
    eventually(lambda: len(lesson.state.seats) == 6)
    teacher.does("remove_seat", chair=chairs["Pest"])
    lesson.ends().teacher.does("to_lobby")
    teacher.does("rename", chair=chairs["Tablet"], name="Next class")
    lesson.pupils["Rude"].close()
    teacher.until(lambda room: not room["seats"][0]["here"])
    teacher.does("clear_away")

    kept = ["Tom", "Bo", "Cy", "#1", "Tablet", "Bo (2)"]
    assert names(lesson) == kept
    pupils = lesson.report["rows"]
    assert [each["name"] for each in pupils if each["removed"]] == ["#1"]
    assert [each["now_called"] for each in pupils] == [*[None] * 4, "Next class", None]

    teacher.does("allow_names", typed=False)
    seated = {seat["chair"]: seat["name"] for seat in teacher.look()["seats"]}
    numbered = {each["id"]: each["name"] for each in lesson.report["rows"]}
    assert seated.items() <= numbered.items()
    assert sorted(numbered.values()) == [f"#{n}" for n in range(1, 7)]
    teacher.does("allow_names", typed=True)
    assert [name for name in names(lesson) if "#" not in name] == [n for n in kept if n != "#1"]


def test_bots_and_a_teacher_who_only_watched_are_not_pupils(party):
    lesson = Class(party, "Ada")
    lesson.teacher.does("add_player", name="Ms Ito")
    lesson.teacher.does("add_bot", level="easy")
    lesson.starts().taps("Ada")
    lesson.goes_on()
    assert names(lesson) == ["Ada"]
    assert [(each["knew"], each["asked"]) for each in lesson.listed] == [(1, 1)]
    lesson.teacher.does("answer", seat=1, number=2, spot=0)
    assert names(lesson) == ["Ada", "Ms Ito"]


def test_a_lesson_left_unfinished_has_one_once_its_table_is_adopted(party):
    lesson = Class(party, "Ada", words=ARABIC, shelved=False).starts()
    word, lesson.shelf = lesson.word, Shelf(party)
    lesson.taps("Ada")
    assert lesson.listed == []
    assert outcome(lesson.shelf.ask("GET", f"/reports/{lesson.id}")) == "no_such_report"
    party.site.restart()
    with closing(Party(party.site)) as later:
        later.code = party.code
        lesson.shelf = Shelf(later).adopts(lesson.teacher.token)
        report = lesson.report
        assert [each["finished"] for each in lesson.listed] == [False]
    assert (report["language"], report["finished"]) == ("ar", False)
    assert cells(report)["Ada", word]["mark"] == "right"
    assert party.code not in party.site.run(party.site.registry.running())


def test_a_deleted_picture_and_its_name_leave_the_report(party):
    lesson = Class(party, "Ada", words=pack_of())
    uploads(party, lesson.teacher, {"secret-ida.jpg": FRIENDS["secret-ida.jpg"]})
    lesson.starts().taps("Ada")
    report = lesson.ends().report
    (word,) = report["columns"]
    address = f"/api/materials/{report['material']}/{word['picture']['file']}"
    blank = CATALOGUE.own_sticker(None)
    assert word["word"] == "secret ida"
    assert party.ask("GET", address, lesson.shelf.key).raise_for_status().content != blank
    lesson.teacher.does("choose_game", game="pictureka")

    lesson.shelf.ask("DELETE", f"/sets/{report['set']}").raise_for_status()
    after = lesson.report
    assert "secret" not in str(after) + lesson.shelf.ask("GET", f"/reports/{lesson.id}.csv").text
    assert (after["set"], after["name"], after["knew"]) == (None, "Week 3", 1)
    assert party.ask("GET", address, lesson.shelf.key).content == blank


def test_results_keep_a_room_from_expiring_until_they_are_deleted(party, site):
    lesson = Class(party, "Ada").starts().ends()
    lesson.teacher.does("choose_game", game="pictureka")

    def expiring(keep_days=None):
        execute(site, growing_old(400))
        execute(site, "UPDATE rooms SET taken_over = 0")
        return [code for code, _ in site.run(old_rooms(site.registry.services.store, keep_days))]

    assert (expiring(), expiring(30)) == ([], [party.code])
    lesson.shelf.ask("DELETE", f"/reports/{lesson.id}").raise_for_status()
    assert expiring() == [party.code]


@pytest.mark.parametrize("when", ["under way", "on the table", "earlier"])
def test_deleting_a_report_takes_its_game_and_leaves_the_table(party, site, when):
    lesson = Class(party, "Ada").starts()
    doomed, token = lesson.id, lesson.teacher.token
    lesson.taps("Ada")
    if when != "under way":
        lesson.ends()
        party.ask("GET", "/games/1", token).raise_for_status()
    if when == "earlier":
        lesson.starts()
    assert outcome(lesson.shelf.ask("DELETE", f"/reports/{doomed}")) == 204

    for method in ("GET", "DELETE"):
        assert outcome(lesson.shelf.ask(method, f"/reports/{doomed}")) == "no_such_report"
    assert rows(site, "SELECT 1 FROM lines WHERE game = 1") == []
    assert len(rows(site, "SELECT 1 FROM materials")) == (when == "earlier")
    for path in ("/games/1", "/games/1/photo.jpg"):
        assert party.ask("GET", path, token).status_code == 404
    party.ask("GET", "/history", token).raise_for_status()
    if when == "earlier":
        lesson.taps("Ada")
    else:
        lesson.teacher = party.connect(token)
        assert lesson.teacher.view["play"] is None
        lesson.starts()
    assert [each["id"] for each in lesson.listed] == [f"{party.code}-2"]


def test_reports_go_with_their_table(party, site):
    lesson = Class(party, "Ada").starts().ends()
    ada = lesson.pupils["Ada"]
    assert party.ask("GET", "/packs", lesson.teacher).json()["reports"] == 1
    lesson.teacher.does("make_owner", chair=lesson.chairs["Ada"])
    assert lesson.listed == []
    assert outcome(lesson.shelf.ask("GET", f"/reports/{lesson.id}")) == "no_such_report"
    lesson.shelf = Shelf(party).adopts(ada.token)
    assert lesson.report["set"] is None
    party.ask("DELETE", by=ada).raise_for_status()
    assert (lesson.listed, rows(site, "SELECT 1 FROM reports")) == ([], [])


def test_the_list_reads_no_game_and_has_the_latest_first(party, site):
    lesson = Class(party, "Ada").starts().ends().starts().ends()
    lesson.teacher.does("choose_game", game="pictureka")
    execute(site, "DELETE FROM games")
    assert [each["id"] for each in lesson.listed] == [f"{party.code}-{n}" for n in (2, 1)]


def test_an_id_that_means_nothing_is_not_found(party):
    lesson = Class(party, "Ada").starts()
    for id in ("x", "%00", party.code, *(f"{party.code}-{n}" for n in (0, 2, "9" * 30, "١"))):
        assert outcome(lesson.shelf.ask("GET", f"/reports/{id}")) == "no_such_report"


def test_another_node_answers_and_deletes_without_taking_the_room(party, site):
    if not isinstance(site.folder, str):
        pytest.skip("only PostgreSQL has several nodes")
    lesson = Class(party, "Ada").starts()
    lesson.taps("Ada")
    with Site(site.folder) as second, closing(Party(second)) as there:
        shelf = Shelf(there, lesson.shelf.key)
        assert shelf.gets(f"/reports/{lesson.id}") == lesson.report
        assert not second.run(second.registry.running())
        lesson.ends()
        shelf.ask("DELETE", f"/reports/{lesson.id}").raise_for_status()
    assert party.ask("GET", "/games/1", lesson.teacher).status_code == 404
    teacher = party.connect(lesson.teacher.token)
    assert (teacher.view["play"], teacher.view["options"]["pack"]) == (None, UPLOADED)
