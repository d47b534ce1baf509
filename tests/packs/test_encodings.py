"""Zips and tables as Windows writes them in each region."""

import struct
import zlib
from io import BytesIO
from zipfile import ZipFile, ZipInfo

import pytest

from parlour.packs.code_pages import WESTERN, code_pages
from parlour.packs.survey import survey
from parlour.packs.zip_names import NAMED_IN_UTF8
from testkit.pictures import folder_of

# The words, the code page of a zip's names, and that of a table.
REGIONS = {
    "pl": ("żółw słoń książka gęś łódź jabłko niedźwiedź", "cp852", "cp1250"),
    "cs-CZ": ("kočka kůň želva medvěd čtyřlístek hříbě", "cp852", "cp1250"),
    "tr": (
        "kuş ağaç kaplumbağa ayı çiçek güneş balık tavşan yıldız fındık ışık kaşık",
        "cp857",
        "cp1254",
    ),
    "lt": ("katė šuo vėžlys žąsis pelėda ąžuolas", "cp775", "cp1257"),
    "ru": ("кошка собака ёж", "cp866", "cp1251"),
    "el": ("γάτα σκύλος άλογο", "cp737", "cp1253"),
    "he": ("חתול כלב סוס ארנב", "cp862", "cp1255"),
    "ar-EG": ("قطة كلب حصان أرنب", "cp720", "cp1256"),
    "th": ("แมว สุนัข กระต่าย", "cp874", "cp874"),
    "ja": ("ねこ うさぎ ソファ 時刻表", "cp932", "cp932"),  # ソ and 表 end in a backslash
    "zh-CN": ("兔子 小猫 大象 自行车 苹果", "cp936", "cp936"),
    "zh-TW": ("小貓 兔子 大象 腳踏車 蘋果", "cp950", "cp950"),
    "ko": ("고양이 강아지 토끼", "cp949", "cp949"),
    "de": ("Bär Löwe Füße Äpfel", "cp850", "cp1252"),
}
CAMERA = [f"IMG {number}" for number in range(4000, 4200)]
everywhere = pytest.mark.parametrize("language", REGIONS)
among_photos = pytest.mark.parametrize("photos", [[], CAMERA], ids=["alone", "among photos"])


class Unmarked(ZipInfo):
    """Its name is bytes, written as Latin-1."""

    def _encodeFilenameFlags(self):
        return self.orig_filename.encode("latin-1"), self.flag_bits & ~NAMED_IN_UTF8


def unicode_path(name, of):
    field = struct.pack("<BL", 1, zlib.crc32(of)) + name.encode()
    return struct.pack("<HHB", 0x5455, 1, 0) + struct.pack("<HH", 0x7075, len(field)) + field


def read(source, language):
    found = survey(source, pages=code_pages(language))
    return {label.name for _, label in found.pictures}, [str(note) for note in found.notes]


@pytest.fixture
def from_zip(tmp_path):
    def from_zip(names, extra=b"", language=""):
        content = BytesIO()
        with ZipFile(content, "w") as archive:
            for name in names:
                entry = Unmarked(name.decode("latin-1"))
                entry.extra, entry.create_system = extra, 0
                archive.writestr(entry, b"x")
        (tmp_path / "pack.zip").write_bytes(content.getvalue())
        assert {file.read(1) for file, _ in survey(tmp_path / "pack.zip").pictures} == {b"x"}
        return read(tmp_path / "pack.zip", language)

    return from_zip


@pytest.fixture
def from_table(tmp_path):
    def from_table(names, encoding, language=""):
        rows = {f"{number}.jpg": name for number, name in enumerate(names)}
        table = "file;name\r\n" + "".join(f"{file};{name}\r\n" for file, name in rows.items())
        files = {**dict.fromkeys(rows, b"x"), "pictures.csv": table.encode(encoding)}
        return read(folder_of(tmp_path / "pack", files), language)

    return from_table


@everywhere
@among_photos
def test_a_zips_names_are_read_in_the_code_page_of_their_language(from_zip, language, photos):
    words, code_page, _ = REGIONS[language]
    for names in (words.split(), words.split()[:1]):
        files = [f"{name}.jpg".encode(code_page) for name in (*photos, *names)]
        read, (note,) = from_zip(files, language=language)
        assert read == {*photos, *names}
        assert f'check names such as "{names[0]}.jpg"' in note


@everywhere
def test_so_is_a_table(from_table, language):
    words, _, code_page = REGIONS[language]
    for names in (words.split()[:1], words.split()):
        read, (note,) = from_table(names, code_page, language)
        assert read == set(names)
        assert f'check names such as "{names[0]}"' in note


@everywhere
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_is_read_as_it_is_in_any_language(from_table, language, encoding):
    assert from_table(["ёж", "Bär"], encoding, language) == ({"ёж", "Bär"}, [])


@everywhere
def test_no_name_is_misread_in_silence_if_the_language_is_wrong(from_zip, language):
    words, code_page, _ = REGIONS[language]
    for word in words.split():
        for wrong in ("en", "ja"):
            _, (note,) = from_zip([f"{word} 1.jpg".encode(code_page)], language=wrong)
            assert "check names" in note


def test_nor_is_one_that_is_utf8_by_chance(from_zip):
    assert from_zip(["猫.jpg".encode("cp936")]) == (
        {"è"},
        [
            "pack.zip: it does not say how its file names are encoded, so check names such as "
            '"è.jpg"; if a name is wrong, type over it, or add the pictures without a zip.'
        ],
    )


@pytest.mark.parametrize(
    ("language", "code_page", "names", "misread"),
    [("zh", "gbk", "猫 水 山", "è"), ("ko", "cp949", "책 창", "å"), ("zh-TW", "big5", "職", "¾")],
)
def test_a_table_that_is_utf8_by_chance_is_refused(from_table, language, code_page, names, misread):
    words = names.split()
    read, (note,) = from_table(words, code_page, language)
    assert misread not in read
    assert f'it may say "{words[0]}" or "{misread}"' in note
    assert from_table(words, "utf-8", language) == (set(words), [])
    _, (note,) = from_table(words, code_page, "en")
    assert f'how it is encoded, so check names such as "{misread}"' in note
    for first, encoding in ((misread, "utf-8-sig"), ("café", "utf-8"), ("māo", "utf-8")):
        meant = [first, *("cat", "dog")[: len(words) - 1]]
        assert from_table(meant, encoding, language) == (set(meant), [])


def test_a_table_in_another_code_page_is_told_how_to_be_saved(from_table):
    assert from_table(["cat", "кошка"], "cp1251") == (
        {"cat", "êîøêà"},
        [
            'pictures.csv: it does not say how it is encoded, so check names such as "êîøêà"; '
            "if a name is wrong, save it as CSV UTF-8."
        ],
    )


def test_the_first_language_that_is_not_western_decides():
    assert code_pages("en", "pl-PL") == code_pages("pl", "ru") == ("cp852", "cp1250")
    assert code_pages("", "fr") == code_pages("ether") == WESTERN


@pytest.mark.parametrize(
    "words",
    [
        *(
            "Château",
            "magiër",
            "Chá",
            "høj",
            "luminosità",
            "bebê",
            "château,gâteau,sirène,éléphant",
        ),
        "Bebé ángel,Niño,Imán,Superheroína,Teleférico,Corazón blanco,Bastón",
    ],
)
def test_western_is_the_default(from_zip, from_table, words):
    names = words.split(",")
    assert from_zip([f"{name}.jpg".encode("cp850") for name in names])[0] == set(names)
    assert from_table(names, "cp1252")[0] == set(names)


@pytest.mark.parametrize("raw", ["ёж.jpg".encode("cp866"), b"__.jpg"])
def test_a_unicode_path_field_settles_the_name(from_zip, raw):
    assert from_zip([raw], unicode_path("ёж.jpg", raw)) == ({"ёж"}, [])


def test_a_unicode_path_field_from_before_a_renaming_is_passed_over(from_zip):
    assert from_zip([b"new.jpg"], unicode_path("ёж.jpg", b"old.jpg")) == ({"new"}, [])


@pytest.mark.parametrize("name", ["BMW grün", "GIF89a Bär", "%PDF-Bär"])
def test_a_name_may_begin_as_a_kind_of_file_does(from_zip, name):
    assert from_zip([f"{name}.jpg".encode("cp850")])[0] == {name}
