"""What a replay shows that the table could not see at the time."""

from collections.abc import Sequence

from msgspec import Struct

from parlour.engine.capabilities import Moment
from parlour.games.picture_perfect.model import events as e
from parlour.games.picture_perfect.model.state import State
from parlour.games.picture_perfect.photo.camera import Camera
from parlour.games.picture_perfect.pieces.cast import Figure
from parlour.games.picture_perfect.pieces.mat import Mat
from parlour.games.picture_perfect.view.types import Letter

Deed = e.Stashed | e.VipSlipped | e.BidMade | e.Snapped | e.StopCalled
# A mat is shown as it stood at each of these, and not after every touch.
TURNING_POINTS = (e.Dealt, e.CardTurned, e.Traded, e.Lent, e.HammerFell, e.ShootBegan)


class Glance(Struct, frozen=True):
    """A look over one player's shoulder."""

    mat: Mat
    camera: Camera
    read: tuple[Figure, ...]


class Hindsight(Struct, frozen=True):
    letters: tuple[Letter, ...]
    desks: tuple[Glance, ...]
    deeds: tuple[Deed, ...]
    """What has just been done in private."""


def moment(state: State, events: Sequence[e.Event]) -> Moment | None:
    deeds = tuple(event for event in events if isinstance(event, Deed))
    over = isinstance(state.phase, e.GameEnded)
    if not (over or deeds or any(isinstance(event, TURNING_POINTS) for event in events)):
        return None
    secrets = Hindsight(
        letters=tuple(Letter(*each) for each in state.envelopes.items()),
        desks=tuple(Glance(desk.mat, desk.camera, tuple(desk.notebook)) for desk in state.desks),
        deeds=deeds,
    )
    return Moment(state.round + over, secrets)
