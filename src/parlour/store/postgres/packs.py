"""Picture packs in PostgreSQL's dialect."""

from parlour.store.sql_packs import SqlPacks


class PostgresPacks(SqlPacks):
    IN_PACK = "coalesce(room, '') = coalesce(?, '') AND pack = ?"
    ADD = """
        INSERT INTO pictures VALUES (?, ?, ?, ?, ?, ?, ?)
        ON CONFLICT (coalesce(room, ''), pack, file) DO UPDATE SET (name, categories, digest, image)
            = (excluded.name, excluded.categories, excluded.digest, excluded.image)
    """
