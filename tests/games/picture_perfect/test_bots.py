from collections import defaultdict
from dataclasses import replace as altered
from functools import cache
from itertools import pairwise, product
from statistics import fmean

import pytest
from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.engine.simulation import dealt
from parlour.engine.types import Finished, Level, Move, Occasion, Player
from parlour.games.picture_perfect.bots.photographer import FRAMING
from parlour.games.picture_perfect.bots.random_bot import any_answer
from parlour.games.picture_perfect.bots.skills import SKILLS
from parlour.games.picture_perfect.bots.trading import Appraiser
from parlour.games.picture_perfect.cards.steps import singly
from parlour.games.picture_perfect.game import PICTURE_PERFECT
from parlour.games.picture_perfect.model import actions as a
from parlour.games.picture_perfect.model import events as e
from parlour.games.picture_perfect.model.asks import Ask, Choice, Lot, Style, Task
from parlour.games.picture_perfect.model.holdings import Holdings
from parlour.games.picture_perfect.model.state import Arranging, Shooting
from parlour.games.picture_perfect.photo.cutting import cut_kit
from parlour.games.picture_perfect.photo.sight import lost_in
from parlour.games.picture_perfect.pieces.cast import BASE
from parlour.games.picture_perfect.pieces.mat import Mat, Pose
from parlour.games.picture_perfect.pieces.options import Mode, Options
from parlour.games.picture_perfect.pieces.spaces import SPACES
from parlour.games.picture_perfect.pieces.wishes import PHRASES, Envelope
from parlour.games.picture_perfect.rules.trading import choose, divide
from parlour.games.picture_perfect.solver.brief import Effort
from parlour.games.picture_perfect.view import types as v

RANDOM, EASY, NORMAL, HARD = LEVELS = tuple(Level)
HEIST = Options(Mode.PICKPOCKET)
HOLDINGS = Holdings((("ruby", "otto"), ("iris",), ("felix", "teddy")), ("palm",), ((), (), ()))
WELL_READ = Appraiser(["ruby", "iris"])
# With a twentieth of its tries, which makes the tests quick and only understates it.
HASTY = replace(SKILLS[HARD], effort=Effort(drafts=48, seating=300, framing=200, finishing=40))


@pytest.fixture(autouse=True)
def hasty(monkeypatch):
    monkeypatch.setitem(SKILLS, HARD, HASTY)


def begun(options, levels, seed, occasion=None):
    game, players = PICTURE_PERFECT, [Player(level) for level in levels]
    blank = game.unpack(cut_kit())
    return dealt(game, options, players, blank, levels, Chance(seed), occasion)[1]


@cache
def history(options, levels, seed):
    """Each entry, with the match after it."""
    return list(begun(options, levels, seed).play_out(Chance(seed)))


def events(log, kind):
    return [event for entry, _ in log for event in entry.events if isinstance(event, kind)]


def heists(level):
    """The same six deals at every level, from seat 0."""
    return [history(HEIST, (level, EASY), seed) for seed in range(6)]


def mean_of(level, figure):
    return fmean(figure(log[-1][1].state.scored.scores[0]) for log in heists(level))


def test_each_level_clearly_outscores_the_one_below():
    """The gaps are 20 to 30 points, give or take 4 over this many deals."""
    totals = [mean_of(level, lambda score: score.total) for level in LEVELS]
    assert all(stronger > weaker + 8 for weaker, stronger in pairwise(totals)), totals


def test_easy_scores_about_half_of_what_normal_does():
    easy, normal = (mean_of(level, lambda score: score.total) for level in (EASY, NORMAL))
    assert 0.25 < easy / normal < 0.65


def test_the_stronger_bots_steal():
    easy, normal, hard = (
        mean_of(level, lambda score: len(score.robberies)) for level in (EASY, NORMAL, HARD)
    )
    assert easy < normal < hard
    assert normal >= 1
    assert hard >= 2


@pytest.mark.parametrize(("level", "fewest"), [(EASY, 6), (NORMAL, 10), (HARD, 10)])
def test_photos_are_valid_and_well_filled(level, fewest):
    for log in heists(level):
        photo = log[-1][1].state.desks[0].photo
        assert lost_in(photo.sight) == []
        assert len(photo.mat.poses) >= fewest


@pytest.mark.parametrize("level", [EASY, NORMAL])
def test_a_bot_is_seen_to_place_its_thieves_one_at_a_time(level):
    for log in heists(level):
        phases = (match.view(()).phase for _, match in log)
        counts = [p.placed[0] for p in phases if isinstance(p, v.Shooting) and 0 not in p.finished]
        sketch = next(m.state.desks[0].mat for _, m in log if isinstance(m.state.phase, Shooting))
        room = len(SPACES) - len(sketch.poses)
        assert room > 0
        assert list(dict.fromkeys(counts)) == [0, 1, 2, 3][: room + 1]


def test_a_bot_remembers_just_what_it_has_opened():
    for log in heists(HARD):
        opened = {event.envelope for event in events(log, e.Opened) if event.seat == 0}
        assert set(log[-1][1].bots[0].memory.readings) == opened


def test_a_bot_knows_where_its_own_vip_card_went():
    for log, seat in product(heists(HARD), range(2)):
        (guest,) = (slip.envelope for slip in events(log, e.VipSlipped) if slip.seat == seat)
        assert log[-1][1].bots[seat].memory.readings[guest].letter.envelope.vips >= 1


@pytest.mark.parametrize("options", [HEIST, Options(Mode.EVERYONE, stars=True, auctions=True)])
@pytest.mark.parametrize("level", [EASY, HARD])
def test_changing_an_envelope_changes_no_plan_until_the_bot_opens_it(options, level):
    forged = Envelope((PHRASES["face hidden"],) * 3, valuables=True, vips=2)
    log = history(options, (level, EASY, EASY), 1)
    opened = list(dict.fromkeys(o.envelope for o in events(log, e.Opened) if o.seat == 0))
    secrets = [*(guest for guest in log[0][1].state.envelopes if guest not in opened), opened[-1]]
    twin = begun(options, (level, EASY, EASY), 1)
    envelopes = twin.state.envelopes | dict.fromkeys(secrets, forged)
    twin = altered(twin, state=replace(twin.state, envelopes=envelopes))

    def plan(match):
        return match.bots[0].plan(match.view((0,)), match.state.kit, match.at, Chance(0))

    # Until it opens the last of them; and once more, with that one as it really was.
    for entry, match in log:
        twin = twin.after(entry)
        if match.state.desks[0].open == opened[-1]:
            assert twin.bots[0] != match.bots[0]
            real = {opened[-1]: match.state.envelopes[opened[-1]]}
            state = replace(twin.state, envelopes=twin.state.envelopes | real)
            twin = altered(twin, state=state, bots=match.bots)
            opened.append("nobody")
        assert plan(twin) == plan(match)
    assert len(secrets) > 1
    assert opened[-1] == "nobody"


@pytest.mark.parametrize("phase", [Arranging, Shooting])
def test_a_person_who_keeps_moving_puts_no_bot_off(phase):
    log = history(Options(), (EASY, EASY), 0)
    match = next(match for _, match in log if isinstance(match.state.phase, phase))
    still = fidgeting = altered(match, bots={0: match.bots[0]})
    for moves in range(1, 10):
        mat = Mat((Pose("ruby", "A1", moves % 4),), ())
        move = Move(1, a.Arrange(mat), match.at + 50 * moves)
        fidgeting = fidgeting.after(fidgeting.decide(move, Chance(0)))
    assert (fidgeting.next_step, fidgeting.thoughts) == (still.next_step, still.thoughts)
    entry, _ = next(fidgeting.play_out(Chance(0)))
    assert entry == next(still.play_out(Chance(0)))[0]
    assert entry.at <= match.at + max(FRAMING)


def test_a_bot_leaves_time_to_read_the_card_before_its_first_lot_only():
    log = history(Options(Mode.PARTY, auctions=True), (HARD, EASY, EASY), 0)
    waits = defaultdict(list)
    for (_, before), (entry, _) in pairwise(log):
        if isinstance(phase := before.view(()).phase, v.Asking):
            replies = before.state.exchange.replies
            is_first = not any(isinstance(reply, e.HammerFell) for reply in replies)
            waits[phase.task, is_first].append(entry.at - before.state.began)
    for task in (Task.SELL, Task.DIVIDE):
        assert min(waits[task, True]) >= 8000
        assert max(waits[task, False]) <= 2500


@pytest.mark.parametrize(
    ("options", "players"),
    [
        (Options(pace=30), 2),
        (Options(Mode.PICKPOCKET, stars=True, sand=30), 2),
        (Options(Mode.PICKPOCKET, auctions=True), 6),
        (Options(Mode.PARTY, auctions=True), 3),
        (Options(Mode.EVERYONE, stars=True), 4),
        (Options(Mode.EVERYONE), 5),
        (Options(stars_replace=True), 3),
        (Options(Mode.PICKPOCKET, stars_replace=True), 2),
    ],
)
def test_bots_finish_every_kind_of_game_in_good_time(options, players):
    log = history(options, (HARD, *[EASY] * (players - 1)), 0)
    assert isinstance(log[-1][1].status, Finished)
    assert events(log, e.StopCalled) == []
    assert all(photo.mat.poses for photo in events(log, e.Snapped))


@pytest.mark.parametrize(("occasion", "players"), [(Occasion.FIRST, 2), (Occasion.SOLO, 1)])
@pytest.mark.parametrize("level", [EASY, HARD])
def test_bots_play_a_first_game_and_a_puzzle(occasion, players, level):
    match = begun(PICTURE_PERFECT.scenarios[occasion].options, [level] * players, 0, occasion)
    scored = next(
        later.state.scored for _, later in match.play_out(Chance(0)) if later.state.scored
    )
    assert all(score.total > 0 for score in scored.scores)


@pytest.mark.parametrize("task", Task)
def test_every_kind_of_ask_gets_an_answer_that_the_rules_accept(task):
    choices = {
        Task.HOW_MANY: [Choice((), None, number) for number in (1, 2)],
        Task.PARTNER: [Choice((), seat) for seat in (1, 2)],
        Task.FAVOUR: [Choice((), seat) for seat in (1, 2)],
        Task.PAY: singly(["vase-0", "books-0"], 0),
    }.get(task) or singly(["ruby", "otto", "felix"], 0)
    ask = Ask(0, task, tuple(choices), 1, ())
    for answer in (WELL_READ.answer(ask, HOLDINGS, Chance(0)), any_answer(ask, Chance(0))):
        filed = divide(ask, answer.stacks) if task is Task.DIVIDE else choose(ask, answer.picks)
        assert filed.seat == 0


@pytest.mark.parametrize(
    ("task", "better", "worse"),
    [
        (Task.TAKE, Choice(("otto",), 1), Choice(("ruby",), 1)),
        (Task.PEEK, Choice(("otto",), 1), Choice(("ruby",), 1)),
        (Task.GIVE, Choice(("ruby",), 0), Choice(("otto",), 0)),
        (Task.SELL, Choice(("ruby",), 0), Choice(("otto",), 0)),
        (Task.TAKE_STACK, Choice(("otto",), 1), Choice(("ruby", "iris", "vase-1"), 1)),
        (Task.READ_STACK, Choice(("otto",), 1), Choice(("ruby", "iris"), 1)),
        (Task.BANISH_STACK, Choice(("otto",), 1), Choice(("felix", "iris"), 1)),
        (Task.PARTNER, Choice((), 2), Choice((), 1)),
        (Task.PAY, Choice(("books-0",), 0), Choice(("vase-0",), 0)),
        (Task.HOW_MANY, Choice((), None, 2), Choice((), None, 1)),
    ],
)
def test_a_bot_chooses_what_does_it_most_good(task, better, worse):
    for seed in range(6):
        ask = Ask(0, task, Chance(seed).shuffled([better, worse]), 1, ())
        (pick,) = WELL_READ.answer(ask, HOLDINGS, Chance(-seed - 9)).picks
        assert ask.choices[pick] == better


def test_a_bundle_is_divided_into_stacks_that_are_worth_the_same():
    items = ["ruby", "iris", "otto", "felix", "vase-0", "cake-0", "books-0", "album-0"]
    ask = Ask(0, Task.DIVIDE, tuple(singly(items, 0)), 0, ())
    for seed in range(10):
        first, second = WELL_READ.answer(ask, HOLDINGS, Chance(seed)).stacks
        assert sorted(first + second) == sorted(items)
        assert WELL_READ.worth(first) == WELL_READ.worth(second)


def bid(*stacks, style=Style.SEALED, least=1, means=10, appraiser=WELL_READ):
    return appraiser.bid(v.Bidding(Lot(1, style, stacks), (), None, least, 0), means)


def test_a_bid_is_for_the_envelopes_that_are_unread():
    assert bid(("ruby", "iris")) == a.Pass()
    assert bid(("ruby", "otto")) == bid(("otto",)) == a.Bid(2)
    assert bid(("felix", "otto")) == bid(("ruby",), ("felix", "otto")) == a.Bid(4)
    assert bid(("felix", "otto"), means=3) == a.Bid(3)


def test_a_live_bid_is_the_least_that_leads_up_to_the_lots_worth():
    bids = [bid(("felix", "otto"), style=Style.LIVE, least=least) for least in (1, 4, 5)]
    assert bids == [a.Bid(1), a.Bid(4), a.Pass()]


def test_an_envelope_is_not_worth_a_bid_to_a_bot_who_can_fill_the_mat():
    assert bid(("gloria",), appraiser=Appraiser(list(BASE))) == a.Pass()
