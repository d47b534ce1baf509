import pytest

from tests.games.pictureka.table import Table


@pytest.fixture
def table():
    """Ada and Bo, at the start of an ordinary game."""
    return Table()
