"""A teacher's word list, from the paste to a picture for every word."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from parlour.engine.pack import Word
from testkit.hosting import eventually
from testkit.pictures import photo
from testkit.site import Site
from tests.browser.pack_steps import opens_pictures, picks
from tests.browser.shelf_steps import makes_set
from tests.browser.word_steps import (
    FRENCH,
    TWO_WAYS,
    VOICES,
    adds,
    draws,
    field,
    on_pad,
    opens_picker,
    pastes,
    row,
    rows,
    set_id,
    stored,
)

WORD_ROUTES = re.compile(r"/words/\d+$")
# In the page, since a request that Playwright holds during a reload can still be sent.
WORD_ROUTES_FAIL = r"""{
  window.workingFetch = fetch;
  window.fetch = (url, init) =>
    /\/words\/\d+$/.test(url) ? Promise.reject(new TypeError()) : workingFetch(url, init);
  0;
}"""


@pytest.fixture
def ada(device):
    screen = device()
    screen.page.add_init_script(VOICES)
    return makes_set(screen, "Week 3", pictures=())


def has_words(site, screen, words):
    """Whatever the matcher would make of them."""
    site.run(site.registry.services.store.packs.add_words(set_id(screen), words))
    screen.page.reload()
    expect(rows(screen)).to_have_count(len(words))


def test_a_french_list_on_an_english_page(site, ada):
    pastes(ada, FRENCH)
    expect(ada.page.get_by_label("The words are in").locator(":checked")).to_have_text("French")
    ada.button("Add 4 words").dblclick()
    ada.sees("2 of 4 words ready")
    expect(field(ada, "l’éléphant")).to_have_attribute("lang", "fr")
    expect(row(ada, "hier")).to_contain_text("Not used until")
    ada.press("Hear l’éléphant")
    assert ada.page.evaluate("spoken") == [["l’éléphant", "fr-FR"]]

    ada.press("Show the 2 to check")
    expect(rows(ada)).to_have_count(2)
    ada.press("Text stickers for 2 that are left")
    ada.sees("4 of 4 words ready")
    expect(rows(ada)).to_have_count(2)
    expected = {
        "le chat": ("cat", "cat", True),
        "l’éléphant": ("elephant", "elephant", True),
        "la liberté": ("freedom", "text:", True),
        "hier": ("yesterday", "text:", True),
    }
    eventually(lambda: stored(site, set_id(ada)) == expected)

    ada.page.get_by_label("Language").last.select_option(label="Yoruba")
    expect(field(ada, "hier")).to_have_attribute("lang", "yo")
    ada.press("Hear hier")
    ada.sees("This device has no voice for that language.")
    assert len(ada.page.evaluate("spoken")) == 1


def test_a_right_to_left_list(ada):
    adds(ada, "فيل\telephant\nموز\tbanana\nحصان\thorse", 3)
    ada.sees("3 of 3 words ready")
    expect(field(ada, "فيل")).to_have_attribute("lang", "ar")
    expect(field(ada, "فيل")).to_have_css("direction", "rtl")
    expect(ada.page.get_by_label("Translation of فيل")).to_have_css("direction", "ltr")
    ada.press("Hear موز")
    assert ada.page.evaluate("spoken") == [["موز", "ar-SA"]]


def test_a_list_that_reads_two_ways_is_shown_in_both(site, ada):
    pastes(ada, TWO_WAYS)
    expect(ada.page.get_by_role("radio", name="4 words, with no translation")).to_be_checked()
    ada.press(ada.page.get_by_role("radio", name="2 words, then the translation"))
    ada.press("Add 2 words")
    expect(rows(ada)).to_have_count(2)
    assert stored(site, set_id(ada))["Knarz"] == ("Flimp", None, False)


def test_a_refused_paste_keeps_its_text(site, ada):
    text = f"owl\n{'x' * 61}"
    pastes(ada, text)
    ada.sees("is longer than 60 characters")
    has_words(site, ada, [Word(0, f"word {n}") for n in range(299)])
    expect(ada.page.get_by_label("Add more words")).to_have_value(text)
    pastes(ada, "owl, camel")
    ada.press("Add 2 words")
    ada.sees("A set holds 300 words, and that would be 301")
    expect(ada.page.get_by_label("Add more words")).to_have_value("owl, camel")


def test_the_button_does_not_cover_what_is_typed_below_a_long_list(site, ada):
    has_words(site, ada, [Word(0, f"word {n}") for n in range(20)])
    box = ada.page.get_by_label("Add more words")
    box.press_sequentially("owl\ncamel\nhorse")
    expect(ada.button("Add 3 words")).to_be_enabled()
    ada.until("""() => {
      const box = document.activeElement, { left, bottom } = box.getBoundingClientRect();
      return document.elementFromPoint(left + 30, bottom - 5) === box;
    }""")


def test_a_suggestion_is_used_only_once_it_is_confirmed(site, ada):
    suggested = [Word(0, word, "", "owl", False, True) for word in ("wise", "night")]
    has_words(site, ada, suggested)
    ada.sees("0 of 2 words ready")
    row(ada, "wise").get_by_role("button", name="Confirm").dblclick()
    ada.sees("1 of 2 words ready")
    eventually(lambda: stored(site, set_id(ada))["wise"] == ("", "owl", True))
    expect(row(ada, "night")).to_contain_text("Not used until you confirm it")


def test_edits_outlast_a_broken_network_and_a_reload(site, ada):
    adds(ada, "owl, camel, horse, banana", 4)
    ada.page.add_init_script(WORD_ROUTES_FAIL)
    ada.page.evaluate(WORD_ROUTES_FAIL)
    field(ada, "owl").fill("an elephant")
    ada.press("Remove camel")
    ada.press("Remove")
    ada.sees("Still saving…")
    expect(ada.button("Play with this set")).to_be_disabled()
    ada.page.get_by_label("Translation of horse").fill("le cheval")  # and is still being typed
    ada.page.reload()
    expect(ada.page.get_by_label("Translation of horse")).to_have_value("le cheval")
    assert list(stored(site, set_id(ada))) == ["owl", "camel", "horse", "banana"]

    ada.page.evaluate("window.fetch = workingFetch; 0")
    expected = {
        "an elephant": ("", "elephant", True),
        "horse": ("le cheval", "horse", True),
        "banana": ("", "banana", True),
    }
    eventually(lambda: stored(site, set_id(ada)) == expected)
    expect(ada.button("Play with this set")).to_be_enabled()
    ada.until("!Object.keys(localStorage).some((key) => key.includes('word-edit'))")

    field(ada, "banana").fill("")
    ada.page.keyboard.press("Enter")
    ada.sees("Type the word, or remove it.")
    expect(field(ada, "banana")).to_have_value("banana")


def test_a_late_answer_does_not_undo_what_was_typed_since(site, ada):
    adds(ada, "owl, camel", 2)
    held = []
    ada.page.route(WORD_ROUTES, lambda route: held.append(route), times=1)
    field(ada, "owl").fill("horse")
    ada.page.keyboard.press("Enter")
    ada.sees("Still saving…")
    ada.page.keyboard.type("fly")
    held[0].continue_()
    expect(row(ada, "horsefly").locator("img")).to_have_attribute("src", re.compile("horse.svg"))
    ada.page.keyboard.press("Enter")
    eventually(lambda: list(stored(site, set_id(ada))) == ["horsefly", "camel"])


def test_each_way_to_give_a_word_its_picture(site, ada):
    has_words(site, ada, [Word(0, word) for word in ("wise", "Oma", "granny", "hier")])
    opens_picker(ada, "wise")
    ada.page.get_by_label("Search the pictures").fill("owl")
    ada.press("owl")

    opens_picker(ada, "Oma")
    picks(ada, "Upload", {"broken.jpg": b"no picture"})
    expect(ada.page.locator("dialog .trouble")).to_contain_text("broken.jpg")
    picks(ada, "Upload", {"IMG_0001.jpg": photo(1, size=(160, 120))})
    expect(row(ada, "Oma").locator("img")).to_be_visible()

    opens_picker(ada, "granny")
    ada.press(ada.page.get_by_label("From this set").get_by_role("button", name="Oma"))

    opens_picker(ada, "hier")
    ada.press("Text sticker")
    ada.page.locator("dialog").get_by_label("Translation").fill("yesterday")
    ada.press("Use this text")
    ada.sees("4 of 4 words ready")
    expected = {
        "wise": ("", "owl", True),
        "Oma": ("", "pack:IMG_0001.jpg", True),
        "granny": ("", "pack:IMG_0001.jpg", True),
        "hier": ("yesterday", "text:", True),
    }
    eventually(lambda: stored(site, set_id(ada)) == expected)

    ada.press(ada.page.locator(".Tiles_picture-tile .button"))
    ada.press("Remove for good")
    ada.sees("2 of 4 words ready")


@pytest.mark.parametrize("size", ["phone", "laptop"])
def test_a_drawing_becomes_a_cut_out_picture(site, device, size):
    ada = makes_set(device(size), "Week 3", pictures=())
    has_words(site, ada, [Word(0, "la tente")])
    opens_picker(ada, "la tente")
    ada.press("Draw it")
    ada.press("Red")
    ada.press("Fill the shapes that you draw")
    draws(ada, (0.1, 0.9), (0.5, 0.1), (0.9, 0.9), (0.1, 0.9))
    ada.press("Blue")
    draws(ada, (0.1, 0.1), (0.2, 0.2))
    ada.press("Clear")
    ada.press("Undo")
    expect(ada.page.get_by_role("img", name="Drawing pad, with 2 lines")).to_be_visible()
    ada.page.reload()
    opens_picker(ada, "la tente")
    ada.press("Draw it")
    ada.press("Undo")
    ada.button("Use this drawing").dblclick()
    ada.sees("1 of 1 word ready")
    expect(ada.page.get_by_label("Name of drawing.png")).to_have_value("la tente")

    (picture,) = site.run(site.registry.services.store.packs.whole(set_id(ada))).pictures
    image = Image.open(io.BytesIO(picture.image)).convert("RGBA")
    red, green, _, opacity = image.getpixel((image.width // 2, image.height * 2 // 3))
    assert red > 200
    assert green < 90
    assert opacity == 255
    assert image.crop((0, 0, image.width // 5, image.height // 5)).getextrema()[3] == (0, 0)


def test_a_finger_draws_beside_a_resting_hand_and_scrolls_nothing(site, ada):
    has_words(site, ada, [Word(0, "la tente")])
    ada.page.set_viewport_size({"width": 375, "height": 400})
    opens_picker(ada, "la tente")
    ada.press("Draw it")
    hand, *line = on_pad(ada, (0.9, 0.9), *((0.2, y / 10) for y in range(9, 0, -1)))
    ada.fingers([[hand], *([hand, point] for point in line)])
    expect(ada.page.get_by_role("img", name="Drawing pad, with 1 line")).to_be_visible()
    opacities = """() => [[0.2, 0.5], [0.9, 0.9]].map(([x, y]) => {
        const pad = document.querySelector("canvas");
        return pad.getContext("2d").getImageData(x * pad.width, y * pad.height, 1, 1).data[3];
    }).join() === "255,0" """
    ada.until(opacities)
    assert on_pad(ada, (0.9, 0.9)) == [hand]


def test_with_uploads_off_nothing_is_drawn_or_uploaded(tmp_path, device):
    with Site(tmp_path / "other", uploads=False) as site:
        ada = makes_set(device(url=site.url), "Week 3", pictures=())
        adds(ada, FRENCH, 4)
        opens_picker(ada, "hier")
        expect(ada.page.locator(".PictureSheet_ways button")).to_have_text(["Text sticker"])


def picks_words(screen, text):
    code = screen.hosts("Pictureka", "Ada")
    opens_pictures(screen)
    screen.press("Pick words")
    screen.page.get_by_label("Type a word, or paste a list").fill(text)
    return code


def test_pick_words_takes_translations_for_what_they_are(site, device):
    ada = device()
    code = picks_words(ada, "bread\tpan\ngeese\tgansos\nwolves\tlobos")
    ada.press("Done")  # before the list has been read
    ada.sees("3 chosen words")
    assert site.room(code).record.all_options.targets == ("bread", "goose", "wolf")


def test_pick_words_makes_a_word_list_for_the_table(site, device):
    ada = device()
    code = picks_words(ada, FRENCH)
    ada.press("Make it a word list")
    ada.press("Add 4 words")
    ada.press("Text stickers for 2 that are left")
    ada.press("Use 4 words")
    expect(ada.page.locator("dialog")).to_have_count(0)
    ada.sees("le chat, l’éléphant, la liberté…")
    words = stored(site, site.room(code).record.all_options.pack)
    assert [sure for _, _, sure in words.values()] == [True] * 4
