"""What 0.2.0 stored, in SQLite's format 5 and PostgreSQL's format 3, opens whole and plays on.
If this fails, mend the code: the databases are never remade.
"""

import zlib
from collections import Counter
from datetime import date, datetime, timedelta
from functools import reduce
from hashlib import sha256

import pytest
from msgspec import json, msgpack

from parlour.engine.chance import Chance
from parlour.engine.results import SoloResult
from parlour.games.lesson.homework.progress import Progress
from parlour.games.lesson.words.word_list import WordList
from parlour.games.picture_perfect.photo.kit import CutOut
from parlour.games.pictureka.board.board import Board
from parlour.games.pictureka.board.render.plan import Plan
from parlour.games.pictureka.board.secret import COMPACT
from parlour.games.registry import GAMES
from parlour.packs.tables.waiting import Waiting
from parlour.rooms.play.progress import progress_in
from parlour.rooms.record import Header, Record
from testkit.access import comes
from testkit.device import patched
from testkit.drawings import is_blue
from testkit.games.lessons import spots
from testkit.homework import Homework, Pupil, sets_the_date
from testkit.hosting import greeting, outcome
from testkit.pictures import photo
from testkit.play.step_driver import StepDriver
from testkit.shelves import Shelf
from testkit.sitting import game_in
from tests.stored.conftest import Resumed

pytestmark = pytest.mark.parametrize("old", ["format-5", "postgres-3"], indirect=True)

# How many rows it has in each of these tables. The others have at least one.
ROWS = {
    "rooms": 15,
    "games": 16,
    "materials": 8,
    "plans": 7,
    "links": 1,
    "reports": 3,
    "shelves": 1,
    "shelf_keys": 1,
    "seat_shelves": 1,
    "solo_games": 4,
    "sets": 4,
    "pictures": 8,
    "words": 5,
    "homework": 1,
    "pupils": 2,
    "pupil_tokens": 2,
}
EVENTS = {"pictureka": 41, "picture-perfect": 32, "lesson": 10}  # kinds
OTHER_TABLES = ("lines", "receipts", "files", "parts", "material_parts", "homework_files")


def lost(then, now, path=""):
    """Where `now` lacks or has changed something. It may have gained fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        return [at for k in then for at in lost(then[k], now.get(k, ...), f"{path}/{k}")]
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return lost(dict(enumerate(then)), dict(enumerate(now)), path)
    return [] if then == now else [path]


def shelf_of(old, room="shelf"):
    return Shelf(old.visit(room), old.rooms["shelf"]["key"])


def ending_of(party, number=1):
    replay = party.get(f"games/{number}").raise_for_status().json()
    last = reduce(patched, replay["steps"], replay["first"])
    assert last["play"]["finished"]
    return game_in(last)


def marks(report):
    words = [column["word"] for column in report["columns"]]
    cells = {row["name"]: zip(words, row["first"]["cells"], strict=True) for row in report["rows"]}
    return {name: {word: cell["mark"] for word, cell in row} for name, row in cells.items()}


def test_opening_it_changes_no_row(old):
    """A later format may add columns. One that moves any must follow them here."""
    before = {table: old.rows(f"SELECT * FROM {table}") for table in (*ROWS, *OTHER_TABLES)}
    assert {table: len(before[table]) for table in ROWS} == ROWS
    old.site.stop()
    for table, rows in before.items():
        after = {row[: len(rows[0])] for row in old.rows(f"SELECT * FROM {table}")}
        assert after == set(rows), table


def test_every_stored_field_is_still_read(old):
    """msgspec passes over a field that it does not know, so renaming one loses it in silence."""

    def check(codec, stored, kind, **more):
        again = codec.decode(codec.encode(codec.decode(stored, type=kind)))
        assert lost(codec.decode(stored), again | more if more else again) == [], kind

    old.site.stop()
    for (record,) in old.rows("SELECT record FROM rooms"):
        check(json, record, Record, progress=json.decode(json.encode(progress_in(record))))
    logs = "SELECT header, events FROM games JOIN lines USING (room) WHERE game = number"
    kinds = set()
    for header, events in old.rows(logs):
        game = json.decode(header)["game"]
        check(json, events, list[GAMES[game].event_type])
        kinds |= {(game, event["type"]) for event in json.decode(events)}
    assert Counter(game for game, _ in kinds) == EVENTS
    boards = "SELECT header, secret, plan FROM games JOIN materials ON hash = material"
    for header, secret, plan in old.rows(f"{boards} LEFT JOIN plans USING (material)"):
        check(json, header, Header)
        if (game := json.decode(header)["game"]) == "pictureka":
            board, *_ = msgpack.decode(secret.removeprefix(COMPACT))
            check(msgpack, zlib.decompress(board), Board)
            check(msgpack, zlib.decompress(plan[1:]), Plan)
        else:
            check(msgpack, secret, WordList if game == "lesson" else dict[str, CutOut])
    for codec, table, column, kind in [
        (json, "solo_games", "result", SoloResult),
        (json, "sets", "waiting", Waiting),
        (msgpack, "homework", "secret", WordList),
        (msgpack, "pupils", "progress", Progress),
    ]:
        rows = old.rows(f"SELECT {column} FROM {table} WHERE {column} IS NOT NULL")
        assert rows
        for (stored,) in rows:
            check(codec, stored, kind)


def test_routes_and_sockets_answer_as_they_did_before_the_server_stopped(old):
    for room, facts in old.rooms.items():
        party, key = old.visit(room), old.rooms["shelf"]["key"]
        answers = {path: party.ask("GET", path, key).json() for path in facts["answers"]}
        assert lost(facts["answers"], answers, room) == []
        views = [game_in(player.look()) for player in party.players]
        assert lost(list(facts.get("views", {}).values()), views, room) == []


def test_the_key_opens_the_shelf_with_its_pictures_and_its_words(old):
    shelf, facts = shelf_of(old), old.rooms["shelf"]
    sets = {each["name"]: (each["pictures"], each["ready"], each["given"]) for each in shelf.sets}
    assert sets == {"Pets": (3, 0, True), "Week 3": (0, 5, False), "Farm": (2, 0, False)}
    assert {room["code"] for room in old.rooms.values() if room["code"]} <= shelf.codes
    entries = shelf.gets(f"/sets/{facts['words']}")["entries"]
    assert [(e["word"], e["translation"], e["picture"], e["matched"]) for e in entries[3:]] == [
        ("l’école", "school", "school", True),
        ("aujourd’hui", "today", "text:", False),
    ]
    for each in shelf.pictures(facts["pets"]):
        image = shelf.ask("GET", f"/sets/{facts['pets']}/pictures/image?file={each['file']}")
        assert sha256(image.content).hexdigest()[:32] == each["digest"]

    shelf.sends(facts["pets"], "later.jpg", photo(9))  # whose name has been waiting
    copy = Shelf(shelf.party)
    given = copy.gets("/gifts", "POST", json={"key": facts["gift"]})["id"]
    assert sorted(copy.names(given).values()) == ["Goldie", "Grandma Zoë", "Rex", "Tibbles"]


def test_a_private_table_keeps_its_name_and_who_gets_in(old):
    party = old.visit("table")
    facts, view = party.facts, party.players[0].look()
    assert (view["name"], view["private"], view["cheers"]) == ("Sunday at Gran’s", True, False)
    seats = [(s["name"], s["badge"], s["handicap"].get("age")) for s in view["seats"]]
    assert seats == [("Ada", 0, None), ("Bo", 9, "little"), ("Zoë", 2, "kid")]
    assert greeting(party.dial()) == "members_only"
    assert greeting(party.dial(facts["removed"])) != "view"
    assert party.ask("GET", by=facts["removed"]).json()["ended"] == "removed"

    def place(device):
        view = device.look()
        return view["member"], view["owner"], [s["name"] for s in view["seats"] if s["mine"]]

    assert place(party.connect(facts["watcher"])) == (True, False, [])
    assert place(party.connect(facts["second_device"])) == (True, True, ["Ada"])
    assert place(party.connect(old.rooms["shelf"]["key"])) == (True, True, ["Ada"])
    assert place(comes(party, "devices", key=facts["unused_link"])) == (True, False, ["Bo"])
    assert place(party.join("Flo", key=facts["key"])) == (True, False, ["Flo"])
    assert party.join("Gus").view["waiting"]


def test_its_history_has_both_games_and_a_tally_without_the_removed_name(old):
    party = old.visit("table")
    past = party.get("history").json()
    assert [[side["score"] for side in game["sides"]] for game in past["games"]] == [
        [7, 6, 5],
        [6, 6, 6, 5],
    ]
    tally = [(row["who"]["name"], row["wins"], row["played"]) for row in past["tally"]]
    assert tally == [("Ada", 1, 2), ("Bo", 1, 2), ("Zoë", 1, 2), ("#1", 1, 1)]
    assert ending_of(party)["phase"]["winners"] == [0, 2, 3]
    assert '"Eve"' not in party.get("games/1").text


def test_a_finished_family_game_keeps_its_theme_its_awards_and_its_drawings(old):
    party = old.visit("table")
    for game in (game_in(party.players[0].look()), ending_of(party, 2)):
        assert (game["options"]["theme"], game["phase"]["winners"]) == ("sea", [1])
        awards = [(each["kind"], each["seats"], each["amount"]) for each in game["phase"]["awards"]]
        assert awards == [("most_found", [0], 21), ("quickest_find", [1], 0), ("haul", [2], 8)]
        assert [each["credit"]["prompt"] for each in game["drawings"]] == [None, "potato"]
    state = party.play.match.state
    subject = state.board.cards[state.sketches[1].card].subject
    fronts = enumerate((front.things for front, _ in state.board.tiles), start=1)
    tile, ring = next((n, t.ring) for n, things in fronts for t in things if t.picture == subject)
    assert is_blue(party.get(f"games/2/tile-{tile}a-3.webp").raise_for_status(), ring)


def test_a_family_game_goes_on_with_its_latecomer(old):
    party = old.visit("mid-family")
    game = game_in(party.players[3].look())
    sides = [(side["age"], len(side["cards"])) for side in game["sides"]]
    assert sides == [("grown", 1), ("little", 3), ("kid", 3), ("kid", 1)]
    assert game["phase"]["card"]["text"] == "ant carrying a watermelon"
    assert game["phase"]["attempt"]["counts"] == [0, 0, 0, 1]
    party.players[0].does("resume")
    StepDriver(party, Chance(1)).play_out()
    assert max(len(side["cards"]) for side in ending_of(party)["sides"]) >= 6


def test_a_game_goes_on_without_its_deleted_picture_and_is_painted_from_its_plan(old):
    party = old.visit("erased")
    play = party.players[0].look()["play"]
    assert (play["view"]["erased"], len(party.play.match.state.withdrawn)) == (1, 1)
    face = party.get(f"/api/materials/{play['material']}/tile-7a.webp").raise_for_status()
    assert face.headers["content-type"] == "image/webp"
    party.players[0].does("resume")
    StepDriver(party, Chance(1)).play_out()
    assert max(len(side["cards"]) for side in ending_of(party)["sides"]) == 3
    replay = party.get("games/1").text
    assert ['"Rex"' in replay, '"Max"' in replay] == [True, False]


def test_a_finished_theft_keeps_its_haul_its_photos_and_the_best_photo(old):
    party = old.visit("robbed")
    for game in (game_in(party.players[0].look()), ending_of(party)):
        photos = game["phase"]["photos"]
        assert [each["total"] for each in photos] == [-12, -12, 81]
        victims = [each["victim"] for each in photos[2]["haul"]["robberies"]]
        assert (victims, photos[2]["haul"]["loot"]) == (["palm", "ruby", "felix"], 25)
    for name in (photos[2]["picture"], "best.jpg"):
        assert party.get(f"games/1/{name}").headers["content-type"] == "image/jpeg"


def test_a_theft_goes_on_with_the_sand_that_was_left(old):
    party = old.visit("mid-theft")
    ada, bo = party.players
    game = game_in(bo.look())
    assert (game["phase"]["finished"], game["phase"]["placed"]) == ([0], [2, 2])
    assert game["until"] - bo.clock["at"] == 40_000
    ada.does("resume")
    old.site.advance(40_000)
    assert (bo.phase["stopped_by"], bo.phase["caught"]) == (0, [1])
    desk = game_in(bo.look())["desk"]
    bo.does("snap", mat=desk["mat"], camera=desk["camera"])
    Resumed(party).until("over")
    photos = ending_of(party)["phase"]["photos"]
    assert [len(each["mat"]["poses"]) for each in photos] == [4, 2]


def test_a_finished_lesson_keeps_its_report(old):
    shelf = shelf_of(old, "lesson-over")
    report = shelf.gets(f"/reports/{shelf.party.code}-1")
    assert marks(report) == {
        "Ada": {"le chat": "right", "la porte": "right"},
        "Bo": {"le chat": "wrong", "la porte": "right"},
        "Cy": {"le chat": "slow", "la porte": "right"},
    }
    points = [(row["team"], row["first"]["points"]) for row in report["rows"]]
    assert points == [(0, 3150), (1, 2050), (0, 2900)]
    picture = f"/api/materials/{report['material']}/{report['columns'][0]['picture']['file']}"
    old.rows("DELETE FROM cached_files RETURNING name")
    assert shelf.party.get(picture).headers["content-type"] == "image/webp"


def test_a_lesson_goes_on_from_the_word_that_was_up(old):
    shelf = shelf_of(old, "mid-lesson")
    party = shelf.party
    teacher, _, bo, cy, _ = party.players
    game = game_in(bo.look())
    assert (game["number"], game["word"], game["me"]["sheet"]["wrong"]) == (2, "le chat", [0])
    teacher.does("resume")
    cy.does("answer", number=2, spot=spots(party.play.match.state, 2, right=True)[0])
    while not party.play.finished:
        for step in ("show_answer", "next_word"):
            teacher.does(step, seat=-1, number=party.play.match.state.number)
    report = shelf.gets(f"/reports/{party.code}-1")
    assert (report["finished"], report["words"]) == (True, 3)
    seen = {name: row["le chat"] for name, row in marks(report).items()}
    assert seen == {"Ada": "right", "Bo": "wrong", "Cy": "right", "Di": "absent"}


class SetAlready(Homework):
    def __init__(self, shelf, facts):
        self.shelf, self.id, self.key = shelf, facts["id"], facts["key"]


def test_homework_keeps_who_has_finished_and_is_finished_late_from_half_way(old, monkeypatch):
    facts, due = old.rooms["homework"], datetime.fromisoformat("2027-03-15T18:00Z").timestamp()
    homework = SetAlready(shelf_of(old), facts)
    ada, bo = (Pupil(homework, token) for token in facts["pupils"].values())
    assert (homework.view["name"], homework.view["due"]) == ("For Monday", due)
    assert (ada.view["asking"], ada.view["points"]) == (None, 4550)
    assert lost(facts["desk"], bo.view) == []
    picture = homework.report["columns"][0]["picture"]["file"]
    assert bo.ask("GET", f"/files/{picture}").headers["content-type"] == "image/webp"

    sets_the_date(monkeypatch, due + 1)
    asked = bo.finishes()
    assert (asked[0], set(asked)) == ("l’école", {"l’école", "la pomme", "aujourd’hui"})
    rows = [(row["first"]["knew"], row["late"]) for row in homework.report["rows"]]
    assert rows == [(4, False), (4, True)]
    assert outcome(homework.knock("Cy")) == 201


def test_dailies_keep_their_streak_and_one_that_was_left_is_finished(old):
    shelf, facts = shelf_of(old), old.rooms["dailies"]
    party = shelf.party

    def calendar(game):
        answer = party.ask("GET", f"/api/dailies/{game}", shelf.key).json()
        scores = {go["day"]: go["result"] and go["result"]["score"] for go in answer["goes"]}
        return scores, answer["streak"], answer["longest_streak"]

    old.site.today = date(2027, 3, 15)
    scores = {"2027-03-09": None, "2027-03-13": 1, "2027-03-14": 1}
    assert calendar("picture-perfect") == (scores, 2, 2)
    assert calendar("pictureka") == ({"2027-03-14": 2}, 1, 1)
    party.code, party.tokens = facts["today"], {"Ada": shelf.key}
    assert len(ending_of(party)["sides"][0]["cards"]) == 2

    party.code = facts["left"]
    party.players = [party.connect(shelf.key)]
    party.players[0].does("resume")
    Resumed(party).until("over")
    old.site.today += timedelta(days=1)
    scores["2027-03-09"] = ending_of(party)["phase"]["photos"][0]["total"]
    assert calendar("picture-perfect") == (scores, 0, 2)
