"""What a game is: a few types and a few pure functions."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from parlour.engine.chance import Chance
from parlour.engine.material import Material
from parlour.engine.messages import part
from parlour.engine.pack import Fault, Omission, Pack, PictureFacts
from parlour.engine.refusal import Refusal
from parlour.engine.types import (
    Level,
    Millis,
    Move,
    Occasion,
    Plan,
    Player,
    Seat,
    Status,
    Thought,
    Viewer,
)

Options = TypeVar("Options")
State = TypeVar("State")
Action = TypeVar("Action")
Event = TypeVar("Event")
View = TypeVar("View")


class Bot(Protocol):
    """A value that knows only what its seat has been shown, so it can be rebuilt from the log."""

    def seeing(self, view: Any) -> "Bot":
        """This bot, having seen its seat's newest view."""

    def plan(self, view: Any, eyes: Any, since: Millis, chance: Chance) -> Plan[Any] | None:
        """Its next move, given that nothing has happened after `since`."""


@dataclass(frozen=True)
class Preview(Generic[State]):
    """A private "what if" that changes nothing, such as a look through a viewfinder."""

    query_type: Any
    answer: Callable[[State, Seat, Any], Any]


@dataclass(frozen=True)
class Scenario(Generic[Options, State, Event]):
    """How a game is set up for an occasion."""

    options: Options
    setup: Callable[[Options, Sequence[Player], State, Chance], Sequence[Event]]


@dataclass(frozen=True)
class CustomMaterial(Generic[Options]):
    """Makes material for one room alone, where no stock recipe will do."""

    needed: Callable[[Options], bool]
    pack: Callable[[Options], str | None]
    """The name of the pack that it must be given."""
    prepare: Callable[[Options, Sequence[Player], Pack | None, int], Material]
    """Slow. The last argument is a seed. It may raise a Refusal."""
    faults: Callable[[Sequence[bytes]], Sequence[Fault | None]]
    """Slow: for each of these pack images, why it cannot be used."""
    omissions: Callable[[Options, Sequence[PictureFacts]], Sequence[Omission]]
    """Slow: what `prepare` would leave out of a pack."""


@dataclass(frozen=True)
class Painter:
    """Makes a stored material's files again, and takes deleted pictures out of it."""

    paint: Callable[[bytes, Mapping[str, bytes]], Mapping[str, bytes]]
    """Slow: the files, from a plan and its parts."""
    erase: Callable[[Material, Collection[str]], Material]
    """The secret and plan with a blank for each of these pack pictures, under the same hash.

    The bare prefix of an id means them all. With no plan, the files replace those that show one.
    """


@dataclass(frozen=True)
class Vocabulary:
    """The game's own pictures, for a host to choose among by word."""

    names: Callable[[], Mapping[str, str]]
    """By id."""
    picture: Callable[[str], bytes]
    """Slow: a small PNG of the one with this id."""


@dataclass(frozen=True)
class Printer(Generic[Options]):
    """Makes a game to play on paper. The first paper and language are the defaults."""

    papers: tuple[str, ...]
    languages: tuple[str, ...]
    make: Callable[[Options, Pack | None, int, str, str], bytes]
    """Slow: a PDF, from a seed, a paper and a language. It may raise a Refusal."""


@dataclass(frozen=True)
class Moment:
    """One step of a replay."""

    chapter: int
    """A turn or a round."""
    secrets: Any
    """What a spectator's view left out."""


Drawing = Callable[[Mapping[str, bytes]], bytes]
"""Slow: makes a picture from the material's files."""


def no_material(recipe: str, seed: int, drawn: bool) -> Material:
    """For a game that needs none. It has a name so that it can be sent to a worker process."""
    return Material.of(b"", {}, reusable=True)


@dataclass(frozen=True, kw_only=True)
class Game(Generic[Options, State, Action, Event, View]):
    id: str
    name: str
    seats: range

    # msgspec types. Actions and events are unions of tagged structs.
    options_type: type[Options]
    action_type: Any
    event_type: Any
    view_type: type[View]

    check_options: Callable[[Options, Sequence[Player]], None] = lambda options, players: None
    """Raises a Refusal if these players cannot play with these options."""
    recipe: Callable[[Options, Sequence[Player]], str] = lambda options, players: "nothing"
    """Names the kind of material needed. Any material made to a recipe will do."""
    common_recipes: tuple[str, ...] = ()
    """The recipes worth having ready before anyone asks."""
    prepare: Callable[[str, int, bool], Material] = no_material
    """Slow: makes material from a recipe and a seed, with its pictures or without."""
    unpack: Callable[[Material], State]
    """The state before the first event."""

    setup: Callable[[Options, Sequence[Player], State, Chance], Sequence[Event]]
    decide: Callable[[State, Move[Action], Chance], Sequence[Event]]
    """The outcome of a move, or a Refusal."""
    expire: Callable[[State, Millis, Chance], Sequence[Event]]
    """What happens when the deadline passes."""
    evolve: Callable[[State, Event], State]
    """Files what an event says. It never judges, fails or uses chance."""
    view: Callable[[State, Viewer], View]
    status: Callable[[State], Status]
    led_by_host: Callable[[State], bool] = lambda state: False
    """Whether the host sets the pace, so that nobody else may pause or resume."""
    class_option: str | None = None
    """The option that makes a room a class, which is private and never has a deputy."""
    note: Callable[[Event], str | None] = lambda event: None
    """A line for the server's owner, if the event deserves one."""
    preview: Preview[State] | None = None
    picture: Callable[[State, str], Drawing | None] = lambda state, name: None
    """How to draw a picture that the game has named in a view."""
    background_job: Callable[[State], Thought[Event] | None] = lambda state: None
    """Slow work of the game's own, which play does not wait for. It comes to an event."""
    moment: Callable[[State, Sequence[Event]], Moment | None] = lambda state, events: Moment(
        0, None
    )
    """What a replay adds to the view after these events. None skips them."""
    custom_material: CustomMaterial[Options] | None = None
    painter: Painter | None = None
    printer: Printer[Options] | None = None
    vocabulary: Vocabulary | None = None
    scenarios: Mapping[Occasion, Scenario[Options, State, Event]] = field(default_factory=dict)

    bot: Callable[[Level, Seat], Bot]
    stand_in: Bot
    """Makes only the moves that must be made, for anyone who has walked off. It has no memory."""
    eyes: Callable[[State], Any] = lambda state: None
    """What people read from the pictures on their screens, in a form that bots can read."""

    def check(self, options: Options, players: Sequence[Player]) -> None:
        if len(players) not in self.seats:
            least, most = self.seats.start, self.seats[-1]
            seats = part("part.seats", game=self.name, least=least, most=most)
            if len(players) < least:
                raise Refusal("too_few", seats=seats)
            raise Refusal("too_many", seats=seats)
        self.check_options(options, players)


AnyGame = Game[Any, Any, Any, Any, Any]
