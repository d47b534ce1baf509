"""Reading an envelope, and putting a card into one."""

from parlour.engine.refusal import Refusal
from parlour.engine.types import Seat
from parlour.games.picture_perfect.model import events as e
from parlour.games.picture_perfect.model.state import State
from parlour.games.picture_perfect.pieces.cast import Figure


def read(state: State, seat: Seat, guest: Figure | None) -> list[e.Event]:
    desk = state.desks[seat]
    if guest is not None and guest not in desk.readable:
        _check_held(state, seat, guest)
        raise Refusal("still_sealed.next_round")
    return [] if guest == desk.open else [e.Opened(seat, guest)]


def slip_vip(state: State, seat: Seat, guest: Figure) -> list[e.Event]:
    _check_held(state, seat, guest)
    return [e.VipSlipped(seat, guest)]


def stash(state: State, seat: Seat, guest: Figure) -> list[e.Event]:
    _check_held(state, seat, guest)
    return [e.Stashed(seat, guest)]


def _check_held(state: State, seat: Seat, guest: Figure) -> None:
    if guest not in state.holdings.hands[seat]:
        raise Refusal("not_your_envelope")
