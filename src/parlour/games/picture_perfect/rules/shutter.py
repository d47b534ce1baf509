"""What may stand on a mat and when; the photo; and the call of "Stop!"."""

from parlour.engine.chance import Chance
from parlour.engine.refusal import Refusal
from parlour.engine.types import Millis, Seat
from parlour.games.picture_perfect.model import events as e
from parlour.games.picture_perfect.model.state import Shooting, State
from parlour.games.picture_perfect.photo.camera import Camera
from parlour.games.picture_perfect.photo.sight import lost_in, sight_of
from parlour.games.picture_perfect.pieces.cast import name_of
from parlour.games.picture_perfect.pieces.mat import Mat, check_mat


def check_possible(state: State, seat: Seat, mat: Mat) -> None:
    """Whether this player could build this mat at all, whatever the moment."""
    check_mat(mat, (*state.envelopes, *state.thieves), state.holdings.decorations[seat])


def check_arrangement(state: State, seat: Seat, mat: Mat, camera: Camera) -> None:
    shoot = state.phase if isinstance(state.phase, Shooting) else None
    if not mat.spaces.keys().isdisjoint(state.thieves):
        if not shoot:
            raise Refusal("before_the_theft.pickpockets")
        if shoot.stop:
            raise Refusal("stopped.fled")
    check_possible(state, seat, mat)
    if shoot and shoot.stop:
        _check_frozen(state, state.desks[seat].mat, mat, camera)


def _check_frozen(state: State, old: Mat, new: Mat, camera: Camera) -> None:
    """After "Stop!" only nudges may change, and a lost figure may be taken off."""
    before, after = ({stack.spot: stack.decorations for stack in m.stacks} for m in (old, new))
    if before != after or not new.spaces.items() <= old.spaces.items():
        raise Refusal("stopped.nudge")
    removed = old.spaces.keys() - new.spaces.keys()
    if removed and not removed <= set(lost_in(sight_of(state.kit, old, camera))):
        raise Refusal("stopped.take_off")


def snap(state: State, seat: Seat, mat: Mat, camera: Camera, chance: Chance) -> e.Snapped:
    check_arrangement(state, seat, mat, camera)
    sight = sight_of(state.kit, mat, camera)
    if lost := lost_in(sight):
        names = [name_of(figure) for figure in lost]
        raise Refusal("figure_lost", figures=names)
    return e.Snapped(seat, mat, camera, sight, f"{chance.seed():016x}{chance.seed():016x}.jpg")


def time_up(state: State, shoot: Shooting, chance: Chance) -> list[e.Event]:
    """The sand only allows "Stop!". A pace's limit takes the photos, less anyone who is lost."""
    if state.options.theft:
        return [e.SandRanOut()]
    photos: list[e.Event] = []
    for seat, desk in enumerate(state.desks):
        if seat not in shoot.finished:
            lost = lost_in(sight_of(state.kit, desk.mat, desk.camera))
            photos.append(snap(state, seat, desk.mat.without(lost), desk.camera, chance))
    return photos


def stop_if_due(state: State, shoot: Shooting, now: Millis) -> list[e.Event]:
    if not (state.options.theft and state.until is None and shoot.finished) or shoot.stop:
        return []
    if state.practice:
        return []
    caught = (seat for seat in state.seats if seat not in shoot.finished)
    mats = {seat: state.desks[seat].mat.without(state.thieves) for seat in caught}
    return [e.StopCalled(shoot.finished[0], mats, now)]
