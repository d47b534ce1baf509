"""The host leads, as a teacher does: they call for each turn, and may move for any side."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.refusal import Refusal
from parlour.engine.types import HOST, Millis, Move
from parlour.games.pictureka.model.actions import Action, Offer
from parlour.games.pictureka.model.events import Side
from parlour.games.pictureka.model.state import State, Verdict
from parlour.games.pictureka.variants.variant import Variant

LED = ("roll", "draw", "switch", "flip", "rotate", "bid", "pass", "tap")
VERDICT_UNATTENDED: Millis = 600_000  # the host moves it on, unless they have gone


class HostLeads(Variant):
    waits_on_the_clock = False  # not for the pupil who has stopped looking

    def after_verdict(self, state: State, now: Millis, pause: Millis) -> Millis:
        if state.people:
            return now + VERDICT_UNATTENDED
        return super().after_verdict(state, now, pause)

    def host_offers(self, state: State, by_seat: Sequence[Sequence[Offer]]) -> list[Offer]:
        """For each side, what its first player could do."""
        if isinstance(state.phase, Verdict):
            return [Offer(HOST, "next")]
        return [
            Offer(HOST, offer.action, offer.after, side)
            for side, seats in enumerate(state.sides)
            for offer in by_seat[seats[0]]
            if offer.action in LED
        ]

    def on_behalf(self, state: State, move: Move[Action], side: Side) -> Move[Action]:
        if move.seat != HOST or move.action.__struct_config__.tag not in LED:
            return super().on_behalf(state, move, side)
        if side not in range(len(state.sides)):
            raise Refusal("no_such_seat.side")
        return replace(move, seat=state.sides[side][0])

    def moves_are_shared(self, state: State, side: Side) -> bool:
        return True

    def credit(self, state: State, finds: tuple[int, ...]) -> tuple[int, ...]:
        """The host's taps go down to a side's first player, so only the side's total is true."""
        totals = [sum(finds[seat] for seat in side) for side in state.sides]
        return tuple(totals[state.side_of(seat)] for seat in range(len(finds)))
