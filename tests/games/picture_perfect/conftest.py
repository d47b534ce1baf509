import pytest

from tests.games.picture_perfect.table import RulesTable


@pytest.fixture
def table():
    """Ada, Bo and Cy, in round one of the classic game."""
    return RulesTable().hold(Ada="ruby iris", Bo="otto felix", Cy="amber poppy")
