"""The `random` bot: it takes any offer in the view, which is what tests need of it."""

from collections.abc import Sequence

from msgspec import Struct

from parlour.engine.chance import Chance
from parlour.engine.types import Millis, Plan, Thought
from parlour.games.picture_perfect.cards.steps import items_in
from parlour.games.picture_perfect.model import actions as a
from parlour.games.picture_perfect.model.asks import Ask, Task
from parlour.games.picture_perfect.photo.kit import Kit
from parlour.games.picture_perfect.pieces.cast import Figure
from parlour.games.picture_perfect.pieces.decorations import Decoration
from parlour.games.picture_perfect.pieces.mat import Mat, Pose
from parlour.games.picture_perfect.pieces.spaces import SPACES
from parlour.games.picture_perfect.solver.moves import any_camera, restacked, valid_snap
from parlour.games.picture_perfect.view import types as v

LONGEST_DELAY: Millis = 9_000
LONGEST_OVER_A_PHOTO: Millis = 150_000  # so that some are caught by "Stop!"
DAWDLING = 0.4  # the chance of doing something else before what is waited for
ASIDES = ("open", "arrange", "aim", "vip")


class RandomBot(Struct, frozen=True):
    def seeing(self, view: v.View) -> "RandomBot":
        return self

    def plan(self, view: v.View, kit: Kit, since: Millis, chance: Chance) -> Plan[a.Action] | None:
        desk, phase = view.desk, view.phase
        if desk is None or desk.seat not in view.awaited:
            return None
        if isinstance(phase, v.Shooting):
            # Fixed for the step, so that the others' photos do not put this one off.
            luck = chance.fork(view.step)
            at = view.began + luck.between(1, LONGEST_OVER_A_PHOTO)
            if phase.stopped_by is not None:
                return Plan(at, Thought(valid_snap, (kit, desk.mat, desk.camera)))
            figures, owned = view.guests + view.thieves, view.holdings.decorations[desk.seat]
            return Plan(at, Thought(any_photo, (kit, figures, owned, luck.seed())))
        luck = chance.fork(since)
        at = since + luck.between(1, LONGEST_DELAY)
        if luck.happens(DAWDLING):
            aside = luck.pick([offer for offer in desk.offers if offer in ASIDES])
            return Plan(at, _aside(aside, view, desk, luck))
        return Plan(at, _required(view, desk, luck))


def _aside(offer: str, view: v.View, desk: v.Desk, chance: Chance) -> a.Action:
    match offer:
        case "open":
            return a.Open(
                chance.pick(
                    [g for g in (*desk.readable, None) if g != (desk.open and desk.open.guest)]
                )
            )
        case "vip":
            return a.SlipVip(chance.pick(view.holdings.hands[desk.seat]))
        case "aim":
            return a.Aim(any_camera(chance))
    guest, space = chance.pick(view.guests), chance.pick(SPACES)
    others = [pose for pose in desk.mat.poses if pose.figure != guest and pose.space != space]
    mat = Mat((*others, Pose(guest, space)), desk.mat.stacks)
    return a.Arrange(restacked(mat, view.holdings.decorations[desk.seat], chance))


def _required(view: v.View, desk: v.Desk, chance: Chance) -> a.Action:
    match view.phase:
        case v.Stashing():
            return a.Stash(chance.pick(view.holdings.hands[desk.seat]))
        case v.Asking(Ask() as ask):
            return any_answer(ask, chance)
        case v.Bidding(least=least):
            most = min(least + 2, len(view.holdings.decorations[desk.seat]))
            return a.Bid(chance.between(least, most)) if chance.happens(0.4) else a.Pass()
    return a.Ready()


def any_answer(ask: Ask, chance: Chance) -> a.Choose | a.Divide:
    if ask.task is Task.DIVIDE:
        items = chance.shuffled(items_in(ask.choices))
        cut = chance.between(0, len(items))
        return a.Divide((items[:cut], items[cut:]))
    return a.Choose(chance.shuffled(range(len(ask.choices)))[: ask.count])


def any_photo(
    kit: Kit, figures: Sequence[Figure], owned: Sequence[Decoration], seed: int
) -> a.Snap:
    chance = Chance(seed)
    poses = list(map(Pose, chance.shuffled(figures), chance.shuffled(SPACES)))
    mat = Mat(tuple(poses[: chance.between(0, len(poses))]), ())
    return valid_snap(kit, restacked(mat, owned, chance), any_camera(chance))
