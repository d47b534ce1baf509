"""The rooms and pictures in a database, so that a restore can say what it has changed."""

import sqlite3
from collections import Counter

from msgspec import Struct

PICTURES = """
    SELECT file, digest, CASE
        WHEN shared THEN 'pack ' || sets.id
        WHEN code IS NOT NULL THEN 'room ' || code
        ELSE 'shelf ' || sets.shelf
    END AS place
    FROM pictures JOIN sets ON pack = sets.id LEFT JOIN rooms ON code = room AND NOT deleted
    WHERE place IS NOT NULL
"""


class Contents(Struct, frozen=True):
    rooms: frozenset[str] = frozenset()
    pictures: tuple[tuple[str, str, str], ...] = ()
    """Each one's file, digest and place. A set's id is no guide, since an upgrade draws it anew."""

    def pictures_missing_from(self, other: "Contents") -> Counter[str]:
        """By place."""
        known = {(file, digest) for file, digest, _ in other.pictures}
        return Counter(at for file, digest, at in self.pictures if (file, digest) not in known)


def read_contents(db: sqlite3.Connection) -> Contents:
    rooms = db.execute("SELECT code FROM rooms WHERE NOT deleted")
    return Contents(frozenset(code for (code,) in rooms), tuple(db.execute(PICTURES)))
