"""A pupil at their homework, on both stores."""

import csv
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from parlour.rooms.services.limits import DAY, Limits, Rate
from parlour.store.store import Space, StoreError
from testkit.homework import WORDS, Homework, sets_the_date
from testkit.hosting import outcome
from testkit.party import http_client
from testkit.shelves import Shelf
from testkit.stores import rows

ALL = sorted(word for word, *_ in WORDS)


def marks(report, attempt):
    return {w["word"]: c["mark"] for w, c in zip(report["columns"], attempt["cells"], strict=True)}


def test_a_missed_word_returns_until_it_is_right_at_the_first_tap(homework):
    ada = homework.join("Ada")
    word = ada.view["asking"]["word"]
    assert ada.view["asking"]["translation"] is None
    assert ada.view["asking"]["sheet"]["right"] == []
    for _ in range(3):
        view = ada.taps(right=False)
    assert (view["answered"]["word"], len(view["answered"]["sheet"]["right"])) == (word, 1)
    asked = ada.finishes(missing=[word])
    assert [place for place, each in enumerate(asked) if each == word] == [3, 6]
    assert sorted(set(asked)) == ALL
    finish = ada.view["finish"]
    assert (finish["score"]["knew"], [each["word"] for each in finish["missed"]]) == (5, [word])


def test_missing_on_purpose_gains_no_points_and_takes_no_space(homework, site):
    ada = homework.join("Ada")
    for _ in WORDS[1:]:
        ada.taps()
    seen = []
    for _ in range(5):
        ada.taps(right=False)
        seen.append((ada.taps()["points"], rows(site, "SELECT length(progress) FROM pupils")[0][0]))
    points, sizes = zip(*seen[1:], strict=True)
    assert list(points) == sorted(set(points), reverse=True)
    assert max(sizes) - min(sizes) < 20


def test_the_report_has_first_and_best_tries_and_what_was_tapped(homework):
    ada, bo = homework.join("Ada"), homework.join("=1+1")
    ada.finishes(missing=["le chat", "la porte"])
    for missing in (["le vélo"], ALL):
        ada.tries_again()
        ada.finishes(missing)
    slow = bo.view["asking"]["word"]
    bo.taps(after=7000)
    asking, tap = bo.view["asking"], bo.aim(right=False)
    bo.sends(tap)

    report = homework.report
    hers, his = report["rows"]
    assert (hers["tries"], hers["first"]["knew"], hers["best"]["knew"]) == (3, 4, 5)
    right = dict.fromkeys(ALL, "right")
    assert marks(report, hers["first"]) == right | {"le chat": "wrong", "la porte": "wrong"}
    assert marks(report, hers["best"]) == right | {"le vélo": "wrong"}
    absent = dict.fromkeys(ALL, "absent")
    assert marks(report, his["first"]) == absent | {slow: "slow", asking["word"]: "wrong"}
    ((instead,),) = (cell["instead"] for cell in his["first"]["cells"] if "instead" in cell)
    tapped = asking["sheet"]["board"][tap["spot"]]["sticker"]
    assert (instead["file"], instead["text"]) == (tapped["file"], tapped["text"])

    text = homework.shelf.ask("GET", f"/reports/{homework.id}.csv").content.decode("utf-8-sig")
    columns = (
        "Pupil",
        "Right at first tap",
        "Right at first tap (best try)",
        "Percent right",
        "Note",
    )
    table = [[row[each] for each in columns] for row in csv.DictReader(text.splitlines())]
    assert table == [["'=1+1", "1", "1", "", "not finished"], ["Ada", "4", "5", "67", ""]]
    assert [text.splitlines()[0].count(word) for word in ALL] == [1] * len(ALL)


def test_a_report_with_nobody_in_it(homework):
    assert (homework.report["pupils"], homework.report["words"]) == (0, 6)
    assert len(homework.shelf.ask("GET", f"/reports/{homework.id}.csv").text.splitlines()) == 1


@pytest.mark.parametrize("right", [False, True])
def test_a_tap_counts_once_however_often_it_is_sent(homework, right):
    ada = homework.join("Ada")
    tap = ada.aim(right)
    with ThreadPoolExecutor(4) as threads:
        views = list(threads.map(ada.sends, [tap] * 4))
    assert views == [ada.sends(tap)] * 4
    assert homework.report["rows"][0]["first"]["points"] == (1000 if right else 0)
    assert len(views[0]["asking"]["sheet"]["wrong"]) == (not right)


def test_trying_again_does_not_wipe_a_try_that_is_under_way(homework):
    ada = homework.join("Ada")
    view = ada.taps(right=False)
    assert ada.tries_again() == view


def test_a_tap_that_cannot_be_stored_is_not_answered(homework, site, monkeypatch):
    async def fails(work):
        raise StoreError("The disk is on fire.")

    ada = homework.join("Ada")
    before, tap = ada.view, ada.aim()
    with monkeypatch.context() as patch:
        patch.setattr(site.registry.services.store, "transact", fails)
        assert outcome(ada.ask("POST", "/taps", json=tap)) == "not_stored"
    assert ada.view == before
    assert ada.sends(tap)["got"] == 1


def test_a_pupil_goes_on_after_a_restart_and_a_week_at_no_cost(homework, party, monkeypatch):
    ada = homework.join("Ada")
    view = ada.taps()
    sets_the_date(monkeypatch, time.time() + 7 * DAY)
    party.restart()
    assert ada.view == view
    assert ada.taps(after=500)["points"] == 1000 + 1050


def test_the_same_name_is_someone_else_and_learns_nothing(homework):
    ada, bea = homework.join("Ada"), homework.join("Beatrix")
    ada.finishes()
    other = homework.join(" ADA ")
    assert (other.view["got"], other.ask("GET", "/desk").json()["name"]) == (0, "ADA")
    other.taps(right=False)
    assert ada.view["finish"]["score"]["knew"] == 6
    assert list(homework.ids) == ["Ada", "Beatrix", "ADA 2"]
    sent = [homework.ask("GET", by=homework.key), bea.ask("GET", ""), bea.ask("GET", "/desk")]
    assert not any("ada" in reply.json().get("name", "").lower() for reply in sent)
    assert [[each["name"] for each in reply.json()["pupils"]] for reply in sent[:2]] == [
        [],
        ["Beatrix"],
    ]


def test_two_siblings_share_a_browser_and_one_can_be_forgotten(homework, site):
    base = f"/api/rooms/{homework.id}/homework"
    with http_client(site.url, cookies=True) as browser:
        ada, bo = (
            browser.post(f"{base}/pupils", json={"name": name, "key": homework.key}).json()
            for name in ("Ada", "Bo")
        )
        assert [each["name"] for each in browser.get(base).json()["pupils"]] == ["Ada", "Bo"]
        for each in (ada, bo):
            assert browser.get(f"{base}/desk?pupil={each['pupil']}").json()["name"] == each["name"]
        assert browser.post("/api/tables", json={}).json()["tables"] == []
        assert browser.delete(f"{base}/desk?pupil={ada['pupil']}").status_code == 204
        assert [each["name"] for each in browser.get(base).json()["pupils"]] == ["Bo"]
    assert outcome(homework.ask("GET", "/desk", ada["token"])) == "not_a_pupil"
    assert outcome(homework.ask("GET", f"/desk?pupil={bo['pupil']}")) == "not_a_pupil"
    assert list(homework.ids) == ["Ada", "Bo"]


def test_bad_input_is_named(homework):
    ada = homework.join("Ada")
    assert {outcome(homework.knock(name)) for name in ("", "x" * 25, "a\0b")} == {"bad_name"}
    assert outcome(ada.ask("POST", "/taps", json={"step": 1, "spot": 9})) == "no_such_spot"
    assert outcome(ada.ask("POST", "/taps", json={"step": "one"})) == "malformed"
    assert outcome(ada.ask("GET", "/files/%00")) == "not_found"
    assert outcome(homework.shelf.party.ask("GET", "/api/rooms/%00/homework")) == "no_such_homework"
    assert ada.taps(after=10**30)["points"] == 500
    assert ada.taps(after=-5)["points"] == 1550


def test_a_pest_stops_nobody_who_has_begun(hosted, monkeypatch):
    party = hosted(limits=replace(Limits(), homework_pupils=3, messages=Rate(8, 5)))
    homework = Homework(Shelf(party))
    ada, pest, _ = (homework.join(name) for name in ("Ada", "Pest", "Pest"))
    assert outcome(homework.knock("Pest")) == "homework_full"
    for _ in range(8):
        pest.taps(right=False)
    assert outcome(pest.ask("POST", "/taps", json=pest.aim())) == "too_busy"
    assert ada.taps()["got"] == 1

    homework.owner("POST", "/removals", pupils=[homework.ids["Pest"], homework.ids["Pest 2"]])
    assert outcome(pest.ask("GET", "/desk")) == "not_a_pupil"
    homework.join("Bo")
    monkeypatch.setattr(party.site.registry.services.store, "space", lambda: Space(10**7, 10**10))
    assert outcome(homework.knock("Cy")) == "disk_full"
    assert ada.taps()["got"] == 2
