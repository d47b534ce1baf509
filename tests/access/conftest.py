from tests.harness.hosting import hosted
from tests.harness.postgres import database, postgres
from tests.harness.stores import site

__all__ = ["database", "hosted", "postgres", "site"]
