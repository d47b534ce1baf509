"""Scene files: one finished photo in TOML, with its faces stated rather than worked out."""

import re
import tomllib
from collections.abc import Collection
from difflib import get_close_matches
from typing import Any
from unicodedata import normalize

from msgspec import Struct

from parlour.engine.refusal import Refusal
from parlour.games.picture_perfect.pieces.cast import CAST, PICKPOCKETS, Figure
from parlour.games.picture_perfect.pieces.spaces import SPACES, TABLE, Space
from parlour.games.picture_perfect.pieces.tableau import Face, Tableau
from parlour.games.picture_perfect.pieces.wishes import PHRASES, WISHES_EACH, Envelope, Wish
from parlour.games.picture_perfect.scoring import scoring

SCENE_KEYS = ("theft", "decorations", "guests")
GUEST_KEYS = ("at", "face", "wishes", "valuables", "vips")

# What editors put in unasked. No word of a scene has any of these.
_TYPOGRAPHY = str.maketrans("“”„‘’", '"""\'\'', "\ufeff\u200b\x1a")


class Scene(Struct, frozen=True):
    photo: Tableau
    envelopes: dict[Figure, Envelope]
    decorations: int

    def score(self) -> scoring.Score:
        return scoring.score(self.photo, self.envelopes, self.decorations)


class _Guest(Struct, frozen=True):
    space: Space | None
    face: Face
    envelope: Envelope | None


def read_scene(text: str) -> Scene:
    """Raises a Refusal that names the guest, if there is one, and the cause."""
    fields = _table(_toml(text), "a scene", "key", SCENE_KEYS)
    theft, decorations = _flag(fields, "theft"), _count(fields, "decorations")
    guests: dict[Figure, _Guest] = {}
    for name, table in _table(fields.get("guests", {}), "guests", "guest", CAST).items():
        try:
            guest = _guest(name, table, theft)
            for other in guests:
                if guest.space and guest.space == guests[other].space:
                    raise _bad(f"{other} is on {guest.space} already; a space holds one figure.")
        except Refusal as refusal:
            raise _bad(f"{name}: {refusal.reason}") from refusal
        guests[name] = guest
    envelopes = {name: guest.envelope for name, guest in guests.items() if guest.envelope}
    photo = Tableau(
        spaces={name: guest.space for name, guest in guests.items() if guest.space},
        faces={name: guest.face for name, guest in guests.items() if guest.space},
        valuables={name for name, envelope in envelopes.items() if envelope.valuables},
        theft=theft,
    )
    return Scene(photo, envelopes, decorations)


def _guest(name: Figure, table: object, theft: bool) -> _Guest:
    fields = _table(table, "a guest", "key", GUEST_KEYS)
    space = _space(fields["at"]) if "at" in fields else None
    face = Face(_one_of(fields.get("face", Face.SEEN), "face", [face.value for face in Face]))
    wishes = _wishes(name, fields.get("wishes", []))
    envelope = Envelope(wishes, _flag(fields, "valuables"), _count(fields, "vips"))
    if theft and name in PICKPOCKETS:
        if envelope != Envelope(()):
            raise _bad("with theft = true, a pickpocket has no wishes, valuables or vips.")
        return _Guest(space, face, None)
    if envelope.valuables and not theft:
        raise _bad("there are valuables only in the theft; put theft = true at the top.")
    if space and len(wishes) != WISHES_EACH:
        hint = "; for a thief, put theft = true at the top" * (name in PICKPOCKETS and not wishes)
        raise _bad(f"a guest in the photo has exactly three wishes, not {len(wishes)}{hint}.")
    return _Guest(space, face, envelope)


def _space(typed: object) -> Space:
    if not isinstance(typed, str):
        raise _bad(f'at must be a space in quotes, such as "B3", not {typed!r}.')
    space = _plain(typed).replace(" ", "").upper()
    if space in TABLE:
        raise _bad(f"{space} is on the table, where no figure can stand.")
    if space not in SPACES:
        raise _bad(f"unknown space {typed!r}; the mat has {' '.join(SPACES)}.")
    return space


def _wishes(holder: Figure, typed: object) -> tuple[Wish, ...]:
    if not isinstance(typed, list):
        raise _bad('wishes must be a list, such as ["left", "back", "face seen"].')
    wishes = tuple(PHRASES[_one_of(phrase, "wish", PHRASES)] for phrase in typed)
    for wish in wishes:
        if wish.subject == holder:
            raise _bad(f"the wish '{wish}' names its own holder.")
    return wishes


def _table(typed: object, what: str, kind: str, keys: Collection[str]) -> dict[str, Any]:
    if not isinstance(typed, dict):
        raise _bad(f"{what} must be written under a heading such as [guests.ruby].")
    table: dict[str, Any] = {}
    for written, value in typed.items():
        if keys is GUEST_KEYS and _plain(written) in SCENE_KEYS:
            raise _bad(f"the key {written!r} belongs at the top, above the first guest.")
        key = _one_of(written, kind, keys)
        if key == "guests" and isinstance(value, dict) and isinstance(table.get(key), dict):
            # To TOML, [Guests.ruby] and [guests.felix] are in two tables.
            for name in value:
                if name in table[key]:
                    raise _bad(f"the guest {name!r} is given twice.")
            table[key] |= value
        elif key in table:
            raise _bad(f"the {kind} {key!r} is given twice.")
        else:
            table[key] = value
    return table


def _one_of(typed: object, kind: str, known: Collection[str]) -> str:
    if not isinstance(typed, str):
        raise _bad(f"a {kind} must be words in quotes, not {typed!r}.")
    if (words := _plain(typed)) not in known:
        (nearest,) = get_close_matches(words, known, 1, cutoff=0)
        raise _bad(f"unknown {kind} {typed!r}; did you mean {nearest!r}?")
    return words


def _flag(fields: dict[str, Any], key: str) -> bool:
    if (word := _plain(str(fields.get(key, False)))) not in ("true", "false"):
        raise _bad(f"{key} must be true or false, not {fields[key]!r}.")
    return word == "true"


def _count(fields: dict[str, Any], key: str) -> int:
    if not re.fullmatch("[0-9]{1,3}", digits := _plain(str(fields.get(key, 0)))):
        raise _bad(f"{key} must be a whole number from 0 to 999, not {fields[key]!r}.")
    return int(digits)


def _plain(words: str) -> str:
    return " ".join(normalize("NFKC", words).split()).lower()


def _toml(text: str) -> dict[str, Any]:
    text = re.sub(r"[^\S\n]", " ", re.sub(r"\r+\n|\r", "\n", text.translate(_TYPOGRAPHY)))
    text = re.sub(r"(?i)= *(true|false)\b", lambda flag: flag[0].lower(), text)
    text = re.sub(r"(?m)^ *```.*", "", text)  # copied from a page or a chat
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise _bad(f"this is not TOML: {error}.") from error
    except RecursionError as error:
        raise _bad("this is not a scene: its brackets are nested too deeply.") from error


def _bad(cause: str) -> Refusal:
    return Refusal("bad_scene", cause=cause)
