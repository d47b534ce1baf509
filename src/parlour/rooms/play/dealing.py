"""Starting a game: who sits in it, how it is set up, and where its luck comes from."""

import time
from datetime import date
from functools import partial

from msgspec import json
from msgspec.structs import replace

from parlour.engine.capabilities import Scenario
from parlour.engine.chance import Chance
from parlour.engine.match import Entry
from parlour.engine.refusal import Refusal
from parlour.engine.types import Handicap, Level, Occasion
from parlour.jobs.materials import label
from parlour.rooms.lobby.chosen_pack import pack_for
from parlour.rooms.lobby.requests import Start
from parlour.rooms.lobby.seats import changed, seat_bot
from parlour.rooms.play.days import checked_day
from parlour.rooms.play.own_material import is_own, key_of
from parlour.rooms.play.play import Play
from parlour.rooms.record import Header, Record
from parlour.rooms.services.services import Services
from parlour.store.store import NewGame


def seated_for(record: Record, occasion: Occasion | None) -> Record:
    """The room with only those who will play, or a Refusal. On an occasion its bots sit out."""
    game = record.rules
    if occasion is None:
        game.check(record.all_options, record.players)
        return record
    if occasion not in game.scenarios:
        raise Refusal("bad_option.occasion", game=game.name, occasion=occasion)
    record = replace(record, chairs=tuple(chair for chair in record.chairs if not chair.bot))
    if occasion is Occasion.FIRST:
        if len(record.chairs) == 1:
            # It is in this game alone, so its chair takes an id that no other can have.
            record = seat_bot(replace(record, last_id=-1), Level.EASY)
        game.check(game.scenarios[occasion].options, record.players)
    elif len(record.chairs) != 1:
        raise Refusal("not_alone")
    else:
        # Results are compared, so nobody has help.
        record = changed(record, record.chairs[0], handicap=Handicap())
    return record


async def deal(
    services: Services, record: Record, start: Start, today: date
) -> tuple[NewGame, Play, Entry]:
    """A game before its first entry, and that entry."""
    if (occasion := start.occasion) is not Occasion.DAILY and start.day:
        raise Refusal("bad_day.occasion")
    game, table = record.rules, seated_for(record, occasion)
    scenario = game.scenarios[occasion] if occasion else Scenario(record.all_options, game.setup)
    if options := scenario.at_table(record.all_options):
        scenario = Scenario(options, scenario.setup)
    recipe = game.material.recipe(scenario.options, table.players)
    lent_as = pack = None
    if occasion is Occasion.DAILY:
        # The date is all its luck, so nothing need be stored or agreed between servers.
        day = checked_day(start.day, today)
        chance = Chance(f"{game.id}/{day}")
        material = await services.materials.copy(game, recipe, chance.seed())
    elif is_own(game, scenario.options):
        assert game.custom_material
        day, chance = None, services.chance
        pack = await pack_for(services.store, record, scenario.options)
        given = scenario.options, table.players, pack
        material = await services.materials.take_own(
            record.code, key_of(game, *given)
        ) or await services.workers.do(partial(game.custom_material.prepare, *given, chance.seed()))
    else:
        day, chance = None, services.chance
        material = await services.materials.take(game, recipe, record.code)
        lent_as = None if material.reusable else label(game, recipe)
    header = Header(game.id, table.chairs, chance.seed(), occasion, day, int(time.time()))
    play = Play.blank(record.games, header, material)
    events = scenario.setup(scenario.options, table.players, play.match.state, chance)
    new_game = NewGame(
        play.number,
        json.encode(header),
        material,
        lent_as,
        pack.name if pack else None,
        reported=game.reports is not None,
    )
    return new_game, play, Entry(0, tuple(events))
