"""What of a picture pack can be used on a board, and why the rest cannot."""

from collections.abc import Iterable, Sequence
from typing import get_args

from msgspec import Struct

from parlour.engine.messages import Message, part, text_of
from parlour.engine.pack import PACK_PREFIX, Fault, Omission, OwnPicture, Pack, PictureFacts, Why
from parlour.games.pictureka.board.cards import DECK_SIZES, Colour
from parlour.games.pictureka.board.catalogue.catalogue import load_catalogue
from parlour.games.pictureka.board.catalogue.words import Kind, heading, kind_of
from parlour.games.pictureka.board.own_image import FEWEST_PIXELS, OwnImage

FEWEST_MEMBERS = 2
"""A card for one picture would be its blue card over again."""
BLUE_CARDS = DECK_SIZES[Colour.BLUE]
MOST_CATEGORIES = 15
"""Of a pack's, on one board: half of the green deck."""


class OwnCategory(Struct, frozen=True):
    id: str
    text: str
    members: tuple[str, ...]
    kind: Kind | None

    @property
    def same_as(self) -> str | None:
        """The catalogue's category that it is, whose pictures then make up its numbers."""
        return self.kind.category if self.kind and self.kind.same else None

    def why_no_card(self, colour_missions: bool) -> Why | None:
        if not self.same_as:
            return "small_category" if len(self.members) < FEWEST_MEMBERS else None
        needs_colour = load_catalogue().categories[self.same_as].needs_colour
        return "colour_category" if needs_colour and not colour_missions else None


def id_of(picture: OwnPicture | PictureFacts) -> str:
    return PACK_PREFIX + picture.file


def omissions(
    pictures: Sequence[PictureFacts], targets: Sequence[str] = (), *, colour_missions: bool = True
) -> list[Omission]:
    usable = [each for each in pictures if not each.fault]
    found = [Omission(each.fault, each.file) for each in pictures if each.fault]
    room = BLUE_CARDS - len({each for each in targets if not each.startswith(PACK_PREFIX)})
    if len(usable) > room:
        found.append(Omission("many_pictures", count=len(usable), most=room))
    whys = {each.text: each.why_no_card(colour_missions) for each in categories_of(usable)}
    found += [Omission(why, text) for text, why in whys.items() if why]
    if (playable := list(whys.values()).count(None)) > MOST_CATEGORIES:
        found.append(Omission("many_categories", count=playable, most=MOST_CATEGORIES))
    return found


def left_out(pack: Pack) -> list[str]:
    """A sentence for each picture and category that a board will not have."""
    facts = [PictureFacts(each.file, each.categories, fault(each.image)) for each in pack.pictures]
    return [_sentence(each) for each in omissions(facts)]


def _sentence(omission: Omission) -> str:
    why, name, count, most = omission.why, omission.name, omission.count, omission.most
    if why in get_args(Fault):
        cause = text_of("refusals", explained(why))
        return text_of("commands", part("left_out", name=name, cause=cause))
    return text_of("commands", part(why, name=name, count=count, most=most))


def explained(why: Why) -> Message:
    return part("part.fault", fault=why, least=FEWEST_PIXELS)


def fault(webp: bytes) -> Fault | None:
    return OwnImage(webp).fault()


def categories_of(pictures: Iterable[OwnPicture | PictureFacts]) -> list[OwnCategory]:
    """Names that mean one thing, such as "Fruit", "fruits" and "Obst", are one category."""
    texts: dict[str | Kind, str] = {}
    members: dict[str | Kind, set[str]] = {}
    for picture in sorted(pictures, key=id_of):
        for text in filter(heading, picture.categories):
            kind = kind_of(text)
            meaning = kind if kind and kind.same else heading(text)
            texts.setdefault(meaning, text)
            members.setdefault(meaning, set()).add(id_of(picture))
    return [
        # No file's path starts with a slash, so this is never a picture's id.
        OwnCategory(f"{PACK_PREFIX}/{text}", text, tuple(sorted(members[meaning])), kind_of(text))
        for meaning, text in texts.items()
    ]
