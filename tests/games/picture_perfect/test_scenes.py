import codecs
import re
from pathlib import Path

import pytest

from parlour.cli.commands.score import scene_in
from parlour.engine.refusal import Refusal
from parlour.games.picture_perfect.pieces.cast import CAST
from parlour.games.picture_perfect.pieces.wishes import PHRASES

PAGE = (Path(__file__).parents[3] / "docs" / "reference/scenes.md").read_text(encoding="utf-8")
(HEIST,) = re.findall(r"```toml\n(.*?)```", PAGE, re.DOTALL)
COMMENTED = f"# Zoë’s party – 5 €\n{HEIST}"


def read(text):
    return scene_in(text.encode())


def refusal(text):
    with pytest.raises(Refusal) as refused:
        read(text)
    return refused.value.reason


def changed(old, new):
    assert old in HEIST
    return HEIST.replace(old, new, 1)


def test_the_example_is_scored_guest_by_guest():
    scored = read(HEIST).score()
    assert {guest: worth.points for guest, worth in scored.guests.items()} == {
        "ruby": 4,
        "felix": 3,
    }
    assert (scored.loot, scored.total) == (5, 12)


@pytest.mark.parametrize(
    ("old", "new", "total"),
    [
        ("theft = true", "theft = true\ndecorations = 7", 19),
        ('at = "A3"', "", 9),
        ('at = "B4"', "", 5),
        ('face = "hidden"', 'face = "screened"', 12),
        ('face = "hidden"', 'face = "partly"', 7),
        ('face = "hidden"', "", 7),
        ("vips = 1", 'vips = 2\nface = "screened"', 23),
        ("[guests.felix]", "[guests.otto]\n[guests.felix]", 12),
    ],
)
def test_each_key_counts(old, new, total):
    assert read(changed(old, new)).score().total == total


def test_without_the_theft_a_pickpocket_is_a_guest():
    scene = read('[guests.wren]\nat = "A1"\nwishes = ["left", "front", "next to valuables"]')
    assert scene.score().guests["wren"].met == (True, True, False)


def test_an_empty_scene_is_an_empty_mat():
    assert read("").score().total == 0


def test_every_phrase_is_read_and_is_on_the_page_with_every_name():
    for phrase, wish in PHRASES.items():
        holder = "otto" if wish.subject == "ruby" else "ruby"
        scene = read(f"guests.{holder} = {{at = 'A1', wishes = {[phrase] * 3}}}")
        assert scene.envelopes[holder].wishes == (wish,) * 3
        assert f"`{phrase}`" in PAGE or (f"`{wish.want} X`" in PAGE and f"`{wish.subject}`" in PAGE)
    assert all(f"`{name}`" in PAGE for name in CAST)


@pytest.mark.parametrize(
    "content",
    [
        COMMENTED.encode("utf-8-sig"),
        COMMENTED.encode("utf-16"),
        codecs.BOM_UTF16_BE + COMMENTED.encode("utf-16-be"),
        COMMENTED.encode("utf-16-le"),
        COMMENTED.encode("utf-16-be"),
        f"# 写真\n{HEIST}".encode("utf-16-le"),
        COMMENTED.encode("utf-32"),
        COMMENTED.encode("cp1252"),
        codecs.BOM_UTF8 + COMMENTED.encode("cp1252"),
        COMMENTED.replace("\n", "\r\n").encode("utf-16"),
        HEIST.replace("\n", "\r\n").encode(),
        HEIST.replace("\n", "\r").encode(),
        HEIST.upper().encode(),
        HEIST.title().encode(),
        HEIST.replace(" ", " \t ").encode(),
        HEIST.replace(" ", "\xa0").encode(),
        re.sub('"(.*?)"', r'" \1 "', HEIST).encode(),
        re.sub('"(.*?)"', r"“\1”", HEIST).encode("cp1252"),
        changed("B3", "b 3").encode(),
        changed("guests.ruby", '" Guests " . " Ruby "').encode(),
        changed("vips = 1", '" VIPs" = "1"').encode(),
        changed("theft = true", 'theft = "True"').encode(),
        changed("left", "ｌｅｆｔ").encode(),
        f"```toml\n{HEIST}```\n".encode(),
    ],
    ids=range(24),
)
def test_a_scene_is_the_same_however_it_was_typed_and_saved(content):
    assert scene_in(content) == read(HEIST)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("A3", "b3"),
        ("B3", "C2"),
        ("at the table", "center"),
        ("at the table", "Next to Ruby"),
        ("theft = true", ""),
        ('"at the table", ', ""),
        ('at = "B4"', 'wishes = ["left", "back", "edge"]'),
    ],
)
def test_the_refusals_are_worded_as_on_the_page(old, new):
    assert f"| `{refusal(changed(old, new))}` |" in PAGE


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("guests.felix", "guests.Felicks", "unknown guest 'Felicks'; did you mean 'felix'?"),
        ("guests.felix", "guest.felix", "unknown key 'guest'; did you mean 'guests'?"),
        ("vips", "vip", "ruby: unknown key 'vip'; did you mean 'vips'?"),
        ('"hidden"', '"hiden"', "magpie: unknown face 'hiden'; did you mean 'hidden'?"),
        ("next to ruby", "next to rubi", "felix: unknown wish 'next to rubi'; did you mean 'next "),
        ("left", "upstage felix", "felix: the wish 'upstage felix' names"),
        ("left", "not next to felix", "felix: the wish 'not next to felix' names"),
        ("A3", "F9", "felix: unknown space 'F9'"),
        ("A3", "", "felix: unknown space ''"),
        ('"A3"', "3", "felix: at must be a space"),
        ('"left"', '"left", "back"', "felix: a guest in the photo has exactly three wishes, not 4"),
        ('"left"', "3", "felix: a wish must be words"),
        ('["left", "next to ruby", "not next to a woman"]', '"left"', "felix: wishes must be a li"),
        ("vips = 1", "vips = -1", "ruby: vips must be a whole number"),
        ("vips = 1", "vips = 1.5", "ruby: vips must be a whole number"),
        ("vips = 1", "vips = true", "ruby: vips must be a whole number"),
        ("vips = 1", "vips = 1\nVIPS = 2", "ruby: the key 'vips' is given twice"),
        ("vips = 1", "decorations = 2", "ruby: the key 'decorations' belongs at the top"),
        ("valuables = true", "valuables = 2", "ruby: valuables must be true or false"),
        ("guests.felix", "guests.Ruby", "the guest 'ruby' is given twice"),
        ("guests.felix", "Guests.ruby", "the guest 'ruby' is given twice"),
        ("guests.felix", "guests.ruby", "this is not TOML: Cannot declare ('guests', 'ruby')"),
        ("[guests.felix]", "[[guests.felix]]", "felix: a guest must be written under a heading"),
        ('at = "B4"', "valuables = true", "magpie: with theft = true, a pickpocket has no"),
        ('at = "B4"', "vips = 1", "magpie: with theft = true, a pickpocket has no"),
        ('"A3"', "A3", "this is not TOML: Invalid value (at line 10"),
        pytest.param('"A3"', "[" * 5000, "this is not", id="brackets"),
    ],
)
def test_a_refusal_names_the_guest_and_the_cause(old, new, said):
    assert refusal(changed(old, new)).startswith(said)


def test_a_thief_without_the_theft_is_told_how_to_be_one():
    assert "put theft = true" in refusal('[guests.wren]\nat = "A1"')
