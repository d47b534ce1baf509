"""Gives a room a past, without playing it over sockets."""

from msgspec import json
from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.engine.simulation import dealt
from parlour.engine.types import Level, Player
from parlour.games.registry import GAMES
from parlour.rooms.record import Header
from parlour.store.materials import keep_material


def played_out(game_id, material, seats, seed, level=Level.NORMAL, **options):
    """The log of a whole game between bots."""
    game, chance = GAMES[game_id], Chance(seed)
    players, blank = [Player(bot=level)] * seats, game.unpack(material)
    first, match = dealt(
        game, game.options_type(**options), players, blank, [level] * seats, chance
    )
    return game_id, material, [first, *(entry for entry, _ in match.play_out(chance))]


async def add_games(store, room, logs):
    """As if those who sit in the room had played them."""
    code, chairs, before = room.code, room.record.chairs, room.record.games

    def write(db):
        for number, (game_id, material, entries) in enumerate(logs, before + 1):
            keep_material(db, material, None, code, None)
            header = json.encode(Header(game_id, chairs, bot_seed=number))
            db.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?)", (code, number, header, material.hash)
            )
            db.executemany(
                "INSERT INTO lines VALUES (?, ?, ?, ?, ?)",
                [(code, number, n, e.at, json.encode(e.events)) for n, e in enumerate(entries)],
            )

    await store.transact(write)
    await room.update(lambda record: replace(record, games=before + len(logs)))


def give_past(party, logs):
    site = party.site
    site.run(add_games(site.registry.services.store, site.room(party.code), logs))
