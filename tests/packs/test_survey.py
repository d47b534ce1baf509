"""Names and categories, from paths and from tables as people save them."""

import sys
import unicodedata
from io import BytesIO
from zipfile import ZIP_BZIP2

import pytest
from openpyxl import Workbook

from parlour.engine.messages import book
from parlour.engine.pack import needs_a_name
from parlour.packs.files import files_in
from parlour.packs.labels import Label
from parlour.packs.notes import Unusable
from parlour.packs.survey import survey
from testkit.pictures import folder_of, zipped

FILES = dict.fromkeys(["crème.png", "IMG_1.jpg", "pets/rex.png"], b"a survey opens no picture")
CLEAN = (
    "file,name,categories\n"
    'crème.png,Crème brûlée,"food, sweet"\n'
    "IMG_1.jpg,Zoë’s 7,\n"
    "pets/rex.png,Rex,dogs\n"
)
MEANT = [
    Label("IMG_1.jpg", "Zoë’s 7", ()),
    Label("crème.png", "Crème brûlée", ("food", "sweet")),
    Label("pets/rex.png", "Rex", ("dogs",)),
]
SEMICOLONS = CLEAN.replace(",", ";").replace('"food; sweet"', "food, sweet")
TABS = SEMICOLONS.replace(";", "\t")


def workbook(*sheets):
    book, file = Workbook(), BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


ROWS = [line.split("\t") for line in TABS.splitlines()]
WAYS = {
    "clean": CLEAN,
    "semicolons": SEMICOLONS,
    "semicolons between categories too": CLEAN.replace(",", ";"),
    "tabs": TABS,
    "a BOM": CLEAN.encode("utf-8-sig"),
    "UTF-16": TABS.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no BOM": TABS.encode("utf-16-be"),
    "an old Mac's line ends": CLEAN.replace("\n", "\r"),
    "loose accents": unicodedata.normalize("NFD", CLEAN),
    "other cases": CLEAN.replace("file,name", "File Name,NAME").replace("crème.png", "CRÈME.PNG"),
    "German headings": CLEAN.replace("file,name,categories", "Datei,Name,Kategorien"),
    "a title": f"Our pictures; week 3,,\n\n{CLEAN}",
    "Excel's hint": f"sep=;\n{SEMICOLONS}",
    "empty rows": CLEAN.replace("\n", "\n\n,,\n"),
    "padding": CLEAN.replace(",", " , ").replace("\n", " \n"),
    "an empty first column": "".join(f",{line},\n" for line in CLEAN.splitlines()),
    "no suffixes": CLEAN.replace(".png", "").replace(".jpg", ""),
    "no folders": CLEAN.replace("pets/", ""),
    "Windows paths": CLEAN.replace("pets/", "C:\\Users\\Ada\\pets\\"),
    "a row twice": f"{CLEAN}pets/rex.png,Rex,dogs\n",
    "a column for each category": "name,file,category 1,category 2\nRex,rex.png,dogs\n"
    "Zoë’s 7,IMG_1.jpg\nCrème brûlée,crème.png,food,sweet",
}


def read(source):
    found = survey(source)
    return [label for _, label in found.pictures], [str(note) for note in found.notes]


@pytest.fixture
def as_folder(tmp_path):
    return lambda files: read(folder_of(tmp_path / "pack", files))


@pytest.fixture
def zip_of(tmp_path):
    def zip_of(content):
        (tmp_path / "pack.zip").write_bytes(content)
        return tmp_path / "pack.zip"

    return zip_of


@pytest.mark.parametrize("table", WAYS.values(), ids=WAYS)
def test_every_way_of_saving_the_table_means_the_same(as_folder, table):
    assert as_folder({**FILES, "pictures.csv": table}) == (MEANT, [])


def test_so_does_windows_1252_with_a_note_to_check_it(as_folder):
    labels, (note,) = as_folder({**FILES, "pictures.csv": SEMICOLONS.encode("cp1252")})
    assert labels == MEANT
    assert 'check names such as "crème.png"' in note


@pytest.mark.parametrize("name", ["Pictures.CSV", "pictures - Sheet1.csv", "pictures.csv.txt"])
def test_the_table_may_have_the_name_that_a_program_gave_it(as_folder, name):
    assert as_folder({**FILES, name: CLEAN}) == (MEANT, [])


def test_a_workbook_is_read_from_the_sheet_that_has_the_headings(as_folder):
    book = workbook([["Notes"]], [["Week 3"], [], *ROWS])
    assert as_folder({**FILES, "pictures.xlsx": book, "~$pictures.xlsx": b"lock"}) == (MEANT, [])


def test_numbers_in_a_workbook_are_read_as_they_are_shown(as_folder):
    book = workbook([["file", "name"], [7, 7.0]])
    assert as_folder({"7.png": b"x", "pictures.xlsx": book}) == ([Label("7.png", "7", ())], [])


def test_a_file_is_found_after_a_spreadsheet_has_curled_its_apostrophe(as_folder):
    files = {"Bo's - cat.png": b"x", "pictures.csv": "file,name\nBo’s – cat.png,Tom"}
    assert as_folder(files) == ([Label("Bo's - cat.png", "Tom", ())], [])


def test_two_tables_must_agree(as_folder):
    files = {**FILES, "pictures.xlsx": workbook(ROWS)}
    assert as_folder({**files, "pictures.csv": CLEAN}) == (MEANT, [])
    _, notes = as_folder({**files, "pictures.csv": CLEAN.replace("Rex", "Max")})
    assert notes == ["pictures.xlsx: it disagrees with pictures.csv; keep one."]


def test_without_a_table_files_give_names_and_folders_give_categories(as_folder):
    files = ["Farm/Big_cow.PNG", "Anne-Marie.heic", "farm/small_birds/blue-tit.svg", "notes.doc"]
    farm = "farm" if sys.platform == "linux" else "Farm"  # elsewhere the two are one folder
    assert as_folder(dict.fromkeys(files, b"x")) == (
        [
            Label("Anne-Marie.heic", "Anne-Marie", ()),
            Label("Farm/Big_cow.PNG", "Big cow", ("Farm",)),
            Label(f"{farm}/small_birds/blue-tit.svg", "blue tit", ("Farm", "small birds")),
        ],
        [f"""notes.doc is left out: {book("notes", "en")["not_a_picture"]}."""],
    )


def test_what_a_camera_calls_a_file_is_no_name():
    cameras = ["IMG 1234", "DSC01234", "PXL 20270314 101112", "20270314 101112", "image 2"]
    assert all(map(needs_a_name, cameras))
    assert not any(map(needs_a_name, ["7", "1066", "photo frame", "Pippa", "imagination"]))


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("cat.png,Cat,", 'there is no picture called "cat.png"'),
        ("toys/crème.jpg.gif,Cat,", 'there is no picture called "toys/crème.jpg.gif"'),
        ("bo.png,Bo,", '"bo.png" could be "a/bo.png" or "b/bo.png"'),
        (",Cat,pets", "it names no file"),
        ("rex.png,Max,dogs", 'row 6 says something else of "pets/rex.png"'),
        ("a/bo.png,Bo,pets,toys", '"toys" is under no heading'),
        ('a/bo.png,"Bo,pets\nb/bo.png,Cy,', "a quotation mark is never closed"),
        (f"a/bo.png,{'o' * 61},", f'"{"o" * 61}" is longer than 60 characters'),
    ],
)
def test_what_is_missing_or_ambiguous_has_its_row_and_cause(as_folder, row, cause):
    files = {**FILES, "a/bo.png": b"x", "b/bo.png": b"x", "pictures.csv": f"Title\n\n{CLEAN}{row}"}
    (note,) = as_folder(files)[1]
    assert note.startswith(f"pictures.csv, row 7: {cause}")


@pytest.mark.parametrize(
    ("table", "note"),
    [
        (CLEAN.partition("\n")[2], "pictures.csv: no row has the headings file, name and"),
        (CLEAN.replace("categories", "name"), "pictures.csv, row 1: two columns are headed name"),
        (CLEAN.replace("categories", "catagories"), 'pictures.csv, row 1: the column "catagories"'),
        (CLEAN.replace("IMG_1.jpg,Zoë’s 7,\n", ""), "IMG_1.jpg: it has no row in pictures.csv"),
        (b"\xd0\xcf\x11\xe0 and so on", "pictures.csv: it cannot be read as a workbook"),
        (zipped({"a": "b"}), "pictures.csv: it cannot be read as a workbook"),
        (zipped({"a": " " * 21_000_000}), "pictures.csv: it unpacks to more than 20 MB"),
        (CLEAN + "a,b,c\n" * 10_000, "pictures.csv: it has more than 10,000 rows"),
    ],
    ids=range(8),
)
def test_a_table_that_cannot_all_be_read_says_so(as_folder, table, note):
    (said,) = as_folder({**FILES, "pictures.csv": table})[1]
    assert said.startswith(note)


def test_a_zip_made_on_a_mac_is_the_folder_that_was_zipped(zip_of):
    files = {**FILES, "pictures.csv": CLEAN, ".DS_Store": b"x", "pets/": b""}
    inside = {f"My pack/{name}".replace("è", "e??"): each for name, each in files.items()}
    content = zipped({**inside, "__MACOSX/My pack/._IMG_1.jpg": b"x"})
    content = content.replace(b"PK\1\2\x14\0", b"PK\1\2\x14\3")  # made on Unix, even on Windows
    # A Mac writes a loose accent, in UTF-8, and does not set the flag that says so.
    assert read(zip_of(content.replace(b"e??", "e\u0300".encode()))) == (MEANT, [])


def test_a_zip_made_with_backslashes_has_folders(zip_of):
    labels, _ = read(zip_of(zipped({"pets\\rex.png": b"x", "bo.png": b"x"})))
    assert labels[1] == Label("pets/rex.png", "rex", ("pets",))


def test_paths_that_lead_out_of_a_zip_are_left_out(zip_of, tmp_path):
    outside = ["../up.png", f"{tmp_path}/whole.png", "a/../../up.png", "..\\back.png", "D:\\d.png"]
    labels, notes = read(zip_of(zipped(dict.fromkeys([*outside, "in.png"], b"x"))))
    assert [label.file for label in labels] == ["in.png"]
    assert [note.partition(" is left out: ")[2] for note in notes] == [
        "its path leads outside the pack."
    ] * len(outside)


def test_a_zip_is_unpacked_no_further_than_the_limit(zip_of):
    (bomb,), _ = files_in(zip_of(zipped({"a.png": bytes(3_000_000)})))
    with pytest.raises(Unusable, match="larger than 1 MB"):
        bomb.read(1_000_000)
    (unbounded,), _ = files_in(zip_of(zipped({"a.png": b"x"}, ZIP_BZIP2)))
    with pytest.raises(Unusable, match="packed in an unusual way"):
        unbounded.read(1_000_000)


@pytest.mark.parametrize(
    ("count", "cause"), [(2501, "a pack may have 2,500"), (10_001, "more than 10,000 files")]
)
def test_a_pack_has_only_so_many_files(zip_of, count, cause):
    with pytest.raises(Unusable, match=cause):
        survey(zip_of(zipped({f"{n}.png": b"" for n in range(count)})))


@pytest.mark.parametrize("encoding", ["cp850", "utf-8"])
@pytest.mark.parametrize("names", [["bjørn", "Árbol", "Île"], ["Ä"], ["Straße"], ["½"], ["1º"]])
def test_names_that_a_zip_does_not_mark_are_read_as_windows_or_a_mac_wrote_them(
    zip_of, names, encoding
):
    raw = [f"{name}.png".encode(encoding) for name in names]
    blanks = ["XYZ"[place] * len(each) for place, each in enumerate(raw)]
    content = zipped(dict.fromkeys([*blanks, "猫.png"], b"x"))
    for blank, each in zip(blanks, raw, strict=True):
        content = content.replace(blank.encode(), each)
    assert [label.name for label in read(zip_of(content))[0]] == [*names, "猫"]


def test_a_folder_may_have_the_name_of_a_file_that_is_litter(as_folder, zip_of):
    kept = ["Icon/a.png", "desktop.ini/b.png", "pets/icon.png"]
    files = dict.fromkeys([*kept, "Icon/Thumbs.db", ".git/c.png", "@eaDir/d.png"], b"x")
    for labels, notes in (as_folder(files), read(zip_of(zipped({**files, "pets/Icon\r": b""})))):
        assert ([label.file for label in labels], notes) == (kept, [])


def test_every_suffix_of_a_format_is_a_picture(as_folder):
    files = ["a.GIF", "b.avif", "c.bmp", "d.tif", "e.tiff"]
    labels, notes = as_folder(dict.fromkeys(files, b"x"))
    assert ([label.file for label in labels], notes) == (files, [])
