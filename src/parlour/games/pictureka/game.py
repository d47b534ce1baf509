"""Pictureka!, as the engine knows it."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from msgspec import msgpack
from msgspec.structs import replace

from parlour.engine.capabilities import (
    Bot,
    Bots,
    Classes,
    CustomMaterial,
    History,
    MaterialKind,
    Painter,
    Photos,
    Presets,
    Scenario,
    Seating,
)
from parlour.engine.game import Game
from parlour.engine.material import Material
from parlour.engine.pack import Fault, Omission, Pack, PictureFacts
from parlour.engine.types import Age, Level, Occasion, Player, Seat
from parlour.games.pictureka.board.board import Density, Theme
from parlour.games.pictureka.board.cards import DECK_SIZES, Colour
from parlour.games.pictureka.board.catalogue import vocabulary
from parlour.games.pictureka.board.interning import read_board
from parlour.games.pictureka.board.spaces import space_ids, with_spaces
from parlour.games.pictureka.bots.eyes import eyes
from parlour.games.pictureka.bots.figures import figures
from parlour.games.pictureka.bots.random_bot import RandomBot
from parlour.games.pictureka.bots.rival import Rival
from parlour.games.pictureka.bots.stand_in import StandIn
from parlour.games.pictureka.model.actions import Action
from parlour.games.pictureka.model.events import Event, ThrownOut, note
from parlour.games.pictureka.model.evolve import evolve
from parlour.games.pictureka.model.options import MOST_ARTISTS, MOST_SEATS, Options, density_for
from parlour.games.pictureka.model.state import State
from parlour.games.pictureka.printing.printer import PRINTER
from parlour.games.pictureka.rules import dispatch, sketching, turns, withdrawal
from parlour.games.pictureka.variants import first_game, presets, run
from parlour.games.pictureka.variants.registry import variant_for
from parlour.games.pictureka.view import faces, replay, results
from parlour.games.pictureka.view.types import View
from parlour.games.pictureka.view.view import view

COLOURLESS = ", no colour missions"
EXAMPLES = ", examples"
THEME = ", theme "
SPACE = ", a drawing"  # once for each
SETUP_RUN = partial(turns.setup_programme, run.programme)


def check_options(options: Options, players: Sequence[Player]) -> None:
    variant_for(options).check(options, len(players))


def recipe(options: Options, players: Sequence[Player]) -> str:
    colours = "" if options.colour_missions else COLOURLESS
    little = options.family and any(each.handicap.age is Age.LITTLE for each in players)
    examples = EXAMPLES if options.examples or little else ""
    theme = THEME + options.theme if options.theme else ""
    artists = sum(not each.bot for each in players) if options.draw_it_yourself else 0
    spaces = SPACE * min(artists, MOST_ARTISTS)
    return density_for(options, players) + colours + examples + theme + spaces


def prepare(
    recipe: str, seed: int, drawn: bool, pack: Pack | None = None, targets: Sequence[str] = ()
) -> Material:
    # Only the processes that make boards pay for loading the drawing libraries.
    from parlour.games.pictureka.board.make import make_board, make_material

    density, colours = Density(recipe.partition(",")[0]), COLOURLESS not in recipe
    theme = next((each for each in Theme if THEME + each in recipe), None)
    if spaces := recipe.count(SPACE):
        pack = with_spaces(pack, spaces)
        targets = (*space_ids(spaces), *targets)[: DECK_SIZES[Colour.BLUE]]
    if drawn:
        examples = EXAMPLES in recipe
        return make_material(
            seed,
            density,
            colour_missions=colours,
            pack=pack,
            targets=targets,
            examples=examples,
            theme=theme,
        )
    board, _ = make_board(
        seed, density, drawn=False, colour_missions=colours, pack=pack, targets=targets, theme=theme
    )
    return Material.of(msgpack.encode(board), {})


def paint(plan: bytes, parts: Mapping[str, bytes]) -> Mapping[str, bytes]:
    from parlour.games.pictureka.board.render.repaint import repaint

    return repaint(plan, parts)


def erase(material: Material, ids: Collection[str]) -> Material:
    from parlour.games.pictureka.board.erase import erased

    return erased(material, ids)


def needs_custom_board(options: Options) -> bool:
    return options.pack is not None or bool(options.targets)


def pack_named(options: Options) -> str | None:
    return options.pack


def custom_order(options: Options, players: Sequence[Player]) -> tuple[str, Sequence[str], bool]:
    """The recipe, the targets, and whether only blue cards are played."""
    return recipe(options, players), options.targets, variant_for(options).colours == (Colour.BLUE,)


def custom_material(
    options: Options, players: Sequence[Player], pack: Pack | None, seed: int
) -> Material:
    kind, targets, only_blue = custom_order(options, players)
    if pack and only_blue:
        # No room on the board should go to a category that will not be played.
        pack = replace(pack, pictures=tuple(replace(each, categories=()) for each in pack.pictures))
    return prepare(kind, seed, True, pack, targets)


def faults(images: Sequence[bytes]) -> list[Fault | None]:
    from parlour.games.pictureka.board.select.pack_pictures import fault

    return list(map(fault, images))


def omissions(options: Options, pictures: Sequence[PictureFacts]) -> list[Omission]:
    from parlour.games.pictureka.board.select import pack_pictures

    return pack_pictures.omissions(
        pictures, options.targets, colour_missions=options.colour_missions
    )


def unpack(material: Material) -> State:
    return State(read_board(material.secret), material.hash, {})


def bot(level: Level, seat: Seat) -> Bot:
    return RandomBot() if level is Level.RANDOM else Rival(level, seat)


PICTUREKA: Game[Options, State, Action, Event, View] = Game(
    id="pictureka",
    name="Pictureka!",
    seats=range(2, MOST_SEATS + 1),
    options_type=Options,
    action_type=Action,
    event_type=Event,
    view_type=View,
    check_options=check_options,
    unpack=unpack,
    setup=turns.setup,
    decide=dispatch.decide,
    expire=dispatch.expire,
    evolve=evolve,
    view=view,
    status=dispatch.status,
    bots=Bots(bot, StandIn(), eyes, figures),
    seating=Seating(join=dispatch.join),
    material=MaterialKind(
        recipe,
        (Density.LIGHT.value, Density.STANDARD.value),
        prepare,
        Painter(paint, erase, withdrawal.withdraw),
    ),
    history=History(
        replay.moment,
        note,
        results.RESULTS,
        chapter=lambda state: state.turn,
        redacts=lambda event: isinstance(event, ThrownOut),
        redacted=sketching.redacted,
        delete_drawing=sketching.delete_drawing,
    ),
    photos=Photos(picture=faces.picture),
    custom_material=CustomMaterial(
        needs_custom_board,
        pack_named,
        custom_material,
        custom_order,
        faults,
        omissions,
        vocabulary.VOCABULARY,
        PRINTER,
    ),
    classes=Classes("host_leads", lambda state: state.options.host_leads),
    presets=Presets(presets.PRESETS, presets.nearest),
    scenarios={
        Occasion.FIRST: Scenario(
            first_game.OPTIONS, partial(turns.setup_programme, first_game.programme)
        ),
        Occasion.SOLO: Scenario(run.OPTIONS, SETUP_RUN, run.with_set),
        # One board for every screen, with no card that a colour-blind player must skip.
        Occasion.DAILY: Scenario(
            replace(run.OPTIONS, density=Density.LIGHT, colour_missions=False), SETUP_RUN
        ),
    },
)
