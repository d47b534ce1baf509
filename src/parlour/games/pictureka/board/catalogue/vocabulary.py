"""The catalogue as a list of words, from which a host picks blue cards."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache, lru_cache
from io import BytesIO

import msgspec

from parlour.engine.capabilities import Terms, Vocabulary
from parlour.games.pictureka.board.catalogue.catalogue import DATA
from parlour.games.pictureka.board.catalogue.odd import EM
from parlour.games.pictureka.board.catalogue.word_pictures import choosable_pictures

PIXELS = 160
GLOW = 96  # of alpha; the page inks round anything fainter as a smudge
ART = DATA.parent / "art"
EMOJI_NAMES = ART / "emoji-names"
"""From Unicode's CLDR: for each language and Noto picture, its name and then its keywords."""
SCRIPTS = {"zh-tw": "zh-hant", "zh-hk": "zh-hant-hk", "zh-mo": "zh-hant-hk"}
OLD_CODES = {"nb": "no", "iw": "he", "tl": "fil"}
_MISNAMED = """
    alembic badminton blossom bowling bug building-construction bullseye construction cooking
    cricket cricket-game custard field-hockey herb high-voltage ice-hockey lacrosse locked memo
    necktie performing-arts pick ping-pong ribbon seat tennis video-game
"""
MISNAMED = frozenset(_MISNAMED.split())
"""Unicode names these for something that they do not show, as the frying pan is "cooking"."""

Listed = Mapping[str, list[str]]


@cache
def names() -> dict[str, str]:
    return {picture.id: picture.name for picture in choosable_pictures().values()}


def picture(word: str) -> bytes:
    from parlour.games.pictureka.board.catalogue.art import render

    file, image = BytesIO(), render(word, PIXELS)
    image.putalpha(image.getchannel("A").point([0] * GLOW + list(range(GLOW, 256))))
    image.save(file, "PNG")
    return file.getvalue()


@cache
def _plain_pictures() -> list[str]:
    """A penguin on a skateboard is nobody's word."""
    return [each.id for each in choosable_pictures().values() if not each.parts]


@cache
def _noto() -> dict[str, msgspec.Raw]:
    return msgspec.json.decode((ART / "pictures.json").read_bytes(), type=dict[str, msgspec.Raw])


def drawing(id: str) -> bytes | None:
    """It loads no drawing library, since the server's own process calls it."""
    if id not in _plain_pictures():
        return None
    if id in _noto():
        body = msgspec.json.decode(_noto()[id], type=str)
    else:
        body = (DATA.parent / "drawings" / f"{id}.svg").read_text(encoding="utf-8")
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {EM} {EM}">{body}</svg>'.encode()


def terms(language: str) -> Terms:
    tag = SCRIPTS.get(language.lower(), language.lower())
    base, *rest = tag.split("-")
    base = OLD_CODES.get(base, base)
    emoji = [_emoji_names("-".join([base, *rest[:count]])) for count in range(len(rest) + 1)]
    related = defaultdict[str, list[str]](list)
    for listed in emoji:
        for id, words in listed.items():
            related[id] += filter(None, words)
    if own := own_names(base):
        return Terms(own, _own_words(base), dict(related))
    named = {id: words[0] for listed in emoji for id, words in listed.items() if words[0]}
    plain = {
        id: [listed[id][0] for listed in emoji if listed.get(id, [""])[0]]
        for id in named
        if id not in MISNAMED and not id.endswith("-face")
    }
    return Terms(named, plain, dict(related))


@lru_cache(maxsize=8)
def _emoji_names(tag: str) -> Listed:
    if not EMOJI_NAMES.exists():
        raise FileNotFoundError("The emoji names are missing; run `npm run build` in web/.")
    if not (file := EMOJI_NAMES / f"{tag}.json").exists():
        return {}
    return msgspec.json.decode(file.read_bytes(), type=dict[str, list[str]])


def own_names(language: str) -> dict[str, str]:
    if language == "en":
        return {id: names()[id] for id in _plain_pictures()}
    if not (file := DATA / "languages" / f"{language}.json").exists():
        return {}
    listed = msgspec.json.decode(file.read_bytes())["pictures"]
    return {id: listed[id] for id in _plain_pictures()}


@cache
def _own_words(language: str) -> Listed:
    """A word goes to the pictures of the first of these tables that has it."""
    tables: list[Listed] = [
        _synonyms("synonyms.json", language),
        {id: [name] for id, name in own_names(language).items()},
        _synonyms("word-synonyms.json", language),
    ]
    words: dict[str, list[str]] = {}
    taken: set[str] = set()
    for table in tables:
        for id, listed in table.items():
            words.setdefault(id, []).extend(each for each in listed if each.lower() not in taken)
        taken.update(each.lower() for listed in table.values() for each in listed)
    return words


def _synonyms(file: str, language: str) -> Listed:
    table = msgspec.json.decode((DATA / file).read_bytes(), type=dict[str, dict[str, list[str]]])
    return {id: each.get(language, []) for id, each in table.items()}


VOCABULARY = Vocabulary(names, picture, drawing, terms)
