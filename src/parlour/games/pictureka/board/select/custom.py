"""Works a pack and a table's chosen targets into the catalogue that one board is made from."""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from parlour.engine.pack import PACK_PREFIX, OwnPicture, Pack
from parlour.engine.refusal import Refusal
from parlour.games.pictureka.board.catalogue import words
from parlour.games.pictureka.board.catalogue.catalogue import (
    Catalogue,
    Category,
    Picture,
    load_catalogue,
)
from parlour.games.pictureka.board.catalogue.word_pictures import (
    answers_to,
    choosable_pictures,
    load_word_pictures,
)
from parlour.games.pictureka.board.own_image import OwnImage
from parlour.games.pictureka.board.select import listed_words, pack_pictures
from parlour.games.pictureka.board.select.filling import GREEN_MINIMUM
from parlour.games.pictureka.board.select.pack_pictures import (
    BLUE_CARDS,
    MOST_CATEGORIES,
    OwnCategory,
)
from parlour.games.pictureka.board.select.targets import Favourites, are_alike

Own = Mapping[str, OwnPicture]


class Customisation(NamedTuple):
    catalogue: Catalogue
    favourites: Favourites
    images: Mapping[str, OwnImage]
    """The pack's pictures that may be on this board, and its text stickers."""


def custom_material(
    pack: Pack | None, targets: Sequence[str], random: Random, *, colour_missions: bool = True
) -> Customisation:
    in_pack = {pack_pictures.id_of(each): each for each in (pack.pictures if pack else ())}
    chosen = list(dict.fromkeys(targets))
    _check(chosen, in_pack)
    # Decoding all of a large pack would take longer than the board, and faults are rare.
    luck = random.getstate()
    made = _worked_in(pack, dict(sorted(in_pack.items())), chosen, random, colour_missions)
    if not any(image.fault() for name, image in made.images.items() if name in in_pack):
        return made
    random.setstate(luck)
    usable = {
        name: each for name, each in sorted(in_pack.items()) if not pack_pictures.fault(each.image)
    }
    return _worked_in(pack, usable, chosen, random, colour_missions)


def _worked_in(
    pack: Pack | None, usable: Own, chosen: Sequence[str], random: Random, colour_missions: bool
) -> Customisation:
    categories = pack_pictures.categories_of(usable.values())
    listed = listed_words.by_picture(pack.words if pack else (), usable, random)
    first = list(dict.fromkeys([*chosen, *listed]))
    rest = [each for each in usable if each not in first]
    blue = [*first, *random.sample(rest, len(rest))][:BLUE_CARDS]
    listed = {each: listed[each] for each in blue if each in listed}
    stickers = listed_words.stickers_for(listed)
    playable = [each for each in categories if not each.why_no_card(colour_missions)]
    wanted = random.sample(playable, len(playable))[:MOST_CATEGORIES]
    spares: list[str] = []
    for category in wanted:
        spares += _spares_for(category, {*blue, *spares}, random)
    used = {each: usable[each] for each in (*blue, *spares) if each in usable}
    used |= {each: replace(used[each], name=listed[each].word) for each in used if each in listed}
    word_pictures = [load_word_pictures()[each] for each in blue if each in load_word_pictures()]
    catalogue = _with_untagged(
        _catalogue_with(used | stickers, wanted, categories),
        [each.picture for each in word_pictures],
    )
    namesakes = {each: words.namesakes(each) for each in blue if each in choosable_pictures()}
    language = pack.language if pack else ""
    callable_as = {
        **{each: _answers(each, named) for each, named in namesakes.items()},
        **{
            name: _with_look_alikes(words.named_like(each.name, language))
            for name, each in used.items()
        },
    }
    barred = set().union(
        *namesakes.values(),
        *callable_as.values(),
        *(each.shows for each in word_pictures),
        listed_words.could_be_called(listed.values(), language),
    )
    barred |= {each.id for each in catalogue.pictures.values() if barred.intersection(each.parts)}

    def passes_for(other: str, target: str) -> bool:
        if listed_words.mean_the_same(listed.get(other), listed.get(target)):
            return True
        are_pictures = other not in stickers and target not in stickers
        return are_pictures and _passes_for(other, target, catalogue, used, callable_as)

    others = (*blue, *spares)
    doubles = {
        target: tuple(each for each in others if each != target and passes_for(each, target))
        for target in blue
    }
    names = {name: each.name for name, each in used.items()} if language else {}
    favourites = Favourites(
        tuple(blue),
        tuple(spares),
        tuple(each.id for each in wanted),
        frozenset(barred),
        doubles,
        names | {name: each.word for name, each in listed.items()},
        language,
    )
    images = {name: OwnImage(each.image) for name, each in (used | stickers).items()}
    return Customisation(catalogue, favourites, images)


def _check(chosen: Sequence[str], in_pack: Own) -> None:
    if len(chosen) > BLUE_CARDS:
        raise Refusal("bad_target.many", most=BLUE_CARDS)
    for target in chosen:
        if target in in_pack:
            if why := pack_pictures.fault(in_pack[target].image):
                name, reason = in_pack[target].name, pack_pictures.explained(why)
                raise Refusal("bad_target.unusable", name=name, fault=reason)
        elif target.startswith(PACK_PREFIX):
            # Not only the pack's owner may read this, so it names no file.
            raise Refusal("bad_target.gone")
        elif target not in choosable_pictures():
            raise Refusal("bad_target.unknown", target=target)


def _spares_for(category: OwnCategory, used: Collection[str], random: Random) -> list[str]:
    """Pictures that missed the blue deck, until the category has enough for any roll."""
    idle = [each for each in category.members if each not in used]
    lacking = GREEN_MINIMUM - (len(category.members) - len(idle))
    return random.sample(idle, len(idle))[: max(lacking, 0)]


def _catalogue_with(
    used: Own, wanted: Sequence[OwnCategory], categories: Sequence[OwnCategory]
) -> Catalogue:
    """A pack's picture is a yes where the pack files it, and unknown wherever nobody has said."""
    materials = load_catalogue()
    filed = {each.same_as: each.members for each in categories if each.same_as}
    merged = {
        name: replace(
            each,
            yes=(*each.yes, *(picture for picture in used if picture in filed.get(name, ()))),
            unknown=tuple(one for one in used if one not in filed.get(name, ())),
        )
        for name, each in materials.categories.items()
    }
    sorted_by_pack = {member for each in categories if not each.same_as for member in each.members}
    for each in wanted:
        members = tuple(member for member in each.members if member in used)
        if each.same_as:
            category = replace(merged.pop(each.same_as), id=each.id, text=each.text)
        else:
            wider = materials.categories[each.kind.category] if each.kind else None
            unknown = (*wider.yes, *wider.arguable) if wider else tuple(materials.pictures)
            unsorted = (picture for picture in used if picture not in sorted_by_pack)
            category = Category(
                each.id, each.text, members[0], members, (), unknown=(*unknown, *unsorted)
            )
        merged[each.id] = category
    pictures = {name: Picture(name, each.name, frozenset()) for name, each in used.items()}
    return Catalogue(materials.pictures | pictures, merged)


def _answers(target: str, namesakes: set[str]) -> set[str]:
    """A word picture lists its own. Namesakes go by spelling, and would give "hair" a chair."""
    return answers_to(target) if target in load_word_pictures() else answers_to(target) | namesakes


def _with_untagged(catalogue: Catalogue, pictures: Sequence[Picture]) -> Catalogue:
    untagged = {each.id: each for each in pictures}
    categories = {
        name: replace(each, unknown=(*each.unknown, *untagged))
        for name, each in catalogue.categories.items()
    }
    return Catalogue(catalogue.pictures | untagged, categories)


def _with_look_alikes(named: set[str]) -> set[str]:
    pictures = load_catalogue().pictures
    plain = [pictures[each] for each in named & pictures.keys() if not pictures[each].parts]
    groups = {group for picture in plain for group in picture.look_alikes}
    return named | {each.id for each in pictures.values() if each.look_alikes & groups}


def _passes_for(
    other: str, target: str, catalogue: Catalogue, used: Own, callable_as: Mapping[str, set[str]]
) -> bool:
    """Whether a tap on one favourite is a fair answer to the other's picture or word."""
    if target in used and other in used:
        one, two = used[target], used[other]
        return one.image == two.image or words.calls(one.name, two.name)
    if other in used:
        target, other = other, target
    picture = catalogue.pictures[other]
    named = not callable_as[target].isdisjoint((other, *picture.parts))
    return named or are_alike(catalogue.pictures[target], picture)
