"""Picture packs in SQLite's dialect."""

from parlour.store.sql_packs import SqlPacks


class SqlitePacks(SqlPacks):
    IN_PACK = "room IS ? AND pack = ?"
    ADD = "INSERT OR REPLACE INTO pictures VALUES (?, ?, ?, ?, ?, ?, ?)"
