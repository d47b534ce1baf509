"""One game in play: its state, its bots, and what will happen next if no person acts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Any

from msgspec import Struct

from parlour.engine.chance import Chance
from parlour.engine.game import AnyGame, Bot
from parlour.engine.table import Finished, Level, Millis, Move, Seat, Status, Viewer


class Entry(Struct, frozen=True):
    """One line of a game's log: events that happened together."""

    at: Millis
    events: tuple[Any, ...]


class Step(Struct, frozen=True):
    """Something that falls due: a bot's move, or else the deadline."""

    at: Millis
    move: Move[Any] | None = None


@dataclass(frozen=True)
class Match:
    game: AnyGame
    state: Any
    bots: Mapping[Seat, Bot]
    bot_seed: int
    at: Millis = 0
    """The time of the last entry."""
    length: int = 0
    """The number of entries."""

    @classmethod
    def blank(
        cls, game: AnyGame, state: Any, levels: Sequence[Level | None], bot_seed: int
    ) -> "Match":
        """A match before its first entry, on a state from `game.unpack`."""
        bots = {seat: game.bot(level, seat) for seat, level in enumerate(levels) if level}
        return cls(game, state, bots, bot_seed)

    def after(self, entry: Entry) -> "Match":
        state = reduce(self.game.evolve, entry.events, self.state)
        bots = {seat: bot.seeing(self.game.view(state, (seat,))) for seat, bot in self.bots.items()}
        return replace(self, state=state, bots=bots, at=entry.at, length=self.length + 1)

    def view(self, viewer: Viewer) -> Any:
        return self.game.view(self.state, viewer)

    @cached_property
    def status(self) -> Status:
        return self.game.status(self.state)

    @cached_property
    def next_step(self) -> Step | None:
        if isinstance(self.status, Finished):
            return None
        # The deadline goes first, so that it wins a tie: a move at the deadline is late.
        steps = [] if self.status.deadline is None else [Step(self.status.deadline)]
        eyes = self.game.eyes(self.state)
        for seat, bot in self.bots.items():
            luck = Chance(f"{self.bot_seed}/{seat}")
            if plan := bot.plan(self.view((seat,)), eyes, self.at, luck):
                at = max(plan.at, self.at)
                steps.append(Step(at, Move(seat, plan.action, at)))
        return min(steps, key=lambda step: step.at, default=None)

    def decide(self, move: Move[Any], chance: Chance) -> Entry:
        return Entry(move.now, tuple(self.game.decide(self.state, move, chance)))

    def take(self, step: Step, chance: Chance) -> Entry:
        if step.move:
            return self.decide(step.move, chance)
        return Entry(step.at, tuple(self.game.expire(self.state, step.at, chance)))

    def play_out(self, chance: Chance) -> Iterator[tuple[Entry, "Match"]]:
        """Lets bots and deadlines run on with no waiting, for as long as they can."""
        match = self
        while step := match.next_step:
            entry = match.take(step, chance)
            match = match.after(entry)
            yield entry, match
