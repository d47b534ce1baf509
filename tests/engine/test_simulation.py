import pytest

from parlour.engine.refusal import Refusal
from parlour.engine.simulation import MATERIALS, simulate
from parlour.engine.types import Level
from tests.engine.bell import BELL


def results(games, seed):
    return [(m.state, m.at) for m in simulate(BELL, None, [Level.RANDOM] * 2, games, seed)]


def test_one_seed_gives_one_series():
    assert results(10, seed=1) == results(10, seed=1) != results(10, seed=2)


def test_a_longer_series_begins_with_the_shorter_one():
    assert results(10, seed=1)[:2] == results(2, seed=1)


def test_every_game_has_luck_of_its_own():
    assert len(set(results(10, seed=1))) == 10


def test_a_series_reuses_a_few_undrawn_materials():
    secrets = {state[0] for state, _ in results(10, seed=1)}
    assert len(secrets) == MATERIALS
    assert all(secret.endswith(b"False") for secret in secrets)


@pytest.mark.parametrize("players", [1, 4])
def test_the_wrong_number_of_players_is_refused(players):
    with pytest.raises(Refusal, match="Bell is for 2 to 3 players"):
        next(simulate(BELL, None, [Level.HARD] * players, 1, 0))
