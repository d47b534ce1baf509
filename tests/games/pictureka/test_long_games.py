"""However long players tap, each tap costs the same: live, in a restore and in a replay."""

from functools import cache, partial, reduce

import pytest
from msgspec import json, msgpack
from msgspec.structs import replace

from parlour.engine.material import Material
from parlour.engine.types import Level, Move
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model.actions import Tap
from parlour.games.pictureka.model.pace import LONGEST_LOCK_OUT
from parlour.games.pictureka.rules.taps import lock_out
from parlour.rooms.play.play import Play
from parlour.rooms.replays.replay import replay_of
from testkit.games.logs import lines_run, stored_game
from testkit.games.long_games import long_game
from tests.games.pictureka.table import blank
from tests.games.pictureka.toy_board import WRONG, toy_board

SHORT, LONG = 300, 1200
MATERIAL = Material.of(msgpack.encode(toy_board()), {})
every_kind = pytest.mark.parametrize(
    "kind", ["race", "buzzes", "searching along", "everyone searches"]
)


@cache
def played(kind):
    return long_game(blank(), kind, LONG)


def stored(kind, length):
    players, entries = played(kind)
    with_a_bot = [replace(players[0], bot=Level.EASY), *players[1:]]
    return stored_game(PICTUREKA, MATERIAL, with_a_bot, [*entries[: length - 1], entries[-1]])


def state_after(kind, length):
    events = (event for entry in played(kind)[1][:length] for event in entry.events)
    return reduce(PICTUREKA.evolve, events, blank())


@every_kind
def test_each_log_is_of_one_card(kind):
    state = state_after(kind, LONG - 1)
    assert state.turn == 1
    assert (state.card.colour is Colour.BLUE) == (kind in ("race", "buzzes"))


@every_kind
def test_a_replay_is_linear_in_work_and_size_and_has_few_steps(kind):
    short, long = (partial(replay_of, 1, stored(kind, length)) for length in (SHORT, LONG))
    assert lines_run(long) < 1.1 * LONG / SHORT * lines_run(short)
    assert len(long()) < LONG / SHORT * len(short())
    assert len(json.decode(long())["steps"]) < 120


@pytest.mark.parametrize("kind", ["race", "buzzes"])
def test_restoring_a_game_with_a_bot_is_linear(kind):
    short, long = (partial(Play.restored, 1, stored(kind, length)) for length in (150, 450))
    assert lines_run(long) < 1.15 * 3 * lines_run(short)


@every_kind
def test_more_of_the_same_wrong_taps_add_nothing_to_the_state_a_move_or_a_view(kind):
    misses = [
        event
        for entry in played(kind)[1]
        for event in entry.events
        if isinstance(event, e.Missed | e.MissedAlong)
    ]
    once = reduce(PICTUREKA.evolve, misses, state_after(kind, LONG - 1))
    often = reduce(PICTUREKA.evolve, misses * 4, once)
    tap = Tap(*once.face_up.point(next(once.face_up.spots((WRONG,)))))
    seat = once.sides[once.roller][0]

    def play(state):
        for each in range(len(state.players)):
            PICTUREKA.view(state, (each,))
        if kind != "buzzes":
            PICTUREKA.decide(state, Move(seat, tap, 10**9), None)

    play(replace(once))  # the first tap on a face reads its label map
    assert lines_run(partial(play, replace(often))) == lines_run(partial(play, replace(once)))
    assert len(repr(often.phase)) < 1.01 * len(repr(once.phase))


def test_a_lock_out_after_any_number_of_misses_is_no_harder_to_work_out():
    assert lock_out(toy_board().cards[0], 10**18) == LONGEST_LOCK_OUT
