"""One word, outside any game: its pictures, its board and its points."""

import pickle
from io import BytesIO
from itertools import combinations, pairwise, permutations
from math import dist
from statistics import mean

import pytest
from msgspec.structs import replace
from PIL import Image

from parlour.engine.chance import Chance
from parlour.engine.grid import Mark
from parlour.engine.pack import PACK_PREFIX, TEXT_STICKER, OwnPicture, Pack, Word
from parlour.engine.refusal import Refusal
from parlour.games.lesson.model.options import Options
from parlour.games.lesson.words import judging
from parlour.games.lesson.words.judging import is_done, judge, mark_of
from parlour.games.lesson.words.layout import SCATTERS, order_for
from parlour.games.lesson.words.material import word_list
from parlour.games.lesson.words.question import ON_A_BOARD, ask
from parlour.games.lesson.words.word_list import word_list_of
from parlour.games.pictureka.board.lending import CATALOGUE
from parlour.games.registry import LESSON
from testkit.games.lessons import FRENCH, pack_of


def listed(pack):
    return word_list(CATALOGUE, pack, Chance(0))


def ever_shown(pack, entry):
    """The sources and texts of all that is on this word's board, over many lessons."""
    found = set()
    for seed in range(40):
        words = word_list(CATALOGUE, pack, Chance(seed))
        shown = (words.pictures[place] for place in ask(words, entry, Chance(seed)).shown)
        found.update(each.text or each.source for each in shown)
    return found


def own(file, name, colour="red"):
    Image.new("RGBA", (80, 60), colour).save(image := BytesIO(), "WEBP")
    return OwnPicture(file, name, (), image.getvalue())


def test_only_sure_words_with_a_picture_are_asked_and_own_pictures_go_by_their_names():
    words = (
        Word(1, " Le  Chat ", "", "cat", True),
        Word(2, "la neige", "snow", "snowflake", False),
        Word(3, "le frigo", "fridge", None, True),
        Word(4, "demain", " ", TEXT_STICKER, True),
        Word(5, "le lit", "", "pack:deleted.png", True),
        Word(6, "mamie", "", "pack:gran.png", True),
        Word(7, "peut-être", "", "pack:doubt.png", False),
    )
    pictures = (own("gran.png", "Gran"), own("rex.png", "Rex"), own("doubt.png", "Doubt"))
    entries = listed(Pack("set", pictures, words)).entries
    assert [each.word for each in entries] == [" Le  Chat ", "mamie", "Rex"]
    assert [each.id for each in entries[:2]] == [1, 6]
    assert -(2**53) < entries[2].id < 0


def test_a_set_with_nothing_to_ask_is_refused():
    with pytest.raises(Refusal, match="confirmed picture"):
        listed(Pack("set", (), (Word(1, "la neige", "", "snowflake"),)))


@pytest.mark.parametrize("count", [1, 3, 6])
def test_a_board_is_full_and_has_the_lists_other_pictures(count):
    words = listed(replace(FRENCH, words=FRENCH.words[:count]))
    shown = ask(words, 0, Chance(1)).shown
    assert len(set(shown)) == ON_A_BOARD
    assert sum(not words.pictures[place].decoy for place in shown) == count


def test_nothing_that_could_also_be_the_word_is_on_its_board():
    pack = pack_of(
        ("le chat", "cat", "cat"),
        ("le minou", "puss", "cat-face"),
        ("el gato", "Cat", TEXT_STICKER),
        ("la porte", "door", "door"),
    )
    shown = ever_shown(pack, 0)
    assert {"cat", "door"} < shown
    assert not shown & {"cat-face", "black-cat", "Cat"}


def test_no_decoy_makes_a_class_snigger():
    assert not {"eggplant", "peach", "pile-of-poo"} & set(CATALOGUE.decoys())


def test_no_decoy_is_what_a_text_sticker_or_an_own_picture_is_called():
    assert {"abacus", "accordion"} <= set(CATALOGUE.decoys())
    pack = replace(
        pack_of(("le boulier", "abacus", TEXT_STICKER)), pictures=(own("a.png", "l’accordéon"),)
    )
    for seed in range(60):
        sources = {each.source for each in word_list(CATALOGUE, pack, Chance(seed)).pictures}
        assert not sources & {"abacus", "accordion"}


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("it", "cipolla, aglio, melanzana, sale, oliva, peperoncino"),
        ("it-CH", "le cipolle, l’aglio, le melanzane, il sale, le olive, i peperoncini"),
        ("ru", "лук, чеснок, баклажаны, соль, оливки, острый перец"),
    ],
)
def test_nor_is_one_what_an_own_picture_is_called_in_another_language(language, names):
    pack = Pack("set", tuple(own(f"{name}.png", name) for name in names.split(", ")))
    meant = {"onion", "garlic", "eggplant", "salt", "olive", "hot-pepper"}

    def decoys(pack):
        lists = (word_list(CATALOGUE, pack, Chance(seed)) for seed in range(100))
        return {each.source for words in lists for each in words.pictures}

    assert decoys(pack) & meant
    assert not decoys(replace(pack, language=language)) & meant


def test_both_pictures_of_one_word_count():
    words = listed(pack_of(("bat", "", "bat"), ("Bat", "", "cricket-game"), ("door", "", "door")))
    for entry in (0, 1):
        right = ask(words, entry, Chance(0)).right
        assert {words.pictures[place].source for place in right} == {"bat", "cricket-game"}


def test_one_picture_of_two_words_is_on_the_board_once_and_counts_for_both():
    words = listed(pack_of(("le vélo", "", "bicycle"), ("la bicyclette", "", "bicycle")))
    for entry in (0, 1):
        question = ask(words, entry, Chance(entry))
        bicycles = [p for p in question.shown if words.pictures[p].source == "bicycle"]
        assert bicycles == list(question.right)
        assert len(bicycles) == 1


def test_neighbours_have_no_picture_in_the_same_spot():
    words = listed(FRENCH)
    for seed in range(30):
        question = ask(words, 0, Chance(seed))
        for mine, theirs in pairwise(order_for(question, seat) for seat in range(41)):
            assert sorted(mine) == sorted(theirs)
            assert all(a != b for a, b in zip(mine, theirs, strict=True))


def test_the_answer_is_at_every_spot_in_turn():
    words = listed(FRENCH)
    questions = (ask(words, 0, Chance(seed)) for seed in range(100))
    assert {order_for(q, 0).index(q.right[0]) for q in questions} == set(range(ON_A_BOARD))


@pytest.mark.parametrize("discs", SCATTERS)
def test_pictures_lie_on_the_board_and_apart(discs):
    assert len(discs) == ON_A_BOARD
    assert all(size / 2 <= at <= 100 - size / 2 for *centre, size in discs for at in centre)
    assert all(dist(a[:2], b[:2]) >= (a[2] + b[2]) / 2 for a, b in combinations(discs, 2))


def tapping(question, spots, after=0, streak=0):
    tries = []
    for spot in spots:
        if not is_done(tries) and (tap := judge(question, 0, tries, spot, after, streak)):
            tries.append(tap)
    return tries


@pytest.fixture
def question():
    return ask(listed(FRENCH), 0, Chance(0))


@pytest.fixture
def right(question):
    return order_for(question, 0).index(question.right[0])


def points(tries):
    return sum(tap.points for tap in tries)


def test_quicker_answers_score_more_and_any_first_tap_beats_a_second(question, right):
    scores = [points(tapping(question, [right], after)) for after in (500, 3000, 8000, 59_000)]
    assert scores == [1000, 900, 650, 500]
    assert points(tapping(question, [(right + 1) % 9, right])) == 200
    assert points(tapping(question, [right], streak=2)) == 1100


@pytest.mark.parametrize("taps", [1, 2, 3, 4])
def test_tapping_blindly_loses_however_quick_it_is(question, taps):
    orders = permutations(range(ON_A_BOARD), taps)
    assert mean(points(tapping(question, order, streak=9)) for order in orders) < 0


def test_a_double_tap_costs_once_and_a_fourth_try_is_refused(question, right):
    wrong = [spot for spot in range(ON_A_BOARD) if spot != right]
    assert points(tapping(question, [wrong[0]] * 2)) == judging.WRONG
    with pytest.raises(Refusal, match="have answered"):
        judge(question, 0, tapping(question, wrong), right, 0)


def test_marks(question, right):
    taps = [([right], 2000), ([right], 7000), ([(right + 1) % 9, right], 0), ([], 0)]
    marks = [mark_of(tapping(question, *each)) for each in taps]
    assert [*marks, mark_of([], absent=True)] == list(Mark)


@pytest.fixture(scope="module")
def material():
    words = (*FRENCH.words, Word(7, "mamie", "", "pack:gran.png", True))
    pack = Pack("set", (own("gran.png", "Gran"), own("rex.png", "Rex", "blue")), words)
    return pickle.loads(pickle.dumps(LESSON.custom_material.prepare))(Options(), (), pack, 1)


def test_each_picture_is_one_file_whose_name_says_nothing_and_can_be_painted_again(material):
    pictures = word_list_of(material).pictures
    assert sorted(material.files) == sorted(each.file for each in pictures if not each.text)
    assert all(int(name.removesuffix(".webp"), 16) for name in material.files)
    assert LESSON.material.painter.paint(material.plan, material.parts) == material.files


@pytest.mark.parametrize(
    ("ids", "gone"), [(["pack:rex.png"], ["rex"]), ([PACK_PREFIX], ["rex", "gran"])]
)
def test_a_deleted_picture_leaves_a_blank_and_takes_its_name_along(material, ids, gone):
    erased = LESSON.material.painter.erase(material, ids)
    files = LESSON.material.painter.paint(erased.plan, material.parts)
    changed = [files[name] for name in files if files[name] != material.files[name]]
    assert changed == [CATALOGUE.own_sticker(None)] * len(gone)
    assert not [name for name in gone if name.encode() in (erased.secret + erased.plan).lower()]
    assert [each.word for each in word_list_of(erased).entries[-2:]] == ["mamie", "?"]
