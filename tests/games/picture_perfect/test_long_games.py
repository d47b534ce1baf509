"""However long players arrange, each touch costs the same."""

from dataclasses import replace
from functools import partial

import pytest
from msgspec import json

from parlour.engine.match import Entry
from parlour.engine.material import Material
from parlour.engine.types import HOST, Level, Move, Player
from parlour.games.picture_perfect.game import PICTURE_PERFECT
from parlour.games.picture_perfect.model import events as e
from parlour.games.picture_perfect.model.actions import End
from parlour.games.picture_perfect.model.state import State
from parlour.games.registry import GAMES
from parlour.rooms.play.play import Play
from parlour.rooms.replays.replay import replay_of
from testkit.games.logs import lines_run, stored_game
from tests.games.picture_perfect.table import RulesTable, mat
from tests.games.picture_perfect.toy_kit import toy_kit


@pytest.fixture(autouse=True)
def with_the_toy_kit(monkeypatch):
    game = replace(PICTURE_PERFECT, unpack=lambda material: State(toy_kit()))
    monkeypatch.setitem(GAMES, game.id, game)


def arranged(touches):
    table = RulesTable()
    guest = next(iter(table.state.envelopes))
    mats = [mat(**{guest: space}) for space in ("A1", "B1", "C1")]
    touched = [Entry(at, (e.Arranged(at % 2, mats[at % 3]),)) for at in range(touches)]
    end = table.match.decide(Move(HOST, End(), touches), table.chance)
    players = [Player(), Player(), Player(bot=Level.EASY)]
    return stored_game(PICTURE_PERFECT, Material.of(b"", {}), players, [table.deal, *touched, end])


@pytest.mark.parametrize("read", [replay_of, Play.restored])
def test_reading_a_log_is_linear(read):
    short, long = (lines_run(partial(read, 1, arranged(touches))) for touches in (100, 400))
    assert long < 4 * short


def test_a_touch_is_no_step_of_a_replay():
    assert len(json.decode(replay_of(1, arranged(100)))["steps"]) == 1
