"""The lesson, as the engine knows it."""

from collections.abc import Sequence
from functools import partial

from msgspec import Struct

from parlour.engine.capabilities import (
    Bots,
    Catalogue,
    Classes,
    CustomMaterial,
    History,
    MaterialKind,
    Moment,
    Painter,
    Reports,
    Seating,
)
from parlour.engine.game import Game
from parlour.engine.material import Material
from parlour.engine.pack import Fault, Omission, Pack, PictureFacts
from parlour.engine.refusal import Refusal
from parlour.engine.types import Player
from parlour.games.lesson import bots, rules
from parlour.games.lesson.grid import grid_of
from parlour.games.lesson.homework.capability import homework
from parlour.games.lesson.model.actions import Action
from parlour.games.lesson.model.events import Asked, Began, Closed, Ended, Event
from parlour.games.lesson.model.evolve import evolve
from parlour.games.lesson.model.options import MOST_SEATS, Options
from parlour.games.lesson.model.state import State
from parlour.games.lesson.view import View, view
from parlour.games.lesson.words import material
from parlour.games.lesson.words.layout import Sticker
from parlour.games.lesson.words.word_list import word_list_of


class Hindsight(Struct, frozen=True):
    """Any member may see a replay, so it adds only the answer, and nobody's taps."""

    right: tuple[Sticker, ...]


def moment(state: State, events: Sequence[Event]) -> Moment | None:
    if not any(isinstance(event, Asked | Closed | Ended) for event in events):
        return None
    return Moment(state.number, Hindsight(tuple(bots.eyes(state))))


def prepare(
    catalogue: Catalogue, options: Options, players: Sequence[Player], pack: Pack | None, seed: int
) -> Material:
    if pack is None:
        raise Refusal("no_words")
    return material.make_material(catalogue, pack, seed)


def no_faults(images: Sequence[bytes]) -> list[Fault | None]:
    """A picture is tapped by its spot and not by its outline, so any will do."""
    return [None] * len(images)


def no_omissions(options: Options, pictures: Sequence[PictureFacts]) -> list[Omission]:
    return []


def lesson(catalogue: Catalogue) -> Game[Options, State, Action, Event, View]:
    return Game(
        id="lesson",
        name="Lesson",
        seats=range(1, MOST_SEATS + 1),
        options_type=Options,
        action_type=Action,
        event_type=Event,
        view_type=View,
        check_options=rules.check_options,
        unpack=lambda made: State(word_list_of(made)),
        setup=rules.setup,
        decide=rules.decide,
        expire=rules.expire,
        evolve=evolve,
        view=view,
        status=rules.status,
        bots=Bots(lambda level, seat: bots.Classmate(level), bots.StandIn(), bots.eyes),
        material=MaterialKind(
            painter=Painter(partial(material.paint, catalogue), material.erase, rules.withdraw)
        ),
        history=History(moment, listed=False, chapter=lambda state: state.number),
        custom_material=CustomMaterial(
            needed=lambda options: True,
            pack=lambda options: options.pack,
            prepare=partial(prepare, catalogue),
            depends_on=lambda options, players: None,
            faults=no_faults,
            omissions=no_omissions,
            vocabulary=catalogue.vocabulary,
        ),
        classes=Classes(None, lambda state: True, habits=("prompt", "seconds", "teacher_paced")),
        reports=Reports(grid_of, lambda event: isinstance(event, Began | Closed | Ended)),
        seating=Seating(rules.join, rules.attend),
        homework=homework(catalogue),
    )
