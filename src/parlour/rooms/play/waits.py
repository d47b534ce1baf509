"""How long the table has waited for each person, and when a stand-in may take over."""

from msgspec import Struct

from parlour.engine.refusal import Refusal
from parlour.engine.types import Millis

PATIENCE: Millis = 45_000
PATIENCE_IF_AWAY: Millis = 10_000
TIME_TO_ANSWER: Millis = 15_000
# "Still thinking" lapses, or a host who said it and then walked off would stall the game for good.
THINKING_TIME: Millis = 120_000


class Wait(Struct, frozen=True):
    since: Millis
    """When the wait began, or the player last showed that they were there."""
    thinking: bool = False

    def patience_ends(self, here: bool) -> Millis:
        if not here:
            return self.since + PATIENCE_IF_AWAY
        return self.since + (THINKING_TIME if self.thinking else PATIENCE)

    def stand_in_from(self, now: Millis, here: bool, by_host: bool) -> Millis:
        """When one takes over, if it is called for now."""
        if not by_host and now < self.patience_ends(here):
            if self.thinking and here:
                raise Refusal("still_thinking")
            raise Refusal("too_soon")
        overruled = self.thinking and by_host
        return now + TIME_TO_ANSWER if here and not overruled else now
