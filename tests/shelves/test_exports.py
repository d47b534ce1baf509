"""An export is an ordinary zip, and comes back whole or not at all."""

import json
import socket
from datetime import date
from io import BytesIO
from zipfile import ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from parlour.engine.pack import OwnPicture, Pack, Word
from parlour.packs.exports.reading import read_export
from parlour.packs.exports.workbook import write_workbook
from parlour.packs.exports.writing import ExportWriter
from parlour.packs.labels import tidied
from parlour.rooms.services.limits import Limits
from parlour.rooms.shelves import importing
from parlour.server.routes.shelf import carrying
from testkit.command import run
from testkit.damage import damaged
from testkit.hosting import eventually, outcome
from testkit.pictures import photo, zipped
from testkit.shelves import Shelf, last_line
from testkit.site import LOOPBACK, PATIENCE
from testkit.stores import execute, flags_for, rows

NAMES = ["=1+1", "#N/A", "007", "CON", "../a:b?", "Zoë", "zoë"]
WORDS = [
    ("le chat", "=cmd|x", "cat", True),
    ("קוף", "monkey", "text:", True),
    ("la table", "", None, False),
    ("un chien", "", "dog", False, True),
    ("Ida", "", "pack:0.jpg", True),
]


def contents(shelf):
    def of(each):
        pictures = shelf.pictures(each["id"])
        digests = {f"pack:{p['file']}": p["digest"] for p in pictures}
        entries = shelf.gets(f"/sets/{each['id']}")["entries"]
        words = [{**e, "picture": digests.get(e["picture"], e["picture"])} for e in entries]
        labels = sorted((p["name"], p["categories"], p["digest"]) for p in pictures)
        return each["name"], each["language"], labels, words

    return [of(each) for each in shelf.sets]


@pytest.fixture
def export(shelf):
    shelf.makes("Empty")
    shelf.makes("@home", {"pets/rex.jpg": photo(20), "tom.jpg": photo(21)})
    id = shelf.makes("@home", {f"{n}.jpg": photo(n) for n in range(len(NAMES))}, WORDS, "fr")
    for number, name in enumerate(NAMES):
        change = {"file": f"{number}.jpg", "name": name, "categories": ["+a", "-b"][: number % 3]}
        shelf.gets(f"/sets/{id}/pictures", "PATCH", json=change)
    return shelf.ask("GET", "/export").raise_for_status().content


def unzipped(content):
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def changed(files, change):
    change(book := load_workbook(BytesIO(files["pictures.xlsx"])))
    book.save(saved := BytesIO())
    return {**files, "pictures.xlsx": saved.getvalue()}


def edited(files, sheet, cell, value):
    return changed(files, lambda book: setattr(book[sheet][cell], "value", value))


def test_an_import_gives_back_just_what_was_exported_and_never_twice(party, shelf, export):
    other, in_a_folder = Shelf(party), {f"Parlour/{n}": c for n, c in unzipped(export).items()}
    assert other.gets("/import", "POST", content=export) == {
        "type": "stored",
        "added": 3,
        "notes": [],
    }
    assert contents(other) == contents(shelf)
    again = other.gets("/import", "POST", content=zipped(in_a_folder))
    assert (again["added"], len(again["notes"]), contents(other)) == (0, 3, contents(shelf))


def test_columns_may_be_moved_and_added(party, shelf, export):
    def move(book):
        for sheet in book:
            sheet.move_range("A1:A20", cols=8)
            sheet["A1"], sheet["A2"] = "Checked", date(2026, 5, 1)

    other = Shelf(party)
    other.gets("/import", "POST", content=zipped(changed(unzipped(export), move)))
    assert contents(other) == contents(shelf)


def test_text_stays_text_and_pack_add_reads_it_all(site, shelf, export, tmp_path, capsys):
    files = unzipped(export)
    book = load_workbook(BytesIO(files["pictures.xlsx"]))
    cells = [cell for sheet in book for row in sheet for cell in row if cell.value]
    assert {cell.data_type for cell in cells} == {"s"}
    assert not any(set(name) & set('<>:"/\\|?*') for name in files)
    assert len({name.casefold() for name in files}) == len(NAMES) + 3
    (path := tmp_path / "ours.zip").write_bytes(export)
    checked = json.loads(run(capsys, "pack", "check", path, "--json").out)["pictures"]
    labels = [label[:2] for _, _, labels, _ in contents(shelf) for label in labels]
    assert sorted((each["name"], each["categories"]) for each in checked) == sorted(labels)
    assert "9 pictures and 5 words" in run(capsys, "pack", "add", path, *flags_for(site)).out
    added = site.run(site.registry.services.store.packs.whole("ours"))
    assert [word.word for word in added.words] == [word for word, *_ in WORDS]
    assert added.words[-1].picture in {f"pack:{picture.file}" for picture in added.pictures}


def test_one_set_is_exported_under_its_name(shelf):
    id = shelf.makes('7B "é"/x', {"rex.jpg": photo()})
    reply = shelf.ask("GET", f"/sets/{id}/export")
    assert (
        reply.headers["content-disposition"] == "attachment; filename*=UTF-8''7B%20%C3%A9%20x.zip"
    )
    assert set(unzipped(reply.content)) == {"rex.webp", "pictures.xlsx"}


def test_a_title_may_stand_above_the_headings(party, shelf, export):
    def add_titles(book):
        for sheet in book:
            sheet.insert_rows(1, 2)
            sheet["A1"] = "Class 7B"

    other, files = Shelf(party), changed(unzipped(export), add_titles)
    bad = other.ask("POST", "/import", content=zipped(edited(files, "Words", "D4", "ja")))
    assert 'Words, row 4: "ja" must be' in bad.json()["message"]
    other.ask("POST", "/import", content=zipped(files)).raise_for_status()
    assert contents(other) == contents(shelf)


def test_a_bad_import_names_its_cause_and_changes_nothing(site, party, export):
    other, files = Shelf(party), unzipped(export)
    last = [name for name in files if name.endswith(".webp")][-1]
    stored = rows(site, "SELECT id FROM sets ORDER BY id")
    for content, cause in [
        (export[:5000], "it cannot be unzipped"),
        (export[:-100], "it cannot be unzipped"),
        (export.replace(b"pictures.xlsx", b"pictures.xls?"), "pictures.xlsx is missing or damaged"),
        (b"", "it cannot be unzipped"),
        (zipped({}), "it holds no pictures"),
        (zipped({**files, last: b"?"}), f'"{last}": it is not a PNG'),
        (
            zipped({n: c for n, c in files.items() if n != last}),
            "row 10: there is no picture called",
        ),
        (
            zipped(edited(files, "Words", "E3", "Gone")),
            'Words, row 3: the sheet Sets has no set called "Gone"',
        ),
        (zipped(edited(files, "Words", "A2", "a" * 61)), "is longer than 60 characters"),
        (zipped(edited(files, "Words", "A2", date(2026, 5, 1))), "cell A2 holds a date"),
        (zipped(edited(files, "Words", "B2", "#N/A")), "cell B2 holds the error #N/A"),
        (zipped(edited(files, "Words", "D2", "ja")), 'Words, row 2: "ja" must be yes or no'),
        (zipped(edited(files, "Pictures", "A4", last)), "row 10: row 4 has"),
        (zipped(changed(files, lambda book: book.remove(book["Sets"]))), "the sheet Sets must"),
        (zipped(edited(files, "Sets", "C2", "French!")), "is no language tag"),
        (zipped(edited(files, "Pictures", "B1", "Colour")), "must begin with the headings"),
    ]:
        reply = other.ask("POST", "/import", content=content)
        assert (reply.status_code, outcome(reply)) == (400, "bad_import")
        assert cause in reply.json()["message"]
    assert (other.sets, rows(site, "SELECT id FROM sets ORDER BY id")) == ([], stored)


def test_a_long_import_tells_its_progress_and_leaves_nothing_if_cut_off(
    site, party, export, monkeypatch
):
    monkeypatch.setattr(carrying, "FEW", 0)
    other, staged = Shelf(party), "SELECT count(*) FROM sets WHERE staged"
    stage, seen = importing.Import._stage, []

    async def hanging_up(self, name, pack):
        await stage(self, name, pack)
        seen.append(await self.services.store.sets.on_shelf(self.shelf))
        line.close()

    with (
        monkeypatch.context() as patch,
        socket.create_connection((LOOPBACK, site.port), PATIENCE) as line,
    ):
        patch.setattr(importing.Import, "_stage", hanging_up)
        head = f"POST /api/shelf/import HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer {other.key}"
        line.sendall(f"{head}\r\nContent-Length: {len(export)}\r\n\r\n".encode() + export)
        eventually(lambda: seen and not site.registry.uploads._busy)
    assert (seen[0], other.sets, rows(site, staged)) == ([], [], [(0,)])
    reply = other.ask("POST", "/import", content=export)
    assert json.loads(reply.text.splitlines()[0]) == {"type": "reading", "done": 1, "total": 12}
    assert last_line(reply)["added"] == 3


def test_what_a_crash_leaves_of_an_import_is_swept_away(site):
    store = site.registry.services.store
    site.run(
        store.packs.add(
            site.run(store.sets.create(None, "Half", "")), [OwnPicture("a", "a", (), b"")]
        )
    )
    site.run(store.cleanup.sweep())
    assert rows(site, "SELECT file FROM pictures") == [("a",)]  # another node may still be at it
    execute(site, "UPDATE sets SET changed = changed - 90000")
    site.restart()
    assert rows(site, "SELECT file FROM pictures") == rows(site, "SELECT id FROM sets") == []


def test_any_zip_of_pictures_makes_one_set(shelf):
    content = zipped({"pets/rex.jpg": photo(), "tom.jpg": photo(2), "notes.doc": b"?"})
    taken = shelf.gets("/import?file=Our%20pets.zip", "POST", content=content)
    assert (taken["added"], [note["file"] for note in taken["notes"]]) == (1, ["notes.doc"])
    assert [(each["name"], each["pictures"]) for each in shelf.sets] == [("Our pets", 2)]


def test_a_zip_from_windows_is_read_in_the_sets_language_or_else_the_browsers(
    site, shelf, tmp_path, capsys
):
    content = zipped({"XYZ.jpg": photo()}).replace(b"XYZ.jpg", "кот.jpg".encode("cp866"))
    shelf.gets("/import", "POST", content=content, headers={"accept-language": "ru-RU,en;q=0.8"})
    russian = shelf.makes("Russian", language="ru")
    shelf.sends(russian, "pets.zip", content)
    assert [shelf.names(each["id"]) for each in shelf.sets] == [{"кот.jpg": "кот"}] * 2
    shelf.sends(russian, "names.csv", "file;name\nкот;кошка".encode("cp1251"))
    assert shelf.names(russian) == {"кот.jpg": "кошка"}
    (path := tmp_path / "pets.zip").write_bytes(content)
    run(capsys, "pack", "add", path, "--language", "ru", *flags_for(site))
    added = site.run(site.registry.services.store.packs.whole("pets"))
    assert (added.language, added.pictures[0].name) == ("ru", "кот")


def test_no_export_is_made_that_an_import_would_refuse(hosted):
    shelf = Shelf(hosted(limits=Limits(upload_bytes=2000)))
    shelf.makes("Words", words=WORDS)
    assert outcome(shelf.ask("GET", "/export")) == "too_large"


TEXTS = st.text(min_size=1, max_size=60).map(tidied).filter(lambda text: 0 < len(text) <= 60)


@settings(max_examples=30, deadline=None, derandomize=True)
@given(sets=st.lists(st.tuples(TEXTS, st.lists(TEXTS, max_size=3)), min_size=1, max_size=3))
def test_any_names_come_back(tmp_path_factory, sets):
    path = tmp_path_factory.mktemp("export") / "a.zip"
    with path.open("wb") as file:
        writer = ExportWriter(file, one_set=len(sets) == 1)
        for name, texts in sets:
            pictures = tuple(OwnPicture(str(n), text, (), b"image") for n, text in enumerate(texts))
            writer.add(name, Pack("", pictures, tuple(Word(0, text, text) for text in texts)))
        writer.finish(write_workbook(writer.sheets))
        writer.close()
    read = read_export(path, ())
    assert [(each.name, [label.name for _, label in each.pictures]) for each in read] == sets
    assert [(each.name, [word.translation for word in each.words]) for each in read] == sets


def test_a_damaged_export_comes_back_whole_or_is_refused_and_changes_nothing(
    site, party, shelf, export
):
    other, whole = Shelf(party), contents(shelf)
    other.gets("/import", "POST", content=export)
    stored = rows(site, "SELECT id FROM sets ORDER BY id")

    @settings(max_examples=15, deadline=None, derandomize=True, database=None)
    @given(damaged(export))
    def check(content):
        reply = other.ask("POST", "/import", content=content)
        assert outcome(reply) == "bad_import" if reply.is_error else reply.json()["added"] == 0
        assert rows(site, "SELECT id FROM sets ORDER BY id") == stored

    check()
    assert contents(other) == whole
