"""Keeps the game moving for someone who has walked off. It leaves their mat and VIP card alone."""

from msgspec import Struct

from parlour.engine.chance import Chance
from parlour.engine.types import Millis, Plan, Thought
from parlour.games.picture_perfect.bots.trading import Appraiser
from parlour.games.picture_perfect.model import actions as a
from parlour.games.picture_perfect.model.asks import Ask
from parlour.games.picture_perfect.photo.camera import HIGHEST, SLIDE, Camera
from parlour.games.picture_perfect.photo.kit import Kit
from parlour.games.picture_perfect.photo.sight import lost_in, sight_of
from parlour.games.picture_perfect.pieces.mat import Mat
from parlour.games.picture_perfect.solver.moves import valid_snap
from parlour.games.picture_perfect.view import types as v

PAUSE: Millis = 1000
# The first photo calls "Stop!" on everyone else, so a stand-in takes it only if nobody will.
BEFORE_THE_FIRST_PHOTO: Millis = 300_000
VANTAGES = tuple(Camera(SLIDE * side, HIGHEST) for side in (0, -0.5, 0.5, -1, 1))


class StandIn(Struct, frozen=True):
    def seeing(self, view: v.View) -> "StandIn":
        return self

    def plan(self, view: v.View, kit: Kit, since: Millis, chance: Chance) -> Plan[a.Action] | None:
        assert view.desk
        desk, at, chance = view.desk, view.began + PAUSE, chance.fork(view.step)
        match view.phase:
            case v.Stashing():
                return Plan(at, a.Stash(chance.pick(view.holdings.hands[desk.seat])))
            case v.Asking(Ask() as ask):
                return Plan(at, Appraiser(()).answer(ask, view.holdings, chance))
            case v.Bidding():
                return Plan(at, a.Pass())
            case v.Shooting(finished):
                if view.thieves and not finished:
                    at += BEFORE_THE_FIRST_PHOTO
                return Plan(at, Thought(photo_as_left, (kit, desk.mat, desk.camera)))
        return Plan(at, a.Ready())


def photo_as_left(kit: Kit, mat: Mat, camera: Camera) -> a.Snap:
    """Moves the camera rather than lose a figure, and takes one off only if it must."""
    best = min((camera, *VANTAGES), key=lambda each: len(lost_in(sight_of(kit, mat, each))))
    return valid_snap(kit, mat, best)
