"""PostgreSQL's tables and their versions. A new version is one more script; none is ever edited."""

import logging

from parlour.store.postgres.pool import Connection
from parlour.store.store import StoreError, TooOld

log = logging.getLogger(__name__)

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
    r"""
    CREATE TABLE calendar (  -- seconds, and Unix time
        age double precision NOT NULL,
        seen double precision NOT NULL
    );
    INSERT INTO calendar VALUES (0, 0);
    ALTER TABLE rooms
        ADD changed_at_age double precision NOT NULL DEFAULT 0,
        ADD members_only boolean NOT NULL DEFAULT false,
        ADD deleted boolean NOT NULL DEFAULT false;
    CREATE INDEX deleted_rooms ON rooms (code) WHERE deleted;
    ALTER TABLE receipts ADD revision bigint NOT NULL DEFAULT 0;
    CREATE INDEX pictures_by_digest ON pictures (digest);
    CREATE TABLE links (
        room text COLLATE "C" REFERENCES rooms ON DELETE CASCADE,
        issuer text,
        owner boolean,
        hash text NOT NULL,
        PRIMARY KEY (room, issuer, owner)
    );
    CREATE TABLE plans (
        material text COLLATE "C" PRIMARY KEY REFERENCES materials ON DELETE CASCADE,
        plan bytea NOT NULL
    );
    CREATE TABLE cached_files (
        material text COLLATE "C" REFERENCES materials ON DELETE CASCADE,
        name text COLLATE "C",
        painted double precision NOT NULL,
        content bytea NOT NULL,
        PRIMARY KEY (material, name)
    );
    ALTER TABLE cached_files ALTER content SET STORAGE EXTERNAL;
    CREATE TABLE parts (digest text PRIMARY KEY, content bytea NOT NULL);
    ALTER TABLE parts ALTER content SET STORAGE EXTERNAL;
    CREATE TABLE material_parts (
        material text COLLATE "C" REFERENCES materials ON DELETE CASCADE,
        name text COLLATE "C",
        digest text,
        room text COLLATE "C",  -- for a pack's picture: the room that was dealt it, and the pack
        pack text COLLATE "C",
        PRIMARY KEY (material, name)
    );
    CREATE INDEX material_parts_by_digest ON material_parts (digest);
    CREATE INDEX material_parts_by_room ON material_parts (room);

    -- An older board has no parts. It gets a row with no digest, for whatever it holds of its
    -- pack, and a row for each picture that is still in that pack.
    INSERT INTO material_parts
        SELECT material, 'pack:', NULL, games.room, substring(
            convert_from(events, 'UTF8') FROM '"pack":("(?:[^"\\]|\\.)*")'
        )::json #>> '{}'
        FROM games JOIN lines ON (lines.room, game, position) = (games.room, number, 0)
        WHERE position('"pack":"'::bytea IN events) > 0
        ON CONFLICT DO NOTHING;
    INSERT INTO material_parts
        SELECT hash, 'pack:' || file, pictures.digest, part.room, part.pack
        FROM material_parts AS part JOIN materials ON hash = material JOIN pictures
            ON pictures.pack = part.pack AND coalesce(pictures.room, part.room) = part.room
        WHERE position(convert_to('pack:' || file, 'UTF8') IN secret) > 0
        ON CONFLICT DO NOTHING;
    UPDATE rooms SET members_only = true
        WHERE code IN (SELECT room FROM pictures UNION SELECT room FROM material_parts)
            OR position('"locked":true'::bytea IN record) > 0
            OR position('"host_leads":true'::bytea IN record) > 0
            OR position('"pack":"'::bytea IN record) > 0;
    """,
    """
    CREATE TABLE shelves (
        id text COLLATE "C" PRIMARY KEY,
        made double precision NOT NULL,
        computer boolean NOT NULL DEFAULT false
    );
    CREATE TABLE shelf_keys (
        hash text COLLATE "C" PRIMARY KEY,
        shelf text COLLATE "C" NOT NULL REFERENCES shelves ON DELETE CASCADE,
        computer boolean NOT NULL DEFAULT false
    );
    CREATE INDEX keys_by_shelf ON shelf_keys (shelf);
    ALTER TABLE rooms ADD shelf text COLLATE "C" REFERENCES shelves ON DELETE SET NULL;
    CREATE INDEX rooms_by_shelf ON rooms (shelf) WHERE shelf IS NOT NULL;
    CREATE TABLE sets (
        id text COLLATE "C" PRIMARY KEY,  -- a server's pack has its name
        name text NOT NULL,
        changed double precision NOT NULL,
        shared boolean NOT NULL DEFAULT false,  -- whether it is a server's pack
        shelf text COLLATE "C" REFERENCES shelves ON DELETE SET NULL,
        room text COLLATE "C" UNIQUE REFERENCES rooms ON DELETE SET NULL,  -- whose uploads it takes
        staged boolean NOT NULL DEFAULT false,  -- whether an import is still filling it
        language text NOT NULL DEFAULT '',
        last_word integer NOT NULL DEFAULT 0,
        waiting bytea,  -- a table's rows whose pictures have not come
        gift text COLLATE "C" UNIQUE
    );
    CREATE INDEX sets_by_shelf ON sets (shelf);
    CREATE TABLE words (
        pack text COLLATE "C" REFERENCES sets ON DELETE CASCADE,
        id integer,
        word text NOT NULL,
        translation text NOT NULL,
        picture text COLLATE "C",
        sure boolean NOT NULL,
        matched boolean NOT NULL,
        PRIMARY KEY (pack, id)
    );

    INSERT INTO sets (id, name, changed, shared)
        SELECT DISTINCT pack, pack, 0, true FROM pictures WHERE room IS NULL;
    INSERT INTO sets (id, name, changed, room)
        SELECT md5(gen_random_uuid()::text), code, changed, code FROM rooms WHERE code IN (
            SELECT room FROM pictures UNION SELECT room FROM material_parts WHERE pack = 'uploaded'
        );
    UPDATE material_parts SET pack = id FROM sets
        WHERE pack = 'uploaded' AND sets.room = material_parts.room;
    CREATE INDEX material_parts_by_pack ON material_parts (pack) WHERE pack IS NOT NULL;
    UPDATE pictures SET pack = id FROM sets WHERE sets.room = pictures.room;
    DROP INDEX pictures_by_digest;
    ALTER TABLE pictures
        DROP room,
        ADD PRIMARY KEY (pack, file),
        ADD FOREIGN KEY (pack) REFERENCES sets ON DELETE CASCADE;

    CREATE TABLE solo_games (
        id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
        shelf text COLLATE "C" NOT NULL REFERENCES shelves ON DELETE CASCADE,
        game text COLLATE "C" NOT NULL,
        day text COLLATE "C",  -- of a daily
        late boolean NOT NULL,
        room text COLLATE "C" REFERENCES rooms ON DELETE SET NULL,
        number integer NOT NULL,
        merit integer,
        result bytea
    );
    CREATE INDEX solo_games_by_shelf ON solo_games (shelf, game, day);
    CREATE INDEX solo_games_by_room ON solo_games (room, number);
    CREATE TABLE seat_shelves (
        room text COLLATE "C" REFERENCES rooms ON DELETE CASCADE,
        token text COLLATE "C",  -- its hash
        chair integer NOT NULL,
        shelf text COLLATE "C" NOT NULL REFERENCES shelves ON DELETE CASCADE,
        PRIMARY KEY (room, token)
    );
    CREATE INDEX seats_by_shelf ON seat_shelves (shelf);
    CREATE TABLE homework (
        id text COLLATE "C" PRIMARY KEY,
        shelf text COLLATE "C" REFERENCES shelves ON DELETE SET NULL,  -- NULL once it is deleted
        pack text COLLATE "C" NOT NULL,  -- the set that it was made from, which may have gone
        game text NOT NULL,
        name text NOT NULL,
        link_key text NOT NULL,
        made double precision NOT NULL,
        due bigint,  -- Unix time
        closed boolean NOT NULL DEFAULT false,
        changed double precision NOT NULL,
        changed_at_age double precision NOT NULL,
        secret bytea NOT NULL
    );
    CREATE INDEX homework_by_shelf ON homework (shelf);
    CREATE TABLE homework_files (
        homework text COLLATE "C" REFERENCES homework ON DELETE CASCADE,
        name text COLLATE "C",
        picture text COLLATE "C",  -- the set's file that it shows, if it is not the catalogue's
        content bytea NOT NULL,
        PRIMARY KEY (homework, name)
    );
    ALTER TABLE homework_files ALTER content SET STORAGE EXTERNAL;
    CREATE INDEX own_homework_files ON homework_files (homework, picture)
        WHERE picture IS NOT NULL;
    CREATE TABLE pupils (
        id text COLLATE "C" PRIMARY KEY,
        homework text COLLATE "C" NOT NULL REFERENCES homework ON DELETE CASCADE,
        name text NOT NULL,
        began double precision NOT NULL,
        finished bigint,  -- Unix time at which they first did
        changed double precision NOT NULL,
        changed_at_age double precision NOT NULL,
        revision bigint NOT NULL DEFAULT 0,
        progress bytea NOT NULL
    ) WITH (fillfactor = 70);  -- every tap rewrites its pupil's row
    CREATE INDEX pupils_by_homework ON pupils (homework, finished);
    CREATE TABLE pupil_tokens (
        hash text COLLATE "C" PRIMARY KEY,
        pupil text COLLATE "C" NOT NULL REFERENCES pupils ON DELETE CASCADE
    );
    CREATE INDEX tokens_by_pupil ON pupil_tokens (pupil);

    CREATE TABLE reports (
        room text COLLATE "C" NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number integer NOT NULL,  -- the game's
        made double precision NOT NULL,
        pack text COLLATE "C",
        name text NOT NULL,  -- the set's, at that time
        finished boolean NOT NULL DEFAULT false,
        pupils integer NOT NULL DEFAULT 0,
        words integer NOT NULL DEFAULT 0,
        asked integer NOT NULL DEFAULT 0,
        knew integer NOT NULL DEFAULT 0,
        PRIMARY KEY (room, number)
    );
    """,
)
FORMAT = len(MIGRATIONS)


def migrate(db: Connection, place: str, upgrade: bool) -> None:
    """Nodes that start together take turns, and the first does it all in one transaction."""
    db.max_silence = MIGRATION_SECONDS
    with db.transaction():
        db.execute("SET LOCAL lock_timeout = 0")
        db.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATING])
        version = _format_of(db, place)
        if 0 < version < FORMAT and not upgrade:
            raise TooOld(place)
        for script in MIGRATIONS[version:]:
            db.execute(script)
            db.execute("UPDATE parlour_format SET version = version + 1")
        # A standby, or a user who may only read, is found out now and not mid-game.
        db.execute("DELETE FROM rooms WHERE false")
    if 0 < version < FORMAT:
        log.info("The database was upgraded from format %d to %d", version, FORMAT)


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
