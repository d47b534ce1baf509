"""The bots that people play against. One knows an envelope only by opening it."""

from msgspec import Struct

from parlour.engine.chance import Chance
from parlour.engine.table import Level, Millis, Plan, Thought
from parlour.games.picture_perfect import actions as a
from parlour.games.picture_perfect import view_types as v
from parlour.games.picture_perfect.asks import Ask
from parlour.games.picture_perfect.bots import composing
from parlour.games.picture_perfect.bots.composing import Effort
from parlour.games.picture_perfect.bots.dealing import Appraiser
from parlour.games.picture_perfect.bots.memory import Memory
from parlour.games.picture_perfect.bots.moves import valid_snap
from parlour.games.picture_perfect.cast import Figure
from parlour.games.picture_perfect.mat import Mat
from parlour.games.picture_perfect.photo.kit import Kit
from parlour.games.picture_perfect.spaces import SPACES, ZONES
from parlour.games.picture_perfect.wishes import Want

EFFORT = {
    Level.EASY: Effort(seating=80, framing=50),
    Level.NORMAL: Effort(seating=300, framing=200),
    Level.HARD: Effort(seating=2800, framing=2200),
}
SKETCH = Effort(seating=200, framing=0)
# The chance that a wish which is in mind is still there a round later.
RETENTION = {Level.EASY: 0.8, Level.NORMAL: 0.93, Level.HARD: 1.0}
READING: Millis = 700
CHOOSING = (1000, 2500)  # ms
FRAMING = (6000, 14_000)
VIP_ROUND = 5  # late, so that few rivals read the envelope afterwards


class Photographer(Struct, frozen=True):
    level: Level
    memory: Memory = Memory()
    step: int = 0
    read_now: tuple[Figure, ...] = ()
    """Those opened in this step, since a card may have been slipped into any."""
    mat_before: Mat | None = None
    """As it was when this step began."""

    def seeing(self, view: v.View) -> "Photographer":
        assert view.desk
        letter, same_step = view.desk.open, view.step == self.step
        memory = self.memory.reading(letter, view.round) if letter else self.memory
        read_now = self.read_now if same_step else ()
        if letter and letter.guest not in read_now:
            read_now += (letter.guest,)
        mat = self.mat_before if same_step else view.desk.mat
        return Photographer(self.level, memory, view.step, read_now, mat)

    def plan(self, view: v.View, kit: Kit, since: Millis, chance: Chance) -> Plan[a.Action] | None:
        desk = view.desk
        if desk is None or desk.seat not in view.awaited:
            return None
        # Times and luck hang on the step, so that other players' moves put nothing off.
        chance = chance.fork(view.step)
        appraiser = Appraiser(self.memory.readings.keys())
        match view.phase:
            case v.Asking(Ask() as ask):
                at = view.began + chance.between(*CHOOSING)
                return Plan(at, appraiser.answer(ask, view.holdings, chance))
            case v.Bidding() as auction:
                means = len(view.holdings.decorations[desk.seat])
                at = auction.latest + chance.fork(auction.least).between(*CHOOSING)
                return Plan(at, appraiser.bid(auction, means))
            case v.Shooting(stopped_by=None):
                brief = self._brief(view, desk, kit, EFFORT[self.level], chance)
                thought = Thought(composing.shoot, (brief,))
                return Plan(view.began + chance.between(*FRAMING), thought)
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
        held = [letter for letter, _ in self.memory.readings.values() if letter.guest in hand]
        if "stash" in desk.offers:
            return a.Stash(max(held, key=_ease).guest)
        if "vip" in desk.offers and view.round >= VIP_ROUND:
            # With the envelope open, so that the bot sees its own card there.
            favourite = max(held, key=_ease)
            return (a.SlipVip if desk.open == favourite else a.Open)(favourite.guest)
        # Nobody sees a mat, so one is laid out only to have something to show after a "Stop!".
        if view.thieves and view.round > view.rounds and desk.mat == self.mat_before:
            return Thought(_laid_out, (self._brief(view, desk, kit, SKETCH, chance), desk.mat))
        return a.Ready()

    def _brief(
        self, view: v.View, desk: v.Desk, kit: Kit, effort: Effort, chance: Chance
    ) -> composing.Brief:
        owned = view.holdings.decorations[desk.seat]
        letters = self.memory.recalled(view.round, RETENTION[self.level], chance.fork("memory"))
        return composing.Brief(
            kit, view.guests, view.thieves, owned, letters, effort, chance.seed()
        )


def _laid_out(brief: composing.Brief, mat: Mat) -> a.Action:
    arranged = composing.arrange(brief)
    return a.Ready() if arranged.mat == mat else arranged


def _ease(letter: v.Letter) -> int:
    """The number of spaces that suit all of a guest's wishes for a zone."""
    zones = [ZONES[wish.subject] for wish in letter.envelope.wishes if wish.want is Want.ZONE]
    return sum(all(space in zone for zone in zones) for space in SPACES)
