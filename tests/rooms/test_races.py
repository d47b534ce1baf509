"""Races are decided by reaction, not by network."""

import pytest

from parlour.engine.types import LAG_CAP
from parlour.rooms.play.races import credited_lag


@pytest.mark.parametrize(
    ("reaction", "round_trip", "credited"),
    [
        pytest.param(1800, 200, 200, id="an honest claim"),
        pytest.param(0, 200, 250, id="no more than the round trip and 50 ms"),
        pytest.param(0, 5000, 400, id="no more than the cap"),
        pytest.param(9000, 200, 0, id="never slower than the server saw"),
        pytest.param(None, 200, 0, id="no claim"),
    ],
)
def test_a_claimed_reaction_is_clamped(reaction, round_trip, credited):
    assert credited_lag(2000, reaction, round_trip) == credited


def race_with_bo_on_a_slow_link(party, round_trip):
    ada, bo = party.join("Ada"), party.join("Bo")
    ping = bo.next("ping")
    party.site.advance(round_trip)
    bo.send({"type": "pong", "id": ping["id"]})
    bo.look()
    ada.does("set_options", options={"blue_only": True})
    ada.does("start")
    party.play_until("racing")
    return ada, bo


def winner_and_reaction(party):
    party.site.advance(LAG_CAP)
    verdict = party.players[0].phase
    return verdict["winner"], verdict["reaction"]


def test_the_quicker_reaction_wins_although_it_arrives_second(party, site):
    ada, bo = race_with_bo_on_a_slow_link(party, 300)
    site.advance(2000)
    ada.does("tap", reaction=2000, **party.target)
    site.advance(200)
    bo.does("tap", reaction=1900, **party.target)
    assert winner_and_reaction(party) == (1, 1900)


def test_a_forged_reaction_gains_no_more_than_the_cap(party, site):
    _, bo = race_with_bo_on_a_slow_link(party, 3000)
    site.advance(2000)
    bo.does("tap", reaction=0, **party.target)
    assert winner_and_reaction(party) == (1, 1600)


def test_a_forged_reaction_on_a_fast_link_does_not_win(party, site):
    ada, bo = party.race()
    site.advance(2000)
    ada.does("tap", reaction=2000, **party.target)
    site.advance(51)
    bo.does("tap", reaction=0, **party.target)
    assert winner_and_reaction(party) == (0, 2000)


def test_two_taps_in_one_millisecond_are_both_judged(party, site):
    ada, bo = party.race()
    site.advance(2000)
    target = party.target
    taps = ada.post("tap", reaction=1990, **target), bo.post("tap", reaction=1980, **target)
    assert (ada.answer(taps[0]), bo.answer(taps[1])) == ("done", "done")
    assert winner_and_reaction(party) == (1, 1980)
