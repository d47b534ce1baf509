"""The bots that people play against. One knows an envelope only by opening it."""

from msgspec import Struct

from parlour.engine.chance import Chance
from parlour.engine.types import Level, Millis, Plan, Thought
from parlour.games.picture_perfect.bots.guessing import belief_of
from parlour.games.picture_perfect.bots.memory import Memory
from parlour.games.picture_perfect.bots.skills import SKILLS, Skill
from parlour.games.picture_perfect.bots.trading import Appraiser, ease
from parlour.games.picture_perfect.bots.watching import Watch
from parlour.games.picture_perfect.model import actions as a
from parlour.games.picture_perfect.model.asks import Ask, Task
from parlour.games.picture_perfect.model.events import HammerFell
from parlour.games.picture_perfect.photo.kit import Kit
from parlour.games.picture_perfect.pieces.cast import Figure
from parlour.games.picture_perfect.pieces.mat import Mat, Pose
from parlour.games.picture_perfect.pieces.spaces import SPACES
from parlour.games.picture_perfect.solver import composing
from parlour.games.picture_perfect.solver.brief import Belief, Brief, Effort
from parlour.games.picture_perfect.solver.moves import valid_snap
from parlour.games.picture_perfect.view import types as v

SKETCH = Effort(drafts=8, seating=60, framing=0, finishing=0)
READING: Millis = 700
CHOOSING = (1000, 2500)  # ms
FIRST_SALE = (8000, 9500)  # people are still reading the card, and bidding will be timed
FRAMING = (6000, 14_000)
PLACING_SHARE = 4  # the thieves come onto the mat in the first quarter of the sand


class Photographer(Struct, frozen=True):
    level: Level
    memory: Memory = Memory()
    watch: Watch = Watch()
    step: int = 0
    read_now: tuple[Figure, ...] = ()
    """Those opened in this step, since a card may have been slipped into any."""
    mat_before: Mat | None = None
    """As it was when this step began."""

    @property
    def skill(self) -> Skill:
        return SKILLS[self.level]

    def seeing(self, view: v.View) -> "Photographer":
        assert view.desk
        letter, same_step = view.desk.open, view.step == self.step
        memory = self.memory.reading(letter, view.round) if letter else self.memory
        read_now = self.read_now if same_step else ()
        if letter and letter.guest not in read_now:
            read_now += (letter.guest,)
        mat = self.mat_before if same_step else view.desk.mat
        watch = self.watch if same_step else self.watch.noting(view)
        return Photographer(self.level, memory, watch, view.step, read_now, mat)

    def plan(self, view: v.View, kit: Kit, since: Millis, chance: Chance) -> Plan[a.Action] | None:
        desk = view.desk
        if desk is None or desk.seat not in view.awaited:
            return None
        # Times and luck hang on the step, so that other players' moves put nothing off.
        chance = chance.fork(view.step)
        appraiser = Appraiser(self.memory.readings.keys())
        match view.phase:
            case v.Asking(Ask() as ask):
                at = view.began + chance.between(*_time_for(ask, view))
                return Plan(at, appraiser.answer(ask, view.holdings, chance))
            case v.Bidding() as auction:
                means = len(view.holdings.decorations[desk.seat])
                at = auction.latest + chance.fork(auction.least).between(*CHOOSING)
                return Plan(at, appraiser.bid(auction, means))
            case v.Shooting(stopped_by=None):
                placing = view.options.sand * 1000 // PLACING_SHARE if view.thieves else 0
                if move := _next_thief(view, desk, placing, chance.fork("thieves")):
                    return move
                hurried = self.skill.hurried if view.thieves else None
                brief = self._brief(view, desk, kit, hurried or self.skill.effort, chance)
                thought = Thought(composing.shoot, (brief,))
                return Plan(view.began + placing + chance.between(*FRAMING), thought)
            case v.Shooting():
                thought = Thought(valid_snap, (kit, desk.mat, desk.camera))
                return Plan(view.began + chance.between(*CHOOSING), thought)
        at = view.began + READING * (len(self.read_now) + 1)
        return Plan(at, self._at_the_desk(view, desk, kit, chance))

    def _at_the_desk(
        self, view: v.View, desk: v.Desk, kit: Kit, chance: Chance
    ) -> a.Action | Thought[a.Action]:
        for guest in desk.readable:
            if guest not in self.read_now:
                return a.Open(guest)
        hand = view.holdings.hands[desk.seat]
        held = [letter for letter in self.memory.letters if letter.guest in hand]
        if "stash" in desk.offers:
            return a.Stash(max(held, key=ease).guest)
        # Late, so that few rivals read the envelope afterwards, but with a round to spare.
        if "vip" in desk.offers and view.round >= view.rounds - 1:
            # In the order of the hand, since opening the favourite changes that of the memory.
            held.sort(key=lambda letter: hand.index(letter.guest))
            favourite = max(held, key=ease).guest
            # With the envelope open, so that the bot sees its own card there.
            is_open = desk.open is not None and desk.open.guest == favourite
            return (a.SlipVip if is_open else a.Open)(favourite)
        # Nobody sees a mat, so one is laid out only to have something to show after a "Stop!".
        if view.thieves and view.round > view.rounds and desk.mat == self.mat_before:
            return Thought(_laid_out, (self._brief(view, desk, kit, SKETCH, chance), desk.mat))
        return a.Ready()

    def _brief(self, view: v.View, desk: v.Desk, kit: Kit, effort: Effort, chance: Chance) -> Brief:
        owned = view.holdings.decorations[desk.seat]
        letters = self.memory.recalled(view.round, self.skill.forgetting, chance.fork("memory"))
        belief = belief_of(view, desk, self.memory, self.watch) if self.skill.guesses else Belief()
        return Brief(kit, view.guests, view.thieves, owned, letters, belief, effort, chance.seed())


def _time_for(ask: Ask, view: v.View) -> tuple[Millis, Millis]:
    news = view.exchange.news if view.exchange else ()
    is_first = not any(isinstance(each, HammerFell) for each in news)
    makes_lot = view.options.auctions and ask.task in (Task.SELL, Task.DIVIDE)
    return FIRST_SALE if makes_lot and is_first else CHOOSING


def _next_thief(view: v.View, desk: v.Desk, time: Millis, chance: Chance) -> Plan[a.Action] | None:
    """One at a time, since rivals watch the count. The search then finds their real spaces."""
    taken = desk.mat.spaces
    free = [space for space in SPACES if space not in taken.values()]
    for turn, thief in enumerate(view.thieves):
        share = time // len(view.thieves)
        at = view.began + turn * share + chance.between(share // 3, share)
        if free and thief not in taken:
            mat = Mat((*desk.mat.poses, Pose(thief, free[0])), desk.mat.stacks)
            return Plan(at, a.Arrange(mat))
    return None


def _laid_out(brief: Brief, mat: Mat) -> a.Action:
    arranged = composing.arrange(brief)
    return a.Ready() if arranged.mat == mat else arranged
