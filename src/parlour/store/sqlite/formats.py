"""The stored format and its versions. A new version is one more script; none is ever edited."""

import sqlite3

from parlour.store.store import Damaged, TooNew

APPLICATION_ID = int.from_bytes(b"Prlr")

MIGRATIONS = (
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        record BLOB NOT NULL,
        changed REAL NOT NULL  -- Unix time of the last change to the room or its game
    );
    CREATE TABLE materials (hash TEXT PRIMARY KEY, secret BLOB NOT NULL);
    CREATE TABLE files (
        material TEXT NOT NULL REFERENCES materials ON DELETE CASCADE,
        name TEXT NOT NULL,
        content BLOB NOT NULL,
        PRIMARY KEY (material, name)
    );
    CREATE TABLE games (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        header BLOB NOT NULL,
        material TEXT NOT NULL REFERENCES materials,
        PRIMARY KEY (room, number)
    );
    CREATE TABLE lines (
        room TEXT NOT NULL,
        game INTEGER NOT NULL,
        position INTEGER NOT NULL,
        at INTEGER NOT NULL,
        events BLOB NOT NULL,
        PRIMARY KEY (room, game, position),
        FOREIGN KEY (room, game) REFERENCES games ON DELETE CASCADE
    ) WITHOUT ROWID;
    CREATE TABLE receipts (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        person INTEGER NOT NULL,
        action TEXT NOT NULL,
        PRIMARY KEY (room, person, action)
    ) WITHOUT ROWID;
    """,
    """
    CREATE TABLE pictures (
        room TEXT REFERENCES rooms ON DELETE CASCADE,  -- NULL in a pack for every room
        pack TEXT NOT NULL,
        file TEXT NOT NULL,
        name TEXT NOT NULL,
        categories BLOB NOT NULL,
        digest TEXT NOT NULL,
        image BLOB NOT NULL,
        UNIQUE (room, pack, file)
    );
    CREATE UNIQUE INDEX shared_pictures ON pictures (pack, file) WHERE room IS NULL;
    """,
    """
    ALTER TABLE rooms ADD COLUMN revision INTEGER NOT NULL DEFAULT 1;  -- counts its changes
    ALTER TABLE materials ADD COLUMN recipe TEXT;  -- NULL if no other room may borrow it
    CREATE INDEX spare_materials ON materials (recipe, hash) WHERE recipe IS NOT NULL;
    CREATE INDEX games_by_material ON games (material);
    """,
    """
    CREATE TABLE calendar (age REAL NOT NULL, seen REAL NOT NULL);  -- seconds, and Unix time
    INSERT INTO calendar VALUES (0, 0);
    ALTER TABLE rooms ADD COLUMN changed_at_age REAL NOT NULL DEFAULT 0;
    ALTER TABLE rooms ADD COLUMN taken_over REAL NOT NULL DEFAULT 0;  -- only nodes set it
    ALTER TABLE rooms ADD COLUMN members_only INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE rooms ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX deleted_rooms ON rooms (code) WHERE deleted;
    ALTER TABLE receipts ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX pictures_by_digest ON pictures (digest);
    CREATE TABLE links (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        issuer TEXT NOT NULL,
        owner INTEGER NOT NULL,
        hash TEXT NOT NULL,
        PRIMARY KEY (room, issuer, owner)
    );
    CREATE TABLE plans (
        material TEXT PRIMARY KEY REFERENCES materials ON DELETE CASCADE,
        plan BLOB NOT NULL
    );
    CREATE TABLE cached_files (
        material TEXT NOT NULL REFERENCES materials ON DELETE CASCADE,
        name TEXT NOT NULL,
        painted REAL NOT NULL,
        content BLOB NOT NULL,
        PRIMARY KEY (material, name)
    );
    CREATE TABLE parts (digest TEXT PRIMARY KEY, content BLOB NOT NULL);
    CREATE TABLE material_parts (
        material TEXT NOT NULL REFERENCES materials ON DELETE CASCADE,
        name TEXT NOT NULL,
        digest TEXT,
        room TEXT,  -- for a pack's picture: the room that was dealt it, and the pack
        pack TEXT,
        PRIMARY KEY (material, name)
    );
    CREATE INDEX material_parts_by_digest ON material_parts (digest);
    CREATE INDEX material_parts_by_room ON material_parts (room);

    -- An older board has no parts. It gets a row with no digest, for whatever it holds of its
    -- pack, and a row for each picture that is still in that pack.
    INSERT OR IGNORE INTO material_parts
        SELECT material, 'pack:', NULL, games.room, json_extract(dealt, '$[0].options.pack')
        FROM games JOIN (
            SELECT room, game, CAST(events AS TEXT) AS dealt FROM lines WHERE position = 0
        ) AS first ON (first.room, game) = (games.room, number)
        WHERE CASE WHEN json_valid(dealt) THEN json_type(dealt, '$[0].options.pack') = 'text' END;
    INSERT OR IGNORE INTO material_parts
        SELECT hash, 'pack:' || file, pictures.digest, part.room, part.pack
        FROM material_parts AS part JOIN materials ON hash = material JOIN pictures
            ON pictures.pack = part.pack AND coalesce(pictures.room, part.room) = part.room
        WHERE instr(secret, CAST('pack:' || file AS BLOB));
    UPDATE rooms SET members_only = 1
        WHERE code IN (SELECT room FROM pictures UNION SELECT room FROM material_parts)
            OR instr(CAST(record AS TEXT), '"locked":true')
            OR instr(CAST(record AS TEXT), '"host_leads":true')
            OR instr(CAST(record AS TEXT), '"pack":"');
    """,
    """
    CREATE TABLE shelves (
        id TEXT PRIMARY KEY,
        made REAL NOT NULL,
        computer INTEGER NOT NULL DEFAULT 0  -- whether it is the one that `parlour app` opens
    );
    CREATE TABLE shelf_keys (
        hash TEXT PRIMARY KEY,
        shelf TEXT NOT NULL REFERENCES shelves ON DELETE CASCADE,
        computer INTEGER NOT NULL DEFAULT 0  -- whether it is the computer's owner's
    );
    CREATE INDEX keys_by_shelf ON shelf_keys (shelf);
    ALTER TABLE rooms ADD COLUMN shelf TEXT REFERENCES shelves ON DELETE SET NULL;
    CREATE INDEX rooms_by_shelf ON rooms (shelf) WHERE shelf IS NOT NULL;
    CREATE TABLE sets (
        id TEXT PRIMARY KEY,  -- a server's pack has its name
        name TEXT NOT NULL,
        changed REAL NOT NULL,
        shared INTEGER NOT NULL DEFAULT 0,  -- whether it is a server's pack
        shelf TEXT REFERENCES shelves ON DELETE SET NULL,
        room TEXT UNIQUE REFERENCES rooms ON DELETE SET NULL,  -- whose uploads it takes
        staged INTEGER NOT NULL DEFAULT 0,  -- whether an import is still filling it
        language TEXT NOT NULL DEFAULT '',
        last_word INTEGER NOT NULL DEFAULT 0,
        waiting BLOB,  -- a table's rows whose pictures have not come
        gift TEXT UNIQUE
    );
    CREATE INDEX sets_by_shelf ON sets (shelf);
    CREATE TABLE words (
        pack TEXT NOT NULL REFERENCES sets ON DELETE CASCADE,
        id INTEGER NOT NULL,
        word TEXT NOT NULL,
        translation TEXT NOT NULL,
        picture TEXT,
        sure INTEGER NOT NULL,
        matched INTEGER NOT NULL,
        PRIMARY KEY (pack, id)
    );

    INSERT INTO sets (id, name, changed, shared)
        SELECT DISTINCT pack, pack, 0, 1 FROM pictures WHERE room IS NULL;
    INSERT INTO sets (id, name, changed, room)
        SELECT lower(hex(randomblob(16))), code, changed, code FROM rooms WHERE code IN (
            SELECT room FROM pictures UNION SELECT room FROM material_parts WHERE pack = 'uploaded'
        );
    UPDATE material_parts SET pack = (SELECT id FROM sets WHERE room = material_parts.room)
        WHERE pack = 'uploaded' AND room IN (SELECT room FROM sets);
    CREATE INDEX material_parts_by_pack ON material_parts (pack) WHERE pack IS NOT NULL;
    ALTER TABLE pictures RENAME TO room_pictures;
    CREATE TABLE pictures (
        pack TEXT NOT NULL REFERENCES sets ON DELETE CASCADE,
        file TEXT NOT NULL,
        name TEXT NOT NULL,
        categories BLOB NOT NULL,
        digest TEXT NOT NULL,
        image BLOB NOT NULL,
        PRIMARY KEY (pack, file)
    );
    INSERT INTO pictures
        SELECT coalesce(sets.id, pack), file, old.name, categories, digest, image
        FROM room_pictures AS old LEFT JOIN sets USING (room);
    DROP TABLE room_pictures;

    CREATE TABLE solo_games (
        id INTEGER PRIMARY KEY,
        shelf TEXT NOT NULL REFERENCES shelves ON DELETE CASCADE,
        game TEXT NOT NULL,
        day TEXT,  -- of a daily
        late INTEGER NOT NULL,
        room TEXT REFERENCES rooms ON DELETE SET NULL,
        number INTEGER NOT NULL,
        merit INTEGER,
        result BLOB
    );
    CREATE INDEX solo_games_by_shelf ON solo_games (shelf, game, day);
    CREATE INDEX solo_games_by_room ON solo_games (room, number);
    CREATE TABLE seat_shelves (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        token TEXT NOT NULL,  -- its hash
        chair INTEGER NOT NULL,
        shelf TEXT NOT NULL REFERENCES shelves ON DELETE CASCADE,
        PRIMARY KEY (room, token)
    );
    CREATE INDEX seats_by_shelf ON seat_shelves (shelf);
    CREATE TABLE homework (
        id TEXT PRIMARY KEY,
        shelf TEXT REFERENCES shelves ON DELETE SET NULL,  -- NULL once it has been deleted
        pack TEXT NOT NULL,  -- the set that it was made from, which may have gone
        game TEXT NOT NULL,
        name TEXT NOT NULL,
        link_key TEXT NOT NULL,
        made REAL NOT NULL,
        due INTEGER,  -- Unix time
        closed INTEGER NOT NULL DEFAULT 0,
        changed REAL NOT NULL,
        changed_at_age REAL NOT NULL,
        secret BLOB NOT NULL
    );
    CREATE INDEX homework_by_shelf ON homework (shelf);
    CREATE TABLE homework_files (
        homework TEXT NOT NULL REFERENCES homework ON DELETE CASCADE,
        name TEXT NOT NULL,
        picture TEXT,  -- the set's file that it shows, if it is not the catalogue's
        content BLOB NOT NULL,
        PRIMARY KEY (homework, name)
    );
    CREATE INDEX own_homework_files ON homework_files (homework, picture)
        WHERE picture IS NOT NULL;
    CREATE TABLE pupils (
        id TEXT PRIMARY KEY,
        homework TEXT NOT NULL REFERENCES homework ON DELETE CASCADE,
        name TEXT NOT NULL,
        began REAL NOT NULL,
        finished INTEGER,  -- Unix time at which they first did
        changed REAL NOT NULL,
        changed_at_age REAL NOT NULL,
        revision INTEGER NOT NULL DEFAULT 0,
        progress BLOB NOT NULL
    );
    CREATE INDEX pupils_by_homework ON pupils (homework, finished);
    CREATE TABLE pupil_tokens (
        hash TEXT PRIMARY KEY,
        pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE
    );
    CREATE INDEX tokens_by_pupil ON pupil_tokens (pupil);

    CREATE TABLE reports (
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,  -- the game's
        made REAL NOT NULL,
        pack TEXT,
        name TEXT NOT NULL,  -- the set's, at that time
        finished INTEGER NOT NULL DEFAULT 0,
        pupils INTEGER NOT NULL DEFAULT 0,
        words INTEGER NOT NULL DEFAULT 0,
        asked INTEGER NOT NULL DEFAULT 0,
        knew INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (room, number)
    );

    -- For undoing a restore.
    CREATE TABLE set_aside (name TEXT PRIMARY KEY, digest TEXT NOT NULL);
    """,
)
FORMAT = len(MIGRATIONS)


def format_of(db: sqlite3.Connection, name: str) -> int:
    """Reads only, so that a file that is not ours to change is left as it was."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not ours and (version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise Damaged(f"{name} is not Parlour's: move it, or choose another folder with --data.")
    if version > FORMAT:
        raise TooNew(
            f"{name} is from a newer Parlour (format {version}; this one reads up to {FORMAT}): "
            "upgrade Parlour, or choose another folder with --data."
        )
    return version


def migrate(db: sqlite3.Connection, version: int) -> None:
    for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
        db.executescript(
            f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {APPLICATION_ID}; "
            f"PRAGMA user_version = {number}; COMMIT;"
        )
