"""What of a picture pack can be used on a board, and why the rest cannot."""

from collections.abc import Iterable
from io import BytesIO

from msgspec import Struct
from PIL import Image

from parlour.engine.pack import PACK_PREFIX, OwnPicture, Pack
from parlour.games.pictureka.board.art import FAINT
from parlour.games.pictureka.board.words import Kind, heading, kind_of

FEWEST_PIXELS = 32
"""Along a picture's longer side."""
LEAST_PAINT = 0.02
"""Of the square round a picture. A pencil paints a sixth of its own."""
FEWEST_MEMBERS = 4
"""Three blue targets, and one picture on three tiles, make the six that a green card needs."""


class OwnCategory(Struct, frozen=True):
    id: str
    text: str
    members: tuple[str, ...]
    kind: Kind | None

    @property
    def same_as(self) -> str | None:
        """The catalogue's category that it is, whose pictures then make up its numbers."""
        return self.kind.category if self.kind and self.kind.same else None

    @property
    def playable(self) -> bool:
        return bool(self.same_as) or len(self.members) >= FEWEST_MEMBERS


def id_of(picture: OwnPicture) -> str:
    return PACK_PREFIX + picture.file


def left_out(pack: Pack) -> list[str]:
    """A sentence for each picture and category that no board will have."""
    faults = {picture.file: fault(picture) for picture in pack.pictures}
    categories = categories_of(each for each in pack.pictures if not faults[each.file])
    return [
        *(f"{file} is left out: {why}." for file, why in faults.items() if why),
        *(
            f'"{each.text}" gets no card: a category needs {FEWEST_MEMBERS} pictures, '
            f"and it has {len(each.members)}."
            for each in categories
            if not each.playable
        ),
    ]


def fault(picture: OwnPicture) -> str | None:
    """Why nobody could find this picture on a board."""
    try:
        image = Image.open(BytesIO(picture.image), formats=["WEBP"]).convert("RGBA")
    except (OSError, Image.DecompressionBombError):
        return "it cannot be read"
    side = max(image.size)
    if side < FEWEST_PIXELS:
        return f"it is {side} pixels across, and needs {FEWEST_PIXELS} to be recognised"
    if sum(image.getchannel("A").histogram()[FAINT:]) < LEAST_PAINT * side * side:
        return "it is too thin or too faint to be seen"
    return None


def categories_of(pictures: Iterable[OwnPicture]) -> list[OwnCategory]:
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
