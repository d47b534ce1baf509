"""What a game needs that is slow to make, such as a board."""

from collections.abc import Mapping
from hashlib import sha256

from msgspec import Struct


class Material(Struct, frozen=True):
    hash: str
    secret: bytes
    """For the game alone to read."""
    files: Mapping[str, bytes]
    """Pictures that anyone who knows the hash may fetch."""
    reusable: bool = False
    """Whether every game of its recipe can have this same one."""

    @classmethod
    def of(cls, secret: bytes, files: Mapping[str, bytes], *, reusable: bool = False) -> "Material":
        digest = sha256(secret)
        for name in sorted(files):
            digest.update(name.encode() + files[name])
        return cls(digest.hexdigest()[:32], secret, files, reusable)
