"""Makes a set into a word list, with one small file for each picture. No board is ever painted."""

import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from hashlib import sha256

from msgspec import Struct, msgpack
from msgspec.structs import replace

from parlour.engine.capabilities import Catalogue
from parlour.engine.chance import Chance
from parlour.engine.material import Material
from parlour.engine.pack import PACK_PREFIX, TEXT_STICKER, Pack, Word
from parlour.engine.refusal import Refusal
from parlour.games.lesson.words.word_list import Entry, Picture, WordList, word_list_of

DECOYS = 8  # enough to fill the board of a list of one
NO_NAME = "?"


class _Meaning(Struct, frozen=True):
    """What is known of a word, for telling whether another's picture could be taken for it."""

    word: str
    translation: str
    source: str
    could_be: frozenset[str]
    """Catalogue ids."""

    def overlaps(self, other: "_Meaning") -> bool:
        synonyms = bool(self.translation) and self.translation in (other.translation, other.word)
        return synonyms or other.source in self.could_be


def playable(catalogue: Catalogue, pack: Pack) -> list[Word]:
    """The sure words, and then the own pictures that no word points to, under their names."""
    own = {PACK_PREFIX + picture.file: picture for picture in pack.pictures}
    known, taken = catalogue.vocabulary.names(), {word.picture for word in pack.words}

    def has_picture(word: Word) -> bool:
        if word.picture == TEXT_STICKER:
            return bool(word.translation.strip())
        return word.picture in own or word.picture in known

    return [
        *(word for word in pack.words if word.sure and has_picture(word)),
        *(Word(_id_of(id), own[id].name, "", id, True) for id in own if id not in taken),
    ]


def word_list(catalogue: Catalogue, pack: Pack, chance: Chance) -> WordList:
    if not (words := playable(catalogue, pack)):
        raise Refusal("no_words.none_ready")
    meanings = [_meaning(catalogue, word, pack.language) for word in words]
    pictures: dict[tuple[str, str], Picture] = {}
    for word in words:
        source, text = _picture_key(word)
        shown = word.translation if text else ""
        pictures.setdefault((source, text), Picture(source, word.word, text=shown))
    places = {key: place for place, key in enumerate(pictures)}
    held = [places[_picture_key(word)] for word in words]
    named = (
        each if each.text else replace(each, file=f"{chance.seed():016x}.webp")
        for each in (*pictures.values(), *_decoys(catalogue, meanings, chance))
    )
    return WordList(pack.name, pack.language, tuple(_entries(words, meanings, held)), tuple(named))


def make_material(catalogue: Catalogue, pack: Pack, seed: int) -> Material:
    """Slow."""
    words = word_list(catalogue, pack, Chance(seed))
    own = {PACK_PREFIX + picture.file: picture.image for picture in pack.pictures}
    plan = _plan(words)
    # The store knows a deleted picture by its image, so that is the part. Others are finished.
    parts = {source: own.get(source) or catalogue.sticker(source) for source in plan.values()}
    stored = msgpack.encode(plan)
    made = Material.of(msgpack.encode(words), paint(catalogue, stored, parts))
    return replace(made, plan=stored, parts=parts)


def paint(catalogue: Catalogue, plan: bytes, parts: Mapping[str, bytes]) -> dict[str, bytes]:
    def file(source: str) -> bytes:
        if source not in parts:
            return catalogue.own_sticker(None)
        own = source.startswith(PACK_PREFIX)
        return catalogue.own_sticker(parts[source]) if own else parts[source]

    return {name: file(source) for name, source in msgpack.decode(plan).items()}


def erase(material: Material, ids: Collection[str]) -> Material:
    """A word that was typed stays. One that was only the deleted picture's name goes with it."""
    words = word_list_of(material)
    gone = {
        place
        for place, each in enumerate(words.pictures)
        if each.source.startswith(PACK_PREFIX) and (each.source in ids or PACK_PREFIX in ids)
    }
    nameless = {each.picture for each in words.entries if each.id < 0} & gone
    entries = tuple(replace(e, word=NO_NAME) if e.picture in nameless else e for e in words.entries)
    pictures = tuple(
        replace(each, source="", name=NO_NAME if place in nameless else each.name)
        if place in gone
        else each
        for place, each in enumerate(words.pictures)
    )
    words = replace(words, entries=entries, pictures=pictures)
    return replace(
        material, secret=msgpack.encode(words), plan=msgpack.encode(_plan(words)), files={}
    )


def _plan(words: WordList) -> dict[str, str]:
    return {each.file: each.source for each in words.pictures if each.file}


def _id_of(picture: str) -> int:
    """The same from lesson to lesson, and small enough for JavaScript."""
    return -1 - int.from_bytes(sha256(picture.encode()).digest()[:6])


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _picture_key(word: Word) -> tuple[str, str]:
    assert word.picture
    return word.picture, _plain(word.translation) if word.picture == TEXT_STICKER else ""


def _meaning(catalogue: Catalogue, word: Word, language: str) -> _Meaning:
    assert word.picture
    could_be = catalogue.could_be(word.picture, (word.word, word.translation), language)
    return _Meaning(_plain(word.word), _plain(word.translation), word.picture, frozenset(could_be))


def _entries(
    words: Sequence[Word], meanings: Sequence[_Meaning], pictures: Sequence[int]
) -> Iterator[Entry]:
    others = list(zip(meanings, pictures, strict=True))
    for word, (mine, picture) in zip(words, others, strict=True):
        right = {place for other, place in others if other.word == mine.word}
        near = {place for other, place in others if mine.overlaps(other) or other.overlaps(mine)}
        also_right, kept_off = tuple(sorted(right - {picture})), tuple(sorted(near - right))
        yield Entry(word.id, word.word, word.translation, picture, also_right, kept_off)


def _decoys(catalogue: Catalogue, meanings: Sequence[_Meaning], chance: Chance) -> list[Picture]:
    """None could be any word of the list, so any may be on any board."""
    barred = {id for each in meanings for id in (each.source, *each.could_be)}
    free, names = (
        (id for id in catalogue.decoys() if id not in barred),
        catalogue.vocabulary.names(),
    )
    return [Picture(id, names[id], decoy=True) for id in chance.shuffled(free)[:DECOYS]]
