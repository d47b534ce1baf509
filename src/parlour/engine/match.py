"""One game in play: its state, its bots, and what will happen next if no person acts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Any

from msgspec import Struct

from parlour.engine.capabilities import Bot
from parlour.engine.chance import Chance
from parlour.engine.game import AnyGame
from parlour.engine.memo import memoised
from parlour.engine.types import Finished, Level, Millis, Move, Plan, Seat, Status, Thought, Viewer


class Entry(Struct, frozen=True):
    """One line of a game's log: events that happened together."""

    at: Millis
    events: tuple[Any, ...]


class Step(Struct, frozen=True):
    """Something that falls due: a bot's move, or else the deadline."""

    at: Millis
    move: Move[Any] | None = None

    @property
    def thought(self) -> Thought[Any] | None:
        return self.move.action if self.move and isinstance(self.move.action, Thought) else None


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
    conclusions: Mapping[Seat, tuple[Thought[Any], Plan[Any]]] = field(default_factory=dict)
    """Each bot's latest finished thought, with what it came to and when."""
    stand_ins: Mapping[Seat, Millis] = field(default_factory=dict)
    """People's seats that a stand-in plays, and from when."""

    @classmethod
    def blank(
        cls, game: AnyGame, state: Any, levels: Sequence[Level | None], bot_seed: int
    ) -> "Match":
        """A match before its first entry, on a state from `game.unpack`."""
        bots = {seat: game.bots.make(level, seat) for seat, level in enumerate(levels) if level}
        return cls(game, state, bots, bot_seed)

    def after(self, entry: Entry) -> "Match":
        game, bots = self.game, self.bots
        state = reduce(game.evolve, entry.events, self.state)
        if bots:
            bots = {seat: bot.seeing(game.view(state, (seat,))) for seat, bot in bots.items()}
        # Spelt out, because `replace` would take as long as the rules do.
        length = self.length + 1
        return Match(
            game, state, bots, self.bot_seed, entry.at, length, self.conclusions, self.stand_ins
        )

    def view(self, viewer: Viewer) -> Any:
        return self.game.view(self.state, viewer)

    @property
    @memoised
    def status(self) -> Status:
        return self.game.status(self.state)

    @property
    @memoised
    def _steps(self) -> list[Step]:
        """All that is coming, earliest first. A move's action may still be a Thought."""
        status = self.status
        if isinstance(status, Finished):
            return []
        # The deadline goes first, so that it wins a tie: a move at the deadline is late.
        steps = [] if status.deadline is None else [Step(status.deadline)]
        if self.bots or self.stand_ins:
            steps += self._moves_of_bots(status.seats + status.onlookers)
            steps.sort(key=lambda step: step.at)
        return steps

    def _moves_of_bots(self, movers: tuple[Seat, ...]) -> Iterator[Step]:
        for seat, bot in {
            **dict.fromkeys(self.stand_ins, self.game.bots.stand_in),
            **self.bots,
        }.items():
            if seat not in movers:
                continue
            luck = Chance(f"{self.bot_seed}/{seat}")
            if plan := bot.plan(self.view((seat,)), self.game.bots.eyes(self.state), self.at, luck):
                if (conclusion := self.conclusions.get(seat)) and conclusion[0] == plan.action:
                    plan = Plan(max(plan.at, conclusion[1].at), conclusion[1].action)
                at = max(plan.at, self.at, self.stand_ins.get(seat, 0))
                yield Step(at, Move(seat, plan.action, at))

    @property
    def next_step(self) -> Step | None:
        """A bot that is still thinking holds nothing up."""
        for step in self._steps:
            if not step.thought:
                return step
        return None

    @property
    def thoughts(self) -> dict[Seat, Thought[Any]]:
        """What bots must work out before they can move."""
        return {step.move.seat: step.thought for step in self._steps if step.move and step.thought}

    @property
    @memoised
    def background_job(self) -> Thought[Any] | None:
        return self.game.photos.background_job(self.state)

    def concluding(self, seat: Seat, thought: Thought[Any], plan: Plan[Any]) -> "Match":
        return replace(self, conclusions={**self.conclusions, seat: (thought, plan)})

    def decide(self, move: Move[Any], chance: Chance) -> Entry:
        return Entry(move.now, tuple(self.game.decide(self.state, move, chance)))

    def take(self, step: Step, chance: Chance) -> Entry:
        if step.move:
            return self.decide(step.move, chance)
        return Entry(step.at, tuple(self.game.expire(self.state, step.at, chance)))

    def play_out(self, chance: Chance) -> Iterator[tuple[Entry, "Match"]]:
        """Lets bots and deadlines run on with no waiting, for as long as they can."""
        match = self
        while match._steps:
            step = match._steps[0]
            if step.move and step.thought:
                step = Step(step.at, Move(step.move.seat, step.thought(), step.at))
            entry = match.take(step, chance)
            match = match.after(entry)
            yield entry, match
