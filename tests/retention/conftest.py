from testkit.hosting import hosted
from testkit.postgres import database, postgres
from testkit.stores import site

__all__ = ["database", "hosted", "postgres", "site"]
