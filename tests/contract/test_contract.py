"""What every game in the registry must do. Nothing here knows any one game."""

import os
import pickle
import subprocess
import sys
from collections import defaultdict
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import reduce
from itertools import islice, product
from pathlib import Path
from typing import get_args

import pytest
from msgspec import ValidationError, convert, inspect, json

from parlour.engine.chance import Chance
from parlour.engine.refusal import Refusal
from parlour.engine.types import HOST, Finished, Move, Waiting
from tests.contract.adapter import adapter_for
from tests.contract.playing import (
    GAMES,
    MOST_ENTRIES,
    REPLAYED,
    allows,
    digest,
    played,
    presets,
    seated,
)

ROOT = Path(__file__).parents[2]
SAMPLES = 2  # of the moments after each kind of entry in a game, for the slower checks


@pytest.fixture(params=GAMES)
def game(request):
    return GAMES[request.param]


@pytest.fixture
def adapter(game):
    return adapter_for(game.id)


def every_moment(game):
    for sitting, history in played(game.id):
        for _, match in history:
            yield sitting, match


def some_moments(game):
    """A few after each kind of entry, so that rare phases are tried as well as common ones."""
    for sitting, history in played(game.id):
        by_kind, chance = defaultdict(list), Chance(sitting.seed)
        for entry, match in history:
            by_kind[tuple(map(type, entry.events))].append(match)
        for matches in by_kind.values():
            for match in chance.shuffled(matches)[:SAMPLES]:
                yield sitting, match


def round_trip(value, kind):
    return json.decode(json.encode(value), type=kind)


def test_the_game_has_an_adapter_that_knows_every_action(game, adapter):
    assert {type(each) for each in adapter.actions(Chance(0))} == set(get_args(game.action_type))


def test_it_is_played_at_every_size_of_table_and_with_every_set_of_options(game, adapter):
    sittings = [sitting for sitting, _ in played(game.id)]
    assert {len(sitting.players) for sitting in sittings if not sitting.occasion} == set(
        adapter.sizes or game.seats
    )
    assert all(any(s.options == options for s in sittings) for options in adapter.options)


def test_every_preset_and_way_to_play_and_scenario_is_played(game, adapter):
    sittings = [sitting for sitting, _ in played(game.id)]
    assert {*presets(game.id), *adapter.ways} <= {sitting.options for sitting in sittings}
    assert {sitting.occasion for sitting in sittings} == {None, *game.scenarios}


def test_a_preset_that_has_just_been_chosen_is_shown_as_chosen(game):
    assert list(map(game.presets.nearest, presets(game.id))) == list(game.presets.changes)


def test_options_meant_for_every_table_are_played_at_each_that_allows_them(game, adapter):
    tables = {(sitting.options, len(sitting.players)) for sitting, _ in played(game.id)}
    for options, count in product(adapter.at_every_table, game.seats):
        assert ((options, count) in tables) == allows(game, options, seated(count, False))


def test_a_shared_device_is_refused_only_if_the_adapter_says_so(game, adapter):
    assert allows(game, adapter.options[0], seated(3, True)) == adapter.shared_devices


def test_the_play_reaches_every_corner(game, adapter):
    states = [match.state for _, match in every_moment(game)]
    assert [corner.__name__ for corner in adapter.corners if not any(map(corner, states))] == []


def test_the_invariants_hold_at_every_step(game, adapter):
    for sitting, history in played(game.id):
        dealt = history[0][1].state
        for (entry, match), invariant in product(history, adapter.invariants):
            assert invariant(dealt, match.state), (invariant.__name__, sitting, entry)


def test_the_play_reaches_every_event(game, adapter):
    entries = (entry for _, history in played(game.id) for entry, _ in history)
    expected = set(get_args(game.event_type)) - set(adapter.erasure_events)
    assert {type(e) for entry in entries for e in entry.events} == expected


def test_games_end_with_a_winner_and_a_score_for_each_seat(game, adapter):
    for sitting, history in played(game.id):
        result = history[-1][1].status
        seats = range(len(sitting.players) + bool(sitting.latecomer))
        assert isinstance(result, Finished), sitting
        assert bool(result.winners) != adapter.all_lost(history[-1][1].state), sitting
        assert set(result.winners) <= set(seats)
        assert len(result.scores) == len(seats)


def test_an_unfinished_game_waits_for_a_player_or_for_a_deadline_that_is_not_past(game):
    for _, match in every_moment(game):
        if isinstance(status := match.status, Waiting):
            assert status.seats if status.deadline is None else status.deadline >= match.at


def test_stored_events_replay_to_the_same_state(game):
    for sitting, history in played(game.id):
        state = sitting.blank
        for entry, match in history:
            state = reduce(
                game.evolve, round_trip(entry.events, tuple[game.event_type, ...]), state
            )
            assert state == match.state


def test_one_seed_gives_one_log_and_another_seed_another(game):
    sitting, history = played(game.id)[0]
    assert digest(sitting.play()) == digest(history)
    assert digest(replace(sitting, seed="another").play()) != digest(history)


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_log_is_the_same_in_another_process(game, hash_seed):
    printed = subprocess.check_output(
        [sys.executable, "-m", "tests.contract.playing", game.id],
        cwd=ROOT,
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        text=True,
    )
    assert printed.split() == [digest(history) for _, history in played(game.id)[REPLAYED]]


def test_any_move_is_taken_or_refused_with_a_reason_and_changes_nothing_itself(game, adapter):
    chance, refusals = Chance(0), []
    for sitting, match in some_moments(game):
        before = pickle.dumps(match.state)
        for seat in (HOST, *chance.shuffled(range(len(sitting.players)))[:3]):
            for action in adapter.actions(chance):
                try:
                    events = game.decide(match.state, Move(seat, action, match.at), chance)
                except Refusal as refusal:
                    refusals.append(refusal)
                else:
                    game.view(reduce(game.evolve, events, match.state), (seat,))
        assert pickle.loads(before) == match.state
    assert refusals
    assert all(refusal.code.isidentifier() and refusal.reason.endswith(".") for refusal in refusals)


def test_what_a_view_offers_is_accepted_as_it_comes_over_the_wire(game, adapter):
    chance, accepted = Chance(0), set()
    for sitting, match in some_moments(game):
        for viewer in sitting.viewers:
            for move in adapter.offered(match.view(viewer), match.at, chance):
                assert move.seat in viewer
                action = round_trip(move.action, game.action_type)
                game.decide(match.state, Move(move.seat, action, move.now), chance)
                accepted.add(type(action))
    assert accepted == set(get_args(game.action_type))


def test_whoever_is_waited_for_is_offered_something(game, adapter):
    for _, match in some_moments(game):
        for seat in match.status.seats if isinstance(match.status, Waiting) else ():
            assert list(adapter.offered(match.view((seat,)), match.at, Chance(0)))


def test_changing_a_secret_changes_no_view_that_must_not_know_it(game, adapter):
    chance, tried = Chance(0), set()
    for sitting, match in some_moments(game):
        views = {viewer: match.view(viewer) for viewer in sitting.viewers}
        for secret in adapter.secrets:
            other, hidden_from = secret(match.state, chance) or (match.state, None)
            if other == match.state:
                continue
            for viewer in filter(hidden_from, views):
                assert game.view(other, viewer) == views[viewer], secret.__name__
                tried.add(secret)
    assert tried == set(adapter.secrets)


def test_views_survive_a_round_trip(game):
    for sitting, match in some_moments(game):
        for view in map(match.view, sitting.viewers):
            assert round_trip(view, game.view_type) == view


def test_a_view_does_not_depend_on_who_has_looked_before(game):
    for sitting, match in some_moments(game):
        for viewer in sitting.viewers:
            untouched = copy(match.state)
            assert not getattr(untouched, "__dict__", None)
            assert json.encode(match.view(viewer)) == json.encode(game.view(untouched, viewer))


def test_what_is_the_same_for_every_viewer_is_built_once(game):
    private, rebuilt = set(), set()
    for sitting, match in some_moments(game):
        first, *others = map(match.view, sitting.viewers)
        for name, other in product(first.__struct_fields__, others):
            if getattr(first, name) is not getattr(other, name):
                rebuilt.add(name)
            if getattr(first, name) != getattr(other, name):
                private.add(name)
    assert rebuilt == private


def places_in(kind, place=()):
    """Every type within this one, with the struct and field that it is the type of, if any."""
    yield kind, place
    for field in getattr(kind, "fields", ()):
        yield from places_in(field.type, (kind.cls, field.encode_name))
    parts = [
        getattr(kind, name) for name in ("type", "item_type", "value_type") if hasattr(kind, name)
    ]
    for part in (*parts, *getattr(kind, "types", ()), *getattr(kind, "item_types", ())):
        yield from places_in(part)


def test_no_part_of_a_view_is_a_bool_at_one_time_and_the_equal_number_at_another(game):
    """Patches come from comparing views with ==, to which 0 is False and 1 is True."""
    numbers = inspect.IntType | inspect.FloatType | inspect.LiteralType | inspect.EnumType
    for kind, place in places_in(inspect.type_info(game.view_type)):
        assert not isinstance(kind, inspect.AnyType), place
        choices = getattr(kind, "types", ())
        if inspect.BoolType() in choices and any(isinstance(each, numbers) for each in choices):
            struct, field = place
            assert struct is game.options_type, place
            for number in (0, 1):
                with suppress(ValidationError):
                    assert type(getattr(convert({field: number}, struct), field)) is bool, place


def test_a_replay_has_a_last_step_and_its_chapters_never_go_back(game):
    for sitting, history in played(game.id):
        moments = [game.history.moment(match.state, entry.events) for entry, match in history]
        chapters = [moment.chapter for moment in moments if moment]
        assert moments[-1], sitting
        assert chapters == sorted(chapters)
        assert any(json.encode(moment.secrets) != b"null" for moment in moments if moment)


def test_a_game_ends_when_stand_ins_take_over_from_all_but_one_player(game):
    for sitting, history in played(game.id):
        chance = Chance(sitting.seed)
        _, match = history[chance.between(0, len(history) - 2)]
        absent = dict.fromkeys(range(1, len(sitting.players)), match.at)
        match = replace(match, bots={0: match.bots[0]}, stand_ins=absent)
        *_, (_, last) = islice(match.play_out(chance), MOST_ENTRIES)
        assert isinstance(last.status, Finished), sitting
