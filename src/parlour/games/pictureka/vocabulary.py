"""The catalogue as a list of words, from which a host picks blue cards."""

from functools import cache
from io import BytesIO

from parlour.games.pictureka.board.catalogue import load_catalogue

PIXELS = 112


@cache
def names() -> dict[str, str]:
    return {picture.id: picture.name for picture in load_catalogue().pictures.values()}


def picture(word: str) -> bytes:
    from parlour.games.pictureka.board.art import render  # only workers load resvg

    file = BytesIO()
    render(word, PIXELS).save(file, "PNG")
    return file.getvalue()
