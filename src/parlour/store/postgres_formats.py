"""PostgreSQL's tables and their versions. A new version is one more script; none is ever edited."""

from parlour.store.postgres_pool import Connection
from parlour.store.store import StoreError

MIGRATING = int.from_bytes(b"PrlrForm")  # an advisory lock
MIGRATION_SECONDS = 600

MIGRATIONS = (
    """
    CREATE TABLE parlour_format (version integer NOT NULL);
    INSERT INTO parlour_format VALUES (0);
    CREATE TABLE rooms (
        code text COLLATE "C" PRIMARY KEY,
        record bytea NOT NULL,
        revision bigint NOT NULL,
        playing boolean NOT NULL,
        changed double precision NOT NULL,  -- Unix time of the last change to the room or its game
        taken_over double precision NOT NULL DEFAULT 0  -- and of when a node last loaded it
    ) WITH (fillfactor = 70);  -- every move rewrites its room's row, best within the same page
    CREATE TABLE materials (
        hash text COLLATE "C" PRIMARY KEY,
        secret bytea NOT NULL,
        recipe text COLLATE "C"  -- NULL if no other room may borrow it
    );
    CREATE INDEX spare_materials ON materials (recipe, hash) WHERE recipe IS NOT NULL;
    CREATE TABLE files (
        material text COLLATE "C" REFERENCES materials ON DELETE CASCADE,
        name text COLLATE "C",
        content bytea NOT NULL,
        PRIMARY KEY (material, name)
    );
    ALTER TABLE files ALTER content SET STORAGE EXTERNAL;  -- pictures are compressed already
    CREATE TABLE games (
        room text COLLATE "C" REFERENCES rooms ON DELETE CASCADE,
        number integer,
        header bytea NOT NULL,
        material text COLLATE "C" NOT NULL REFERENCES materials,
        PRIMARY KEY (room, number)
    );
    CREATE INDEX games_by_material ON games (material);
    CREATE TABLE lines (
        room text COLLATE "C",
        game integer,
        position integer,
        at bigint NOT NULL,
        events bytea NOT NULL,
        PRIMARY KEY (room, game, position),
        FOREIGN KEY (room, game) REFERENCES games ON DELETE CASCADE
    );
    CREATE TABLE receipts (
        room text COLLATE "C" REFERENCES rooms ON DELETE CASCADE,
        person integer,
        action text COLLATE "C",
        PRIMARY KEY (room, person, action)
    );
    CREATE TABLE pictures (
        room text COLLATE "C" REFERENCES rooms ON DELETE CASCADE,  -- NULL in a pack for every room
        pack text COLLATE "C" NOT NULL,
        file text COLLATE "C" NOT NULL,
        name text NOT NULL,
        categories bytea NOT NULL,
        digest text NOT NULL,
        image bytea NOT NULL
    );
    ALTER TABLE pictures ALTER image SET STORAGE EXTERNAL;
    CREATE UNIQUE INDEX pictures_by_file ON pictures (coalesce(room, ''), pack, file);
    CREATE INDEX pictures_by_room ON pictures (room);
    """,
)
FORMAT = len(MIGRATIONS)


def migrate(db: Connection, place: str) -> None:
    """Nodes that start together take turns, and the first does it all in one transaction."""
    db.patience = MIGRATION_SECONDS
    with db.transaction():
        db.execute("SET LOCAL lock_timeout = 0")
        db.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATING])
        for script in MIGRATIONS[_format_of(db, place) :]:
            db.execute(script)
            db.execute("UPDATE parlour_format SET version = version + 1")
        # A standby, or a user who may only read, is found out now and not mid-game.
        db.execute("DELETE FROM rooms WHERE false")


def _format_of(db: Connection, place: str) -> int:
    def refused(cause: str, cure: str) -> StoreError:
        return StoreError(f"Cannot use {place} ({cause}): {cure}.")

    if (encoding := db.info.parameter_status("server_encoding")) != "UTF8":
        raise refused(f"its encoding is {encoding}", "make one with `createdb --encoding UTF8`")
    listed = db.execute("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
    if not (tables := sorted(name for (name,) in listed)):
        return 0
    if "parlour_format" not in tables:
        cause = f"it has another program's tables, such as {tables[0]}"
        raise refused(cause, "give Parlour an empty database")
    versions = db.execute("SELECT version FROM parlour_format")
    version: int = max((version for (version,) in versions), default=0)
    if version > FORMAT:
        cause = f"it is from a newer Parlour, in format {version}; this one reads up to {FORMAT}"
        raise refused(cause, "upgrade Parlour")
    return version
