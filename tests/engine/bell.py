"""The smallest game: the first to ring the bell within five seconds wins."""

from dataclasses import dataclass

from parlour.engine.capabilities import Bots, MaterialKind
from parlour.engine.game import Game
from parlour.engine.material import Material
from parlour.engine.types import Finished, Level, Plan, Waiting

DEADLINE = 5_000
RINGS_AT = {Level.HARD: 1_000, Level.NORMAL: 2_000, Level.EASY: DEADLINE}


@dataclass(frozen=True)
class Ringer:
    level: Level
    seen: tuple = ()

    def seeing(self, view):
        return Ringer(self.level, (*self.seen, view))

    def plan(self, view, eyes, since, chance):
        return Plan(RINGS_AT.get(self.level) or chance.between(1, DEADLINE - 1), "ring")


def status(events):
    match events[-1]:
        case ("rang", seat):
            return Finished((seat,), ())
        case "silence":
            return Finished((), ())
    return Waiting((0, 1, 2), DEADLINE)


# The state is the material's secret, and then every event so far.
BELL = Game(
    id="bell",
    name="Bell",
    seats=range(2, 4),
    options_type=type(None),
    action_type=str,
    event_type=object,
    view_type=tuple,
    material=MaterialKind(
        recipe=lambda options, players: "brass",
        prepare=lambda recipe, seed, drawn: Material.of(f"{recipe} {seed} {drawn}".encode(), {}),
    ),
    unpack=lambda material: (material.secret,),
    setup=lambda options, players, state, chance: ["dealt"],
    decide=lambda state, move, chance: [("rang", move.seat)],
    expire=lambda state, now, chance: ["silence"],
    evolve=lambda state, event: (*state, event),
    view=lambda state, viewer: (viewer, state[-1]),
    status=status,
    bots=Bots(lambda level, seat: Ringer(level), Ringer(Level.HARD)),
)
