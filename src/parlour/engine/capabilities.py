"""The groups of functions that a game supplies beside its rules."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from parlour.engine.chance import Chance
from parlour.engine.grid import Grid
from parlour.engine.material import Material
from parlour.engine.pack import Fault, Omission, Pack, PictureFacts
from parlour.engine.results import Results
from parlour.engine.types import (
    Level,
    Millis,
    Plan,
    Player,
    Seat,
    Thought,
)

Options = TypeVar("Options")
State = TypeVar("State")
Event = TypeVar("Event")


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
    at_table: Callable[[Options], Options | None] = lambda lobbys: None
    """Given the lobby's options, those to play with in place of its own, if any."""


@dataclass(frozen=True)
class Presets(Generic[Options]):
    """Sets of options that the lobby offers by name."""

    changes: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    """For each, what `set_options` is sent to choose it."""
    nearest: Callable[[Options], str | None] = lambda options: None
    """The one that is shown as chosen, though the host may have changed some of it."""


@dataclass(frozen=True)
class Painter:
    """Makes a stored material's files again, and takes deleted pictures out of it."""

    paint: Callable[[bytes, Mapping[str, bytes]], Mapping[str, bytes]]
    """Slow: the files, from a plan and its parts."""
    erase: Callable[[Material, Collection[str]], Material]
    """The secret and plan with a blank for each of these pack pictures, under the same hash.

    The bare prefix of an id means them all. With no plan, the files replace those that show one.
    """
    withdraw: Callable[[Any, Millis, Chance], Sequence[Any]]
    """Given the state of a game under way, the events that stop it asking for an erased picture.

    There are none if that is so already.
    """


@dataclass(frozen=True)
class Terms:
    """What a game's pictures are called in one language. Each table is by id."""

    names: Mapping[str, str]
    plain: Mapping[str, Sequence[str]]
    """The words that a picture plainly is."""
    related: Mapping[str, Sequence[str]]
    """Those that it only has to do with."""


@dataclass(frozen=True)
class Vocabulary:
    """The game's own pictures, for a host to choose among by word."""

    names: Callable[[], Mapping[str, str]]
    """By id."""
    picture: Callable[[str], bytes]
    """Slow: a small PNG of the one with this id."""
    drawing: Callable[[str], bytes | None]
    """Its SVG, if it is one that a word can have."""
    terms: Callable[[str], Terms]
    """Slow: for a BCP 47 tag. They are empty for a language that nobody has named them in."""


@dataclass(frozen=True)
class Catalogue:
    """One game's pictures, which the registry lends to another. All of it can go to a worker."""

    vocabulary: Vocabulary
    sticker: Callable[[str], bytes]
    """Slow: a square WebP of the picture with this id, outlined in ink."""
    own_sticker: Callable[[bytes | None], bytes]
    """Slow: the same of a pack's image, or of the blank that stands for a deleted one."""
    could_be: Callable[[str, Iterable[str], str], Set[str]]
    """The ids of all that could be taken for this picture, or be called by one of these names.

    The names may be in one of Parlour's languages, or in the one with this BCP 47 tag.
    """
    decoys: Callable[[], Sequence[str]]
    """The ids of those that may fill a board."""


@dataclass(frozen=True)
class Printer(Generic[Options]):
    """Makes a game to play on paper. The first paper and language are the defaults."""

    papers: tuple[str, ...]
    languages: tuple[str, ...]
    make: Callable[[Options, Pack | None, int, str, str], bytes]
    """Slow: a PDF, from a seed, a paper and a language. It may raise a Refusal."""


@dataclass(frozen=True)
class CustomMaterial(Generic[Options]):
    """Makes material for one room alone, where no recipe will do: with its pictures and words."""

    needed: Callable[[Options], bool]
    pack: Callable[[Options], str | None]
    """The name of the pack that it must be given."""
    prepare: Callable[[Options, Sequence[Player], Pack | None, int], Material]
    """Slow. The last argument is a seed. It may raise a Refusal."""
    depends_on: Callable[[Options, Sequence[Player]], object]
    """All that `prepare` takes from these. While it is equal, what the lobby began is kept."""
    faults: Callable[[Sequence[bytes]], Sequence[Fault | None]]
    """Slow: for each of these pack images, why it cannot be used."""
    omissions: Callable[[Options, Sequence[PictureFacts]], Sequence[Omission]]
    """Slow: what `prepare` would leave out of a pack."""
    vocabulary: Vocabulary
    printer: Printer[Options] | None = None


@dataclass(frozen=True)
class Moment:
    """One step of a replay."""

    chapter: int
    """A turn or a round."""
    secrets: Any
    """What a spectator's view left out."""


Drawing = Callable[[Mapping[str, bytes]], bytes]
"""Slow: makes a picture from the material's files."""


@dataclass(frozen=True)
class Overpainting:
    """One of the material's files, with what a game has added to it."""

    file: str
    paint: Callable[[bytes], bytes] | None
    """Slow. None if nothing has been added to this one."""


def no_material(recipe: str, seed: int, drawn: bool) -> Material:
    """For a game that needs none. It has a name so that it can be sent to a worker process."""
    return Material.of(b"", {}, reusable=True)


@dataclass(frozen=True)
class MaterialKind(Generic[Options]):
    """What a game needs that is slow to make, such as a board. It is made ahead."""

    recipe: Callable[[Options, Sequence[Player]], str] = lambda options, players: "nothing"
    """Names the kind that is needed. Any material made to a recipe will do."""
    common_recipes: tuple[str, ...] = ()
    """Those worth having ready before anyone asks."""
    prepare: Callable[[str, int, bool], Material] = no_material
    """Slow: makes material from a recipe and a seed, with its pictures or without."""
    painter: Painter | None = None


@dataclass(frozen=True)
class Bots(Generic[State]):
    make: Callable[[Level, Seat], Bot]
    stand_in: Bot
    """Makes only the moves that must be made, for anyone who has walked off. It has no memory."""
    eyes: Callable[[State], Any] = lambda state: None
    """What people read from the pictures on their screens, in a form that bots can read."""
    figures: Callable[[Sequence[tuple[Millis, State]]], dict[str, list[float]]] = lambda _: {}
    """For `parlour simulate`: a number for each seat, from all of a game's states and times."""


@dataclass(frozen=True)
class History(Generic[State, Event]):
    """What is told of a game afterwards."""

    moment: Callable[[State, Sequence[Event]], Moment | None] = lambda *_: Moment(0, None)
    """What a replay adds to the view after these events. None skips them."""
    note: Callable[[Event], str | None] = lambda event: None
    """A line for the server's owner, if the event deserves one."""
    results: Results[State, Event] = field(default_factory=Results)
    """What a table's history keeps."""
    listed: bool = True
    """Whether it is in that history at all, where every member sees every score."""
    chapter: Callable[[State], int] = lambda state: 0
    """The turn or round that a game has reached, as its screens count; 0 outside them."""
    redacts: Callable[[Event], bool] = lambda event: False
    """Whether this event deletes something that a player made, which must then leave the log."""
    redacted: Callable[[Event, Sequence[Event]], Event] = lambda event, by: event
    """An earlier event as it is stored after these. The log must still come to the same state."""
    delete_drawing: Callable[[State, Seat], Sequence[Event]] = lambda state, seat: ()
    """The events that take this seat's drawing out of a finished game, if it has one."""


@dataclass(frozen=True)
class Photos(Generic[State, Event]):
    """For a game in which pictures are composed, judged and drawn."""

    preview: Preview[State] | None = None
    picture: Callable[[State, str], Drawing | Overpainting | None] = lambda state, name: None
    """How to draw a picture that the game has named in a view."""
    background_job: Callable[[State], Thought[Event] | None] = lambda state: None
    """Slow work that play does not wait for. It comes to an event."""


@dataclass(frozen=True)
class Classes(Generic[State]):
    """For a game that a teacher can lead."""

    option: str | None
    """The one that makes a room a class, which is private and never has a deputy.

    With None, a room is a class for as long as this is its game.
    """
    led_by_host: Callable[[State], bool]
    """Whether the host sets the pace, so that nobody else may pause or resume."""
    habits: tuple[str, ...] = ()
    """The options that a new table takes from the latest of this game on its shelf."""


@dataclass(frozen=True)
class Reports(Generic[State, Event]):
    """For a game that asks words, and whose results are kept on its owner's shelf."""

    grid: Callable[[State], Grid]
    """At any point of a game."""
    changes_tally: Callable[[Event], bool]
    """Whether the figures in the list of reports are to be stored afresh after this event."""


@dataclass(frozen=True)
class Seating(Generic[State, Event]):
    """For a game that follows who comes and goes. Each gives no events if nothing is to change."""

    join: Callable[[State, Player, Millis], Sequence[Event]] = lambda state, player, now: ()
    """Gives the next seat to a person who has come since the deal."""
    attend: Callable[[State, Set[Seat], Millis], Sequence[Event]] = lambda state, away, now: ()
    """Is told which people's seats have no device connected, while the clock runs."""
