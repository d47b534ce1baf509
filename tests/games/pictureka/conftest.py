import pytest

from tests.games.pictureka.table import RulesTable


@pytest.fixture
def table():
    """Ada and Bo, at the start of an ordinary game."""
    return RulesTable()
