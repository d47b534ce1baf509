"""A released migration is never edited: each still makes the tables that its release made.
If this fails, undo the edit and add a migration.
"""

import re
import sqlite3
from contextlib import closing

import pytest

from parlour.store.postgres import formats as postgres_formats
from parlour.store.sqlite import formats as sqlite_formats
from testkit.postgres import sql

POSTGRES_SCHEMA = """
    WITH here AS (SELECT * FROM pg_class WHERE relnamespace = current_schema()::regnamespace)
    SELECT concat_ws(' ', relname, relkind, relpersistence, reloptions, pg_get_indexdef(oid))
        FROM here
    UNION SELECT concat_ws(' ', relname, attname, format_type(atttypid, atttypmod), attnotnull,
            attcollation::regcollation, attstorage, attidentity, pg_get_expr(adbin, adrelid),
            rank() OVER (PARTITION BY relname ORDER BY attnum))
        FROM here JOIN pg_attribute ON attrelid = here.oid
        LEFT JOIN pg_attrdef ON (adrelid, adnum) = (attrelid, attnum)
        WHERE relkind = 'r' AND attnum > 0 AND NOT attisdropped
    UNION SELECT concat_ws(' ', relname, pg_get_constraintdef(pg_constraint.oid))
        FROM here JOIN pg_constraint ON conrelid = here.oid
    UNION SELECT pg_get_triggerdef(pg_trigger.oid)
        FROM here JOIN pg_trigger ON tgrelid = here.oid WHERE NOT tgisinternal
"""


def without_comments(rows):
    return {" ".join(re.sub(r"--.*", "", statement).split()) for (statement,) in rows}


def postgres_schema(url):
    ((schema,),) = sql(url, "SELECT current_schema()")
    return {line.replace(f"{schema}.", "") for (line,) in sql(url, POSTGRES_SCHEMA)}


@pytest.mark.parametrize("old", ["format-2", "format-3", "format-5"], indirect=True)
def test_sqlite(old):
    ((version,),) = old.rows("PRAGMA user_version")
    schema = "SELECT sql FROM sqlite_master WHERE sql IS NOT NULL"
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(";".join(sqlite_formats.MIGRATIONS[:version]))
        assert without_comments(db.execute(schema)) == without_comments(old.rows(schema))


@pytest.mark.parametrize("old", ["postgres-1", "postgres-3"], indirect=True)
def test_postgres(old, postgres):
    ((version,),) = old.rows("SELECT version FROM parlour_format")
    sql(fresh := postgres.new_schema(), ";".join(postgres_formats.MIGRATIONS[:version]))
    assert postgres_schema(fresh) == postgres_schema(old.place)
