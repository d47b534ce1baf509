import dataclasses
from itertools import islice, pairwise
from statistics import mean, median

import pytest
from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.engine.simulation import dealt
from parlour.engine.types import Finished, Level, Player
from parlour.games.pictureka.board.board import Density
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.bots.rival import SIGHTS, Rival
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.view import types as v
from tests.contract.playing import MOST_ENTRIES, blank_state
from tests.games.pictureka.table import RulesTable, blank

RIVALS = EASY, NORMAL, HARD = Level.EASY, Level.NORMAL, Level.HARD


def game_of(levels, seed=0, options=None, players=None, board=None):
    """Each step that is taken, with the match before it and the entry that it made."""
    chance, players = Chance(seed), players or [Player(level) for level in levels]
    _, match = dealt(PICTUREKA, options or Options(), players, board or blank(), levels, chance)
    steps = []
    for entry, after in islice(match.play_out(chance), MOST_ENTRIES):
        steps.append((match, match.next_step, entry))
        match = after
    assert isinstance(match.status, Finished)
    return steps, match


def plan(table, name, bot, seed=0):
    eyes = PICTUREKA.bots.eyes(table.state)
    return bot.plan(table.view(name), eyes, table.now, Chance(seed))


def left_to(table, name, level, seed=0):
    """Hands a seat to a bot."""
    bots = {table.seat(name): Rival(level, table.seat(name))}
    table.match = dataclasses.replace(table.match, bots=bots, bot_seed=seed)
    return table


def opening_bid(table, bot):
    return plan(table, "Ada", bot).action.count


@pytest.mark.parametrize(
    "options", [Options(), Options(teams=True), Options(blue_only=True), Options(hints=False)]
)
def test_on_a_real_board_bots_make_only_offered_moves_and_each_has_an_effect(options):
    board = blank_state(PICTUREKA.id, Density.LIGHT.value)
    steps, _ = game_of([Level.RANDOM, *RIVALS], options=options, board=board)
    for match, step, entry in steps:
        if step.move and isinstance(match.bots[step.move.seat], Rival):
            offers = match.view((step.move.seat,)).offers
            tag = step.move.action.__struct_config__.tag
            assert any(offer.action == tag and offer.after <= step.at for offer in offers)
            assert entry.events


@pytest.mark.parametrize("hints", [True, False])
def test_a_bot_can_keep_a_game_going_from_a_persons_seat(hints):
    players = [Player(device=0), Player(device=0), Player(device=1)]
    _, match = game_of([EASY] * 3, options=Options(hints=hints), players=players)
    assert max(match.status.scores) == 6


def test_a_bot_leaves_rolls_and_bids_to_a_person_on_its_team_but_searches():
    table, bot = RulesTable(4, teams=True, bots=("Cy",)), Rival(HARD, 2)
    assert plan(table, "Cy", bot) is None
    assert plan(table.roll(Colour.RED), "Cy", bot) is None
    assert isinstance(plan(table.bids(Ada=3, Bo=None), "Cy", bot).action, a.Tap)


@pytest.mark.parametrize("level", RIVALS)
def test_a_bot_thinks_for_a_second_or_two_before_it_rolls(table, level):
    assert all(900 <= plan(table, "Ada", Rival(level, 0), seed).at <= 2000 for seed in range(20))


@pytest.mark.parametrize("level", RIVALS)
def test_a_bot_never_taps_faster_than_its_hand_moves_even_after_a_lock_out(level, monkeypatch):
    monkeypatch.setitem(SIGHTS, level, replace(SIGHTS[level], slip=0.9))
    gaps, slips = [], 0
    for seed in range(10):
        table = RulesTable(bots=("Ada",)).roll(Colour.RED).bids(Ada=30)
        began = table.now
        steps = left_to(table, "Ada", level, seed).match.play_out(Chance(0))
        taps = [entry for entry, _ in steps if isinstance(entry.events[0], e.Found | e.Missed)]
        gaps += [later - earlier for earlier, later in pairwise([began, *(t.at for t in taps)])]
        slips += sum(isinstance(tap.events[0], e.Missed) for tap in taps)
    assert min(gaps) >= SIGHTS[level].reach > 500
    assert slips


def test_a_better_bot_finds_a_blue_card_sooner_but_none_at_once(table):
    table.roll(Colour.BLUE)
    easy, normal, hard = (
        [plan(table, "Ada", Rival(level, 0), seed).at - table.now for seed in range(60)]
        for level in RIVALS
    )
    assert median(easy) > median(normal) > median(hard)
    assert min(easy + normal + hard) > 2000


def test_a_bot_follows_a_hint(table):
    table.roll(Colour.BLUE).wait(seconds=50)
    plans = [plan(table, "Ada", Rival(EASY, 0), seed) for seed in range(20)]
    assert {3 * int(each.action.y) + int(each.action.x) for each in plans} == {*table.phase.hinted}
    assert all(each.at > table.now + 1000 for each in plans)


def test_a_bot_is_not_put_off_by_other_players_taps(table):
    before = plan(table.roll(Colour.BLUE), "Ada", Rival(NORMAL, 0))
    assert plan(table.wait(seconds=1).misses("Bo"), "Ada", Rival(NORMAL, 0)) == before


def test_a_better_bot_bids_more(table):
    table.roll(Colour.RED)
    easy, normal, hard = (opening_bid(table, Rival(level, 0)) for level in RIVALS)
    assert 1 <= easy < normal < hard


@pytest.mark.parametrize("level", RIVALS)
def test_a_bot_bids_about_what_it_expects_to_find(table, level):
    bot = Rival(level, 0)
    expected = bot.expected_finds(PICTUREKA.bots.eyes(table.state).pictures)
    assert 0.7 * expected <= opening_bid(table.roll(Colour.RED), bot) <= round(expected)


def test_a_bot_bids_less_with_a_card_to_lose():
    bold, wary = (RulesTable().give("Ada", cards).roll(Colour.RED) for cards in (0, 1))
    assert opening_bid(wary, Rival(HARD, 0)) < opening_bid(bold, Rival(HARD, 0))


@pytest.mark.parametrize(("standing", "answer"), [(2, a.Bid(3)), (25, a.Pass())])
def test_the_last_to_speak_raises_by_one_or_passes(table, standing, answer):
    table.roll(Colour.RED).bids(Ada=standing)
    assert plan(table, "Bo", Rival(HARD, 1)).action == answer


@pytest.mark.parametrize(("finds", "bolder"), [(0, False), (20, True)])
def test_a_bot_learns_from_its_own_red_missions(table, finds, bolder):
    novice = Rival(NORMAL, 0)
    table.roll(Colour.RED).bids(Ada=30)
    veteran = novice.seeing(table.view("Ada"))
    veteran = veteran.seeing(table.finds("Ada", finds).until(v.Verdict).view("Ada"))
    afresh = RulesTable().roll(Colour.RED)
    assert opening_bid(afresh, veteran) != opening_bid(afresh, novice)
    assert (opening_bid(afresh, veteran) > opening_bid(afresh, novice)) is bolder


def test_a_bot_sees_neither_the_decks_nor_a_face_down_card():
    steps, _ = game_of(RIVALS)
    assert any(isinstance(match.view(()).phase, v.Bidding) for match, _, _ in steps)
    for match, step, _ in steps:
        state = match.state
        face_up = isinstance(match.view(()).phase, v.Searching | v.Racing)
        cards = tuple(
            card if face_up and number == state.drawn else replace(card, matches=(), arguable=())
            for number, card in enumerate(state.board.cards)
        )
        decks = {colour: deck[::-1] for colour, deck in state.decks.items()}
        other = replace(state, decks=decks, board=replace(state.board, cards=cards))
        assert PICTUREKA.bots.eyes(other) == PICTUREKA.bots.eyes(state)
        assert dataclasses.replace(match, state=other).next_step == step


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise([Level.RANDOM, *RIVALS])))
def test_each_level_beats_the_one_below(weaker, stronger):
    margins = []
    for seed in range(12):
        levels = [weaker, stronger] if seed % 2 else [stronger, weaker]
        scores = game_of(levels, seed)[1].status.scores
        margins.append(scores[seed % 2] - scores[1 - seed % 2])
    assert mean(margins) > 1
