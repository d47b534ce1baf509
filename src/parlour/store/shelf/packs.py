"""What a set holds: pictures and words. A set is named by its id."""

import time
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from msgspec import Struct, json
from msgspec.structs import astuple

from parlour.engine.pack import PACK_PREFIX, OwnPicture, Pack, Word, digest_of
from parlour.engine.refusal import Refusal
from parlour.store.shelf.sets import touch
from parlour.store.sql import Sql, Transaction, delete_in_steps

_ADD = """
    INSERT INTO pictures VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (pack, file) DO UPDATE SET
        (name, categories, digest, image)
        = (excluded.name, excluded.categories, excluded.digest, excluded.image)
"""
_WORDS = "SELECT id, word, translation, picture, sure, matched FROM words WHERE pack = ? ORDER BY 1"
_LANGUAGE = "SELECT language FROM sets WHERE id = ?"
_SET_LANGUAGE = "UPDATE sets SET language = ? WHERE id = ?"
_categories = json.Decoder(tuple[str, ...]).decode


class PackSize(Struct, frozen=True):
    name: str
    pictures: int


class StoredPicture(Struct, frozen=True):
    """A picture without its image."""

    file: str
    name: str
    categories: tuple[str, ...]
    digest: str
    """Of its image."""


def _insert(db: Transaction, pack: str, pictures: Iterable[OwnPicture]) -> None:
    rows = (
        (pack, p.file, p.name, json.encode(p.categories), digest_of(p.image), p.image)
        for p in pictures
    )
    db.executemany(_ADD, rows)


def _word(row: Any) -> Word:
    id, word, translation, picture, sure, matched = row
    return Word(id, word, translation, picture, bool(sure), bool(matched))


def _words_in(db: Transaction, pack: str) -> list[Word]:
    return [_word(row) for row in db.execute(_WORDS, (pack,)).fetchall()]


def _append(db: Transaction, pack: str, words: Sequence[Word]) -> None:
    (last,) = db.execute("SELECT last_word FROM sets WHERE id = ?", (pack,)).fetchone()
    rows = [(pack, id, *astuple(each)[1:]) for id, each in enumerate(words, last + 1)]
    db.executemany("INSERT INTO words VALUES (?, ?, ?, ?, ?, ?, ?)", rows)
    db.execute("UPDATE sets SET last_word = ? WHERE id = ?", (last + len(words), pack))


class PackStore:
    """Each change is stored whole or not at all."""

    def __init__(self, sql: Sql) -> None:
        self._sql = sql
        self._rows = sql.rows

    async def sizes(self) -> list[PackSize]:
        """The server's packs, by name. One exists while it has a picture or a word."""
        rows = await self._rows(
            "SELECT id, count(file) FROM sets LEFT JOIN pictures ON pack = id WHERE shared "
            "GROUP BY id HAVING count(file) > 0 "
            "OR EXISTS (SELECT 1 FROM words WHERE pack = sets.id) ORDER BY id"
        )
        return [PackSize(*row) for row in rows]

    async def whole(self, pack: str) -> Pack | None:
        """None if it is empty."""
        pictures = tuple(OwnPicture(*row) for row in await self._with("image", pack))
        words = tuple(await self.words(pack))
        for (language,) in await self._rows("SELECT language FROM sets WHERE id = ?", pack):
            if pictures or words:
                return Pack(pack, pictures, words, language)
        return None

    async def is_empty(self, pack: str) -> bool:
        select = "SELECT 1 FROM {} WHERE pack = ?".format
        query = f"{select('pictures')} UNION ALL {select('words')} LIMIT 1"
        return not await self._rows(query, pack, pack)

    async def index(self, pack: str) -> list[StoredPicture]:
        return [StoredPicture(*row) for row in await self._with("digest", pack)]

    async def _with(self, column: str, pack: str) -> list[Any]:
        query = f"SELECT file, name, categories, {column} FROM pictures WHERE pack = ? ORDER BY 1"
        rows = await self._rows(query, pack)
        return [(file, name, _categories(listed), last) for file, name, listed, last in rows]

    async def image(self, pack: str, file: str) -> bytes | None:
        rows = await self._rows(
            "SELECT image FROM pictures WHERE pack = ? AND file = ?", pack, file
        )
        return rows[0][0] if rows else None

    async def words(self, pack: str) -> list[Word]:
        return [_word(row) for row in await self._rows(_WORDS, pack)]

    async def language(self, pack: str) -> str:
        rows = await self._rows(_LANGUAGE, pack)
        return str(rows[0][0]) if rows else ""

    async def waiting(self, pack: str) -> bytes | None:
        """The rows of a table whose pictures have not come."""
        rows = await self._rows("SELECT waiting FROM sets WHERE id = ?", pack)
        return rows[0][0] if rows else None

    async def share(
        self,
        name: str,
        pictures: Iterable[OwnPicture],
        words: Sequence[Word] = (),
        language: str = "",
    ) -> None:
        """Makes them one of the server's packs, in place of any with that name."""

        def write(db: Transaction) -> None:
            db.execute(
                "INSERT INTO sets (id, name, changed, shared) VALUES (?, ?, ?, true) "
                "ON CONFLICT DO NOTHING",
                (name, name, time.time()),
            )
            db.execute("UPDATE sets SET shared = true, language = ? WHERE id = ?", (language, name))
            for table in ("pictures", "words"):
                db.execute(f"DELETE FROM {table} WHERE pack = ?", (name,))
            _insert(db, name, pictures)
            _append(db, name, words)

        await self._sql.transact(write)

    async def change(self, pack: str, write: Callable[[Transaction], object]) -> None:
        """One transaction, or a Refusal if the set has been deleted."""

        def if_there(db: Transaction) -> bool:
            if there := touch(db, pack):
                write(db)
            return there

        if not await self._sql.transact(if_there):
            raise Refusal("no_such_set")

    async def add(
        self, pack: str, pictures: Iterable[OwnPicture], waiting: bytes | None = None
    ) -> None:
        """Each takes the place of any with its file. None leaves `waiting` as it is."""

        def write(db: Transaction) -> None:
            _insert(db, pack, pictures)
            _keep_waiting(db, pack, waiting)

        await self.change(pack, write)

    async def relabel(
        self, pack: str, pictures: Sequence[StoredPicture], waiting: bytes | None = None
    ) -> None:
        """Stores their names and categories."""
        query = "UPDATE pictures SET name = ?, categories = ? WHERE pack = ? AND file = ?"
        rows = [(p.name, json.encode(p.categories), pack, p.file) for p in pictures]

        def write(db: Transaction) -> None:
            db.executemany(query, rows)
            _keep_waiting(db, pack, waiting)

        await self.change(pack, write)

    async def add_words(self, pack: str, words: Sequence[Word]) -> None:
        """After those that it has. Each is given a new id."""
        await self.change(pack, lambda db: _append(db, pack, words))

    async def add_new_words(
        self, pack: str, words: Sequence[Word], most: int, language: str, new_language: str
    ) -> bool:
        """Those that it lacks. False, with nothing stored, if it is no longer in `language`."""

        def write(db: Transaction) -> bool:
            here = {(each.word, each.translation) for each in _words_in(db, pack)}
            new = [each for each in words if (each.word, each.translation) not in here]
            (count,) = db.execute("SELECT count(*) FROM words WHERE pack = ?", (pack,)).fetchone()
            if count + len(new) > most:
                raise Refusal("bad_words.many", most=most, count=count + len(new))
            _append(db, pack, new)
            db.execute(_SET_LANGUAGE, (new_language, pack))
            return True

        return await self._change_if_in(pack, language, write)

    async def replace_words(
        self,
        pack: str,
        changes: Sequence[tuple[Word, Word]],
        language: str,
        new_language: str | None = None,
    ) -> bool:
        """Each old word by its new one. False, with nothing stored, if any has changed meanwhile.

        With a new language, the changes must be of all its words.
        """
        update = (
            "UPDATE words SET word = ?, translation = ?, picture = ?, sure = ?, matched = ? "
            "WHERE pack = ? AND id = ?"
        )

        def write(db: Transaction) -> bool:
            here, expected = set(_words_in(db, pack)), {old for old, _ in changes}
            if not (expected <= here if new_language is None else expected == here):
                return False
            files = db.execute("SELECT file FROM pictures WHERE pack = ?", (pack,)).fetchall()
            chosen = {new.picture or "" for _, new in changes}
            own = {each for each in chosen if each.startswith(PACK_PREFIX)}
            if own - {PACK_PREFIX + file for (file,) in files}:
                raise Refusal("no_such_picture")
            rows = [(*astuple(new)[1:], pack, old.id) for old, new in changes if new != old]
            db.executemany(update, rows)
            if new_language is not None:
                db.execute(_SET_LANGUAGE, (new_language, pack))
            return True

        return await self._change_if_in(pack, language, write)

    async def _change_if_in(
        self, pack: str, language: str, write: Callable[[Transaction], bool]
    ) -> bool:
        def if_so(db: Transaction) -> bool:
            if not touch(db, pack):
                raise Refusal("no_such_set")
            return db.execute(_LANGUAGE, (pack,)).fetchone()[0] == language and write(db)

        return await self._sql.transact(if_so)

    async def remove_word(self, pack: str, id: int) -> None:
        def write(db: Transaction) -> None:
            touch(db, pack)
            db.execute("DELETE FROM words WHERE pack = ? AND id = ?", (pack, id))

        await self._sql.transact_even_if_full(write)

    async def remove(self, pack: str, file: str | None = None) -> bool:
        """One picture, or all. Returns whether there was any."""
        if "\0" in (file or ""):
            return False  # no file has one, and PostgreSQL cannot be asked
        some = "SELECT file FROM pictures WHERE pack = ? AND file = coalesce(?, file)"
        delete = f"DELETE FROM pictures WHERE pack = ? AND file IN ({some} LIMIT 10)"
        count = await delete_in_steps(self._sql, delete, pack, pack, file)

        def tidy(db: Transaction) -> None:
            db.execute(
                "UPDATE words SET picture = NULL, sure = false "
                "WHERE pack = ? AND substr(picture, 1, ?) = ? "
                "AND picture NOT IN (SELECT ? || file FROM pictures WHERE pack = ?)",
                (pack, len(PACK_PREFIX), PACK_PREFIX, PACK_PREFIX, pack),
            )
            if file is None:
                db.execute("UPDATE sets SET waiting = NULL WHERE id = ?", (pack,))

        await self._sql.transact_even_if_full(tidy)
        return count > 0

    async def on_old_boards(self, pack: str) -> set[str]:
        """The files that are on faces which cannot be painted again without them."""
        rows = await self._rows(
            "SELECT DISTINCT name FROM material_parts AS part WHERE pack = ? "
            "AND NOT EXISTS (SELECT 1 FROM plans WHERE material = part.material)",
            pack,
        )
        return {name.removeprefix(PACK_PREFIX) for (name,) in rows}

    async def any_in(self, room: str) -> bool:
        """Whether a room has pictures of its own, or a board with any set's."""
        query = (
            "SELECT 1 FROM sets JOIN pictures ON pack = id WHERE room = ? "
            "UNION ALL SELECT 1 FROM material_parts WHERE room = ? LIMIT 1"
        )
        return bool(await self._rows(query, room, room))


def _keep_waiting(db: Transaction, pack: str, waiting: bytes | None) -> None:
    db.execute("UPDATE sets SET waiting = coalesce(?, waiting) WHERE id = ?", (waiting, pack))
