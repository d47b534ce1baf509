"""Packs and chosen targets: what goes on the board, and what each card then accepts."""

from random import Random

import pytest
from msgspec.structs import replace

from parlour.engine.pack import Omission, PictureFacts, Word
from parlour.engine.refusal import Refusal
from parlour.games.pictureka.board.board import Density
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.board.catalogue.words import namesakes
from parlour.games.pictureka.board.select.choose import choose
from parlour.games.pictureka.board.select.custom import custom_material
from parlour.games.pictureka.board.select.decks import make_cards
from parlour.games.pictureka.board.select.pack_pictures import left_out, omissions
from tests.games.pictureka.board.deals import CATALOGUE, PICTURES_A_FACE, Deal
from tests.games.pictureka.board.packs import pack_of, picture, several


class CustomBoard(Deal):
    def __init__(self, *pictures, targets=(), seed=0, density=Density.CROWDED):
        random = Random(seed)
        catalogue, favourites, _ = custom_material(pack_of(*pictures), targets, random)
        choice = choose(catalogue, density, random, favourites=favourites)
        super().__init__(choice.tiles, make_cards(choice, catalogue, {}, random, favourites))
        self.on_board = choice.pictures
        self.favoured = {card.subject for card in self.cards if card.favoured}

    def card(self, text):
        (card,) = (card for card in self.cards if card.text == text)
        return card


def ever_on_a_board(*pictures, targets=()):
    deals = (CustomBoard(*pictures, targets=targets, seed=seed) for seed in range(6))
    return set().union(*(deal.on_board for deal in deals))


@pytest.mark.parametrize(("language", "name"), [("it", "il gatto"), ("pl", "koty"), ("ja", "猫")])
def test_a_name_in_the_sets_own_language_bars_its_picture(language, name):
    def barred(*pictures, **more):
        return custom_material(replace(pack_of(*pictures), **more), (), Random(0)).favourites.barred

    assert "cat" not in barred(picture(name))
    assert "cat" in barred(picture(name), language=language)
    assert "cat" in barred(words=(Word(1, name, "Tom", "text:", True),), language=language)


def ids(pictures):
    return {f"pack:{each.file}" for each in pictures}


@pytest.mark.parametrize("density", Density)
@pytest.mark.parametrize("seed", range(6))
def test_every_card_keeps_its_guarantee_whatever_is_asked_for(density, seed):
    random = Random(seed)
    names = [each.name for each in CATALOGUE.pictures.values()]
    headings = ["Fruit", "Family", "Dinosaurs", "Holiday", "Red things", *"ABCDEFGHIJKLMNOP"]
    pictures = [
        picture(random.choice(names), *random.sample(headings, number % 3), file=f"{number}.png")
        for number in range([1, 10, 30, 60, 120, 0][seed])
    ]
    targets = random.sample(sorted({*CATALOGUE.pictures, *ids(pictures)}), 10 * seed)
    deal = CustomBoard(*pictures, targets=targets, seed=seed, density=density)
    blue, green, red = map(deal.deck, (Colour.BLUE, Colour.GREEN, Colour.RED))
    assert set(targets) <= deal.favoured
    assert len(blue) == 50
    assert {count for card in blue for count in deal.showing([card.subject])} == {1}
    for card in green:
        own = card.subject.startswith("pack:")
        assert deal.showing(card.matches).min() >= (min(len(card.matches), 6) if own else 6) > 0
    assert len(deal.favoured) == min(len({*targets, *ids(pictures)}), 50)
    assert min(deal.showing(card.matches).min() for card in red) >= 8
    assert len({card.subject for card in deal.cards if card.colour != "blue"}) == len(green + red)
    assert {len(set(face)) for face in deal.faces} == {PICTURES_A_FACE[density]}
    for card in blue:
        groups = CATALOGUE.pictures.get(card.subject)
        if groups and not groups.parts:
            plain = (CATALOGUE.pictures[each] for each in deal.on_board - ids(pictures))
            assert all(card.accepts(x.id) for x in plain if x.look_alikes & groups.look_alikes)


def test_ten_pictures_are_ten_favoured_blue_cards_in_full_decks():
    pictures = several(10, "Ada")
    deal = CustomBoard(*pictures, density=Density.LIGHT)
    assert deal.favoured == ids(pictures)
    assert len(deal.cards) == 106


def test_a_large_pack_gives_each_seed_another_fifty_but_always_the_chosen():
    pictures = several(80, "Ada")
    one, two = (
        CustomBoard(*pictures, targets=["pack:Ada 7.png", "owl"], seed=seed).favoured
        for seed in (1, 2)
    )
    assert len(one) == len(two) == 50
    assert {"pack:Ada 7.png", "owl"} <= one & two != one


@pytest.mark.parametrize(
    ("name", "kept_off"),
    [
        ("Apples", {"red-apple", "green-apple", "tomato"}),
        ("der Hund", {"dog", "dog-face", "poodle"}),
        ("ÉLÉPHANT", {"elephant", "mammoth", "elephant-on-a-football"}),
        ("Tom's cat 2", {"cat", "black-cat", "cat-face"}),
        ("ball", {"soccer-ball", "basketball", "volleyball"}),
        ("bunny", {"rabbit", "rabbit-face"}),
        ("bird", {"owl", "penguin", "flamingo"}),
    ],
)
def test_nothing_else_on_the_board_goes_by_a_pack_pictures_name(name, kept_off):
    assert kept_off & ever_on_a_board(picture("Ada"))
    assert not kept_off & ever_on_a_board(picture(name))


def test_nothing_else_on_the_board_goes_by_a_chosen_word():
    assert "hot-dog" in ever_on_a_board(targets=["owl"])
    assert not {"hot-dog", "poodle", "dog-face"} & ever_on_a_board(targets=["dog"])


def test_a_name_that_reads_like_a_small_word_does_not_call_all_that_have_it():
    assert "ice" in namesakes("game-die")  # Würfel, Eiswürfel
    assert "potato" not in namesakes("game-die")  # dé, pomme de terre


def test_chosen_look_alikes_are_both_dealt_and_each_accepts_the_other():
    deal = CustomBoard(targets=["duck", "goose", "owl", "duck"])
    assert deal.favoured == {"duck", "goose", "owl"}
    arguable = [deal.card(name).arguable for name in ("duck", "goose", "owl")]
    assert arguable == [("goose",), ("duck",), ()]


def test_a_chosen_part_of_a_chosen_odd_picture_is_not_also_its_decoy():
    deal = CustomBoard(targets=["penguin-in-a-top-hat", "penguin"])
    assert set(deal.showing(["penguin"])) == {1}
    assert deal.card("penguin").accepts("penguin-in-a-top-hat")


def test_a_word_accepts_every_favourite_that_goes_by_it():
    cats = picture("Cat", file="a.png"), picture("cat", file="b.png"), picture("old cat")
    deal = CustomBoard(*cats, picture("Ada"), targets=["cat"])
    assert set(deal.card("Cat").arguable) == {"pack:b.png", "pack:old cat.png", "cat"}
    assert not deal.card("old cat").accepts("pack:a.png")
    assert set(deal.card("ginger cat").arguable) == ids(cats)


def test_one_image_under_two_names_is_accepted_for_both():
    ada = picture("Ada")
    deal = CustomBoard(ada, replace(ada, file="Bo.png", name="Bo"), picture("Cy"))
    assert deal.card("Ada").arguable == ("pack:Bo.png",)


@pytest.mark.parametrize(
    ("target", "reason"),
    [
        ("jabberwock", 'There is no picture "jabberwock" in the catalogue.'),
        ("pack:Bo.png", "^A picture that was picked is no longer in the pack.$"),
        ("pack:dot.png", '^"dot" cannot be used: it needs to be 32 pixels across'),
    ],
)
def test_a_target_that_cannot_be_had_is_refused(target, reason):
    with pytest.raises(Refusal, match=reason) as refusal:
        CustomBoard(picture("Ada"), picture("dot", size=(8, 8)), targets=[target])
    assert refusal.value.code == "bad_target"


def test_a_category_that_the_catalogue_knows_takes_its_tags_and_its_place():
    for seed in range(4):
        deal = CustomBoard(picture("quince", "Fruit"), picture("sloe", "Obst"), seed=seed)
        fruit, card = CATALOGUE.categories["fruit"], deal.card("Fruit")
        assert set(card.matches) == deal.on_board & {*fruit.yes} | deal.favoured
        assert set(card.arguable) == deal.on_board & {*fruit.arguable}
        assert not {"Obst", fruit.text} & {card.text for card in deal.cards}


def test_a_category_within_one_of_the_catalogues_refuses_all_outside_that():
    card = CustomBoard(*several(6, "Rex", "Dinosaurs"), targets=["t-rex", "hammer"]).card(
        "Dinosaurs"
    )
    assert "t-rex" in card.unknown
    assert card.refuses("hammer")


def test_an_unknown_category_accepts_only_its_own_and_refuses_only_what_is_filed_elsewhere():
    away, home = several(6, "Ada", "Holiday"), several(6, "Bo", "At home")
    deal = CustomBoard(*away, *home, picture("Cy"), picture("Di", "Pets"))
    assert set(filter(deal.card("Holiday").accepts, deal.on_board)) == ids(away)
    assert set(filter(deal.card("Holiday").refuses, deal.on_board)) == ids(home)


def test_a_pack_picture_is_unknown_for_every_category_of_the_catalogue():
    deal = CustomBoard(picture("Ada"))
    cards = deal.deck(Colour.GREEN) + deal.deck(Colour.RED)
    assert {(card.unknown, card.accepts("pack:Ada.png")) for card in cards} == {
        (("pack:Ada.png",), False)
    }


@pytest.mark.parametrize("density", Density)
@pytest.mark.parametrize(
    ("size", "colour"), [(2, "green"), (3, "green"), (5, "green"), (12, "red")]
)
def test_a_category_gets_its_card_and_each_of_its_pictures_a_blue_one(density, size, colour):
    deal = CustomBoard(*several(size, "Ada", "Holiday"), density=density)
    assert len(deal.favoured) == size
    assert deal.card("Holiday").colour == colour
    assert set(deal.showing(deal.card("Holiday").matches)) == {size}


@pytest.mark.parametrize("density", Density)
def test_pictures_that_miss_the_blue_deck_still_make_up_their_categories(density):
    trips = [each for trip in "ABCDEFGHIJKLMNO" for each in several(3, trip, f"Trip {trip}")]
    deal = CustomBoard(*trips, *several(60, "Ada"), density=density)
    for trip in "ABCDEFGHIJKLMNO":
        assert deal.showing(deal.card(f"Trip {trip}").matches).min() >= 3


def test_what_is_left_out_is_said_and_is_on_no_board():
    pictures = [
        picture("Ada", "Holiday"),
        picture("dot", "Holiday", size=(8, 8)),
        picture("mist", colour=(0, 0, 0, 20)),
        replace(picture("torn"), image=b"RIFF"),
        picture("quince", "Fruit"),
    ]
    assert left_out(pack_of(*pictures)) == [
        "dot.png is left out: it needs to be 32 pixels across to be recognised.",
        "mist.png is left out: it is too thin or too faint to be seen.",
        "torn.png is left out: it cannot be read.",
        '"Holiday" gets no card: a category needs at least two pictures.',
    ]
    deal = CustomBoard(*pictures)
    assert deal.on_board & ids(pictures) == ids(pictures[:1] + pictures[-1:])
    assert "Holiday" not in {card.text for card in deal.cards}


def test_so_is_what_the_decks_have_no_room_for():
    facts = [PictureFacts(f"{n}.png", (f"Trip {n // 3}", "Red things"), None) for n in range(48)]
    assert omissions(facts, ["owl", "dog", "cat", "pack:1.png"], colour_missions=False) == [
        Omission("many_pictures", count=48, most=47),
        Omission("colour_category", "Red things"),
        Omission("many_categories", count=16, most=15),
    ]
