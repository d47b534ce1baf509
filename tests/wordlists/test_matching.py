"""Which picture a word gets, and when that is sure."""

import json

import pytest

from parlour.games.pictureka.board.catalogue.catalogue import DATA
from parlour.games.registry import VOCABULARY
from parlour.wordlists.grammar import key_of
from parlour.wordlists.lexicon import lexicon
from parlour.wordlists.matching import OURS, Matcher
from parlour.wordlists.readings import read, read_as
from parlour.wordlists.search import search


def entries(language, text, reader="en"):
    return read_as(Matcher(VOCABULARY, language, reader), text, None, ()).entries


@pytest.mark.parametrize(
    ("language", "text", "pictures"),
    [
        ("en", "mice, wolves, geese, teeth, knives", "mouse wolf goose tooth table-knife"),
        ("en", "ball, table, cup, glass, glasses", "ball table cup drinking-glass glasses"),
        ("en", "snow, a Cat, the polar bears, T-SHIRT", "snow cat polar-bear t-shirt"),
        ("en", "bread\tpan\nnet\tred", "bread net-with-handle"),
        ("fr", "le pain, chat, four, de l’eau, l'oeuf", "bread cat oven water egg"),
        ("fr", "les chevaux, des pommes de terre, elephant", "horse potato elephant"),
        ("fr", "la glace = mirror\nla feuille = leaf\nla bagnole = car", "mirror leaf automobile"),
        ("fr", "le café = coffee", "hot-beverage"),
        ("es", "la radio, el pez", "radio fish"),
        ("fr-CA", "chat (m.)\nporte, f.\nle/la pilote", "cat door woman-pilot"),
        ("es", "pan, los peces, los camiones", "bread fish delivery-truck"),
        ("de", "der Hund, die Hunde\ndie Äpfel\nder Fuss -¨e", "dog red-apple foot"),
        ("nl", "deuren, de fietsen, auto’s", "door bicycle automobile"),
        (
            "it",
            "cavallo\ngatti\nil tavolo = table\nla mela = apple",
            "horse cat table red-apple",
        ),
        ("it", "il tavolo = Tisch", "table"),
        ("pl", "koń, koty", "horse cat"),
        ("ar", "الحِصَان، قطة", "horse cat"),
        ("he", "סוּס\nשולחן = table", "horse table"),
        ("zh-TW", "大象、企鵝", "elephant penguin"),
        ("la", "equus = horse", "horse"),
    ],
)
def test_sure_matches(language, text, pictures):
    found = [(entry.picture, entry.sure) for entry in entries(language, text)]
    assert found == [(picture, True) for picture in pictures.split()]


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "pain, chat, four, red, gift shop, table tennis, cooking, cricket"),
        ("en", "flew, watching, born, rang, to fly, training"),
        ("en", "bat, mouse, chips, crane, nail"),
        ("en", "xylograph\nquoin\ntable (maths)"),
        ("fr", "pâté, coin, car, la livre, le tour, la glace, le tableau, pet"),
        ("fr", "le chat = dog\nla pêche = fishing\nla langue = language\nla souris = mouse"),
        ("fr", "regarder = watch\nvoler = fly\nla rive = bank\nle chef = head"),
        ("fr", "la pêche = fishing"),
        ("es", "red, pie de página, papá, bolas, el cometa, sin"),
        ("de", "Bar, fliegen, das Gift, die See, das Tor, der Leiter, die Bank"),
        ("en", "compasses, irons, arms"),
        ("fr", "les feux, les dames, paresseuses"),
        ("de", "die Schranke, die Herde, die Hut"),
        ("fr", "le café"),
        ("es", "el café, el radio, la pez"),
        ("nl", "het uitje, het viooltje, fietsen, vliegen, kolen"),
        ("en", "run, swim, fly, eat, cook, sing, watch"),
        ("fr", "rouge, rose, vert, bleu, orange"),
        ("es", "rojo = red\nverde = green\nnaranja = orange\nazul = blue\nblanco = white"),
        ("de", "reich, arm, jung, alt"),
        ("ru", "замок, лук"),
        ("it", "dolore = pain\nchiacchierata = chat\nquattro = four"),
        ("it", "cucinare, tennis, alta tensione"),
        ("xx", "cat, dog"),
    ],
)
def test_what_is_not_sure(language, text):
    assert [entry for entry in entries(language, text) if entry.sure] == []


def test_brackets_that_narrow_a_meaning_leave_it_to_be_confirmed():
    text = (
        "la naranja - orange\nnaranja - orange (colour)\nnaranja (color) - orange\ngato (m) - cat"
    )
    assert [entry.sure for entry in entries("es", text)] == [True, False, False, True]
    assert entries("zh", "香蕉 (xiāngjiāo) = banana")[0].sure


def test_an_ending_after_a_slash_changes_nothing():
    found = entries("es", "gato/a - cat\ngato - cat\nrojo/a - red\nrojo - red")
    matches = [(entry.picture, entry.sure) for entry in found]
    assert matches[0] == ("cat", True)
    assert matches[::2] == matches[1::2]


def test_a_doubtful_word_still_gets_a_suggestion():
    pictures = [entry.picture for entry in entries("en", "mouse, wild cat, xylograph")]
    assert pictures == ["mouse", "cat", None]


def test_a_keyword_of_many_emoji_suggests_the_plainest_picture():
    pictures = [entry.picture for entry in entries("it", "fiore, albero, mela")]
    assert pictures == ["flower", "deciduous-tree", "red-apple"]


def test_a_translation_in_a_language_that_we_lack_does_not_count_against_a_word():
    assert all(entry.sure for entry in entries("fr", "le cheval = koń\nla vache = krowa"))


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("le pain, la porte, le chat", "fr"),
        ("der Hund = dog", "de"),
        ("cavallo, gatto, cane, treno", "it"),
        ("חתול, סוס", "he"),
        ("bread, door", "en"),
        ("pain, chat", ""),
        ("qwrtz", ""),
    ],
)
def test_the_language_is_guessed(text, language):
    assert read(Matcher(VOCABULARY, "", "en"), text).readings[0].language == language


@pytest.mark.parametrize(
    ("text", "kind", "in_doubt"),
    [
        ("le cheval = horse\nla porte = door", "pairs", False),
        ("horse = le cheval\ndoor = la porte", "swapped", False),
        ("le cheval, horse\nla porte, door", "pairs", False),
        ("cheval,chien\nporte,lit", "words", False),
        ("cheval chien porte", "spaces", False),
        ("pomme de terre", "words", False),
        ("hier = yesterday\ndemain = tomorrow", "pairs", True),
    ],
)
def test_the_known_words_choose_the_reading(text, kind, in_doubt):
    found = read(Matcher(VOCABULARY, "fr", "en"), text)
    assert (found.readings[0].kind, found.in_doubt) == (kind, in_doubt)


@pytest.mark.parametrize(
    ("language", "reader", "taught"),
    [("", "en", "el perro"), ("", "es", "dog"), ("en", "en", "dog")],
)
def test_the_column_in_the_callers_language_is_the_translation(language, reader, taught):
    text = "dog\tel perro\ncat\tel gato\nhorse\tel caballo"
    assert entries(language, text, reader)[0].word == taught


def test_a_search_is_in_the_sets_language_and_the_callers():
    matcher = Matcher(VOCABULARY, "fr", "de")
    for typed in ("cheval", "les chevaux", "Pferd", "pfer", "horse"):
        best = search(matcher, typed)[0]
        assert (best.id, best.name) == ("horse", "Pferd"), typed
    assert search(matcher, " ") == search(matcher, "qwrtz") == []


@pytest.mark.parametrize("language", OURS)
def test_no_listed_word_silently_loses_its_meaning_to_another_picture(language):
    """As "tableau" would be only a painting, if the board's claim to it were passed over."""
    same_thing = {"fork-and-knife-with-plate", "pea-pod"}
    known = lexicon(VOCABULARY, language)
    listed = [(id, name) for id, name in known.terms.names.items()]
    for file in ("synonyms.json", "word-synonyms.json"):
        for id, words in json.loads((DATA / file).read_text(encoding="utf-8")).items():
            assert VOCABULARY.drawing(id), id
            listed += [(id, word) for word in words.get(language, ())]
    assert {id for id, word in listed if id not in known.plain[key_of(word)]} <= same_thing
