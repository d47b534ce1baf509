"""Pictureka!, as the engine knows it."""

from collections.abc import Sequence

from msgspec import msgpack
from msgspec.structs import replace

from parlour.engine.game import Bot, Game, Outing
from parlour.engine.material import Material
from parlour.engine.table import Level, Occasion, Player, Seat
from parlour.games.pictureka import first_game, hindsight, rules, run, turns
from parlour.games.pictureka.actions import Action
from parlour.games.pictureka.board.board import Board, Density
from parlour.games.pictureka.bots.eyes import eyes
from parlour.games.pictureka.bots.rival import Rival
from parlour.games.pictureka.bots.stand_in import StandIn
from parlour.games.pictureka.bots.whim import Whim
from parlour.games.pictureka.events import Event, note
from parlour.games.pictureka.evolve import evolve
from parlour.games.pictureka.options import Options, check_options, density_for
from parlour.games.pictureka.state import State
from parlour.games.pictureka.view import view
from parlour.games.pictureka.view_types import View

COLOURLESS = ", no colour missions"


def recipe(options: Options, players: Sequence[Player]) -> str:
    return density_for(options, players) + ("" if options.colour_missions else COLOURLESS)


def prepare(recipe: str, seed: int, drawn: bool) -> Material:
    # Only the processes that make boards pay for loading the drawing libraries.
    from parlour.games.pictureka.board.make import make_board

    density = Density(recipe.removesuffix(COLOURLESS))
    board, faces = make_board(seed, density, drawn=drawn, colour_missions=recipe == density)
    return Material.of(msgpack.encode(board), faces)


def unpack(material: Material) -> State:
    return State(msgpack.decode(material.secret, type=Board), material.hash, {})


def bot(level: Level, seat: Seat) -> Bot:
    return Whim() if level is Level.RANDOM else Rival(level, seat)


PICTUREKA: Game[Options, State, Action, Event, View] = Game(
    id="pictureka",
    name="Pictureka!",
    seats=range(2, 13),
    options_type=Options,
    action_type=Action,
    event_type=Event,
    view_type=View,
    check_options=check_options,
    recipe=recipe,
    staples=(Density.LIGHT.value, Density.STANDARD.value),
    prepare=prepare,
    unpack=unpack,
    setup=turns.setup,
    decide=rules.decide,
    expire=rules.expire,
    evolve=evolve,
    view=view,
    status=rules.status,
    note=note,
    moment=hindsight.moment,
    outings={
        Occasion.FIRST: Outing(first_game.OPTIONS, first_game.setup),
        Occasion.SOLO: Outing(run.OPTIONS, run.setup),
        # One board for every screen, with no card that a colour-blind player must skip.
        Occasion.DAILY: Outing(
            replace(run.OPTIONS, density=Density.LIGHT, colour_missions=False), run.setup
        ),
    },
    bot=bot,
    stand_in=StandIn(),
    eyes=eyes,
)
