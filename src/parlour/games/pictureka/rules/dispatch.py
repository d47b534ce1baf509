"""Hands each move, and each deadline, to the rule that deals with it."""

from functools import reduce

from parlour.engine.chance import Chance
from parlour.engine.refusal import Refusal
from parlour.engine.types import Finished, Millis, Move, Player, Seat, Status, Waiting
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.model import state as s
from parlour.games.pictureka.model.events import Ending, Event, GameEnded, SketchingEnded, ThrownOut
from parlour.games.pictureka.model.evolve import evolve
from parlour.games.pictureka.model.state import State
from parlour.games.pictureka.rules import appeals, bidding, race, search, sketching, turns
from parlour.games.pictureka.rules.offers import ALONG, check_offered, offers_by_seat
from parlour.games.pictureka.variants.registry import variant_of


def decide(state: State, move: Move[a.Action], chance: Chance) -> list[Event]:
    variant = variant_of(state)
    if move.action.side is not None:
        move = variant.on_behalf(state, move, move.action.side)
    check_offered(state, move)
    return variant.recorded(state, _outcome(state, move, chance), move.now)


def _outcome(state: State, move: Move[a.Action], chance: Chance) -> list[Event]:
    seat, now = move.seat, move.now
    match state.phase, move.action:
        case s.Searching(mission), a.TapAlong() as along:
            return search.tap_along(state, mission, seat, along, now)
        case s.Searching(mission), a.Tap() as tap:
            return search.tap(state, mission, seat, tap, now)
        case s.Racing() as racing, a.Tap() as tap:
            return race.tap(state, racing, seat, tap, now, move.lag)
        case _, a.End():
            return [GameEnded(Ending.CALLED_OFF, state.leaders)]
        case _, a.Next():
            return turns.finish_turn(state, now, chance)
        case _, (a.Roll() | a.Draw()) if not any(state.decks.values()):  # the rest were withdrawn
            return [GameEnded(Ending.DECKS_EMPTY, state.leaders)]
        case _, a.Roll():
            return turns.roll(state, now, chance)
        case _, a.Draw():
            return turns.draw(state, now)
        case _, (a.Switch() | a.Flip() | a.Rotate()) as action:
            return turns.rearrange(state, action, now)
        case s.Bidding() as phase, a.Bid(count):
            return bidding.bid(state, phase, state.side_of(seat), count, now)
        case s.Bidding() as phase, a.Pass():
            return bidding.bid(state, phase, state.side_of(seat), None, now)
        case s.Searching(mission), a.GiveUp():
            return search.fail(state, mission, now)
        case s.Racing(), a.Buzz():
            return race.buzz(seat, now)
        case s.Racing() as racing, a.GiveUp():
            return race.give_up(state, racing, seat, now)
        case s.Appealing(mission), a.Appeal() as appeal:
            return appeals.appeal(state, mission, appeal, now)
        case s.Appealing(mission), a.Concede():
            return search.fail(state, mission, now)
        case s.Voting() as voting, a.Vote() as vote:
            return appeals.vote(state, voting, seat, vote, now)
        case s.Sketching() as pads, a.HandIn() as drawing:
            return _with_first_card(state, sketching.hand_in(state, pads, seat, drawing, now), now)
        case _, a.ThrowOut(artist):
            return _throw_out(state, artist, now, chance)
    raise AssertionError(f"{move.action} was offered, but no rule takes it")


def _with_first_card(state: State, events: list[Event], now: Millis) -> list[Event]:
    if SketchingEnded() not in events:
        return events
    return [*events, *turns.draw_due(reduce(evolve, events, state), now)]


def _throw_out(state: State, artist: Seat, now: Millis, chance: Chance) -> list[Event]:
    """If its card is being played, that turn is over."""
    if not (sketch := next((each for each in state.sketches if each.seat == artist), None)):
        raise Refusal("no_such_picture")
    thrown = ThrownOut(artist)
    if not state.card_is_in_play or sketch.card != state.drawn:
        return [thrown]
    return [thrown, *turns.finish_turn(evolve(state, thrown), now, chance)]


def expire(state: State, now: Millis, chance: Chance) -> list[Event]:
    variant = variant_of(state)
    events = variant.on_deadline(state, now) or _time_up(state, now, chance)
    return variant.recorded(state, events, now)


def join(state: State, player: Player, now: Millis) -> list[Event]:
    return variant_of(state).join(state, player)


def _time_up(state: State, now: Millis, chance: Chance) -> list[Event]:
    match phase := state.phase:
        case s.Sketching():
            return _with_first_card(state, sketching.time_up(state, phase, now), now)
        case s.Drawing():
            return turns.read_back(state, now, chance)
        case s.Settling():
            return turns.begin_mission(state, now, chance)
        case s.Briefing():
            return search.turn_sand(state, phase.search, now)
        case s.Searching():
            return appeals.sand_ran_out(state, phase.search, now)
        case s.Countdown():
            return race.reveal(state, now)
        case s.Racing():
            return race.expire(state, phase, now)
        case s.Appealing():
            return search.fail(state, phase.search, now)
        case s.Voting():
            return appeals.count_votes(state, phase, phase.votes, now)
        case s.Verdict():
            return turns.finish_turn(state, now, chance)
    raise AssertionError(f"{phase} has no deadline")


def status(state: State) -> Status:
    phase, seats = state.phase, range(len(state.players))
    if isinstance(phase, GameEnded):
        return Finished(
            tuple(seat for seat in seats if state.side_of(seat) in phase.winners),
            tuple(len(state.won[state.side_of(seat)]) for seat in seats),
        )
    deadline, began = None, None
    if isinstance(phase, s.Racing):
        deadline, began = race.deadline(state, phase), phase.opened
    elif isinstance(phase, s.Searching):
        deadline = min(phase.until, phase.next_hints_at or phase.until)
    elif isinstance(phase, s.Sketching):
        deadline = sketching.deadline(phase)
    elif not isinstance(phase, (s.Rolling, s.Rearranging)):
        deadline = phase.until
    waits = deadline is None or variant_of(state).waits_on_the_clock
    waited_for: list[Seat] = []
    onlookers: list[Seat] = []
    for seat, offered in enumerate(offers_by_seat(state)):
        if offered:
            (waited_for if waits and offered[0].action != ALONG else onlookers).append(seat)
    return Waiting(tuple(waited_for), deadline, began, tuple(onlookers))
