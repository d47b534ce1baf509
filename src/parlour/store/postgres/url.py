"""A database's address, and what can be said of it without giving its password away."""

import re

from parlour.store.store import StoreError

SCHEMES = ("postgresql://", "postgres://")


class BadUrl(StoreError):
    """It quotes nothing, as any part of such a URL may be the password."""

    def __init__(self) -> None:
        super().__init__(
            "--database must be a URL such as postgresql://user:password@host:5432/name, "
            "with any @, /, % or space in the password written as %40, %2F, %25 or %20."
        )


def described(url: str) -> str:
    """Such as "the database parlour at 10.0.0.9:5432"."""
    # Imported here because psycopg is an extra.
    from psycopg import Error
    from psycopg.conninfo import conninfo_to_dict

    try:
        parts = conninfo_to_dict(url)
    except (Error, UnicodeError):
        raise BadUrl from None
    name, host, port = (str(parts.get(key) or "") for key in ("dbname", "host", "port"))
    # libpq takes the rest of a password with a bare @ or / for one of these.
    if not url.startswith(SCHEMES) or "@" in name + host or not re.fullmatch(r"[\d,]*", port):
        raise BadUrl
    place = ":".join(filter(None, (host, port)))
    return " ".join(filter(None, ("the database", name, place and f"at {place}")))


def cause_of(error: Exception) -> str:
    """The gist of libpq's account, which runs to several lines."""
    first_line = str(error).partition("\n")[0]
    return re.split(r"failed: |FATAL: ", first_line)[-1].strip().rstrip(".")


def unusable(place: str, error: Exception) -> StoreError:
    """libpq gives no code for a connection that was turned down, so this goes by its words."""
    cause = cause_of(error)
    if "password" in cause:
        cure = "check the user and password in --database"
    elif getattr(error, "sqlstate", None) or "FATAL" in str(error):
        cure = "put that right, or choose another with --database"
    else:
        return StoreError(f"Cannot reach {place} ({cause}): start it, or check --database.")
    return StoreError(f"Cannot use {place} ({cause}): {cure}.")
