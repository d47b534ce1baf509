"""What a game needs that is slow to make, such as a board."""

from collections.abc import Mapping
from hashlib import sha256

from msgspec import Struct


class Material(Struct, frozen=True):
    hash: str
    secret: bytes
    """For the game alone to read."""
    files: Mapping[str, bytes]
    """Pictures for the screens of a room that plays with it."""
    reusable: bool = False
    """Whether every game of its recipe can have this same one."""
    plan: bytes = b""
    """How to paint its files again, which makes them a cache. Empty if they cannot be."""
    parts: Mapping[str, bytes] = {}
    """What the plan paints from, by name. A pack's picture has its id for a name."""

    @classmethod
    def of(cls, secret: bytes, files: Mapping[str, bytes], *, reusable: bool = False) -> "Material":
        digest = sha256(secret)
        for name in sorted(files):
            digest.update(name.encode() + files[name])
        return cls(digest.hexdigest()[:32], secret, files, reusable)
