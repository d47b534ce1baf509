"""How format-1.sqlite3 and format-1.json were made, as `python -m tests.stored.make_format_1`.

They are never remade: their worth is that an old release wrote them. For a new format, add a new
pair beside them. This script is kept as a record, and refuses to replace them.
"""

import json
import sqlite3
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from parlour.engine.chance import Chance
from parlour.games.picture_perfect.model.state import Bidding, Shooting
from parlour.games.pictureka.model.state import Searching
from parlour.store.sqlite.store import FILE_NAME
from testkit.materials import ReadyMaterials, material
from testkit.party import Party
from testkit.play.step_driver import StepDriver
from testkit.site import Site

DATABASE = Path(__file__).with_name("format-1.sqlite3")
NAMES = ("Ada", "Bo", "Zoë")
SCENERY = ("stage.json", "wall.webp", "table-front.webp")


def mid_search(state):
    searching = isinstance(state.phase, Searching) and state.phase.search.finds
    return searching and sum(map(len, state.won)) >= 3


def mid_auction(state):
    bidding = isinstance(state.phase, Bidding) and any(bid.amount for bid in state.phase.bids)
    return bidding and state.round >= 3 and all(desk.mat.poses for desk in state.desks)


def mid_theft(state):
    return isinstance(state.phase, Shooting) and state.phase.finished


# The game, its options, the number of people and of bots, and where it stops, if not at its end.
ROOMS = {
    "mid-search": ("pictureka", {"cards_to_win": 4, "density": "light"}, 2, 1, mid_search),
    "won": ("pictureka", {"cards_to_win": 3, "density": "light"}, 3, 0, None),
    "mid-auction": ("picture-perfect", {"auctions": True}, 3, 0, mid_auction),
    "mid-theft": ("picture-perfect", {"mode": "pickpocket"}, 2, 0, mid_theft),
    "photographed": ("picture-perfect", {"notebook": True}, 2, 0, None),
}


class OneBoard(ReadyMaterials):
    async def take(self, game, recipe, room):
        return material(game.id, recipe, 1, False)


def play(party, name):
    game, options, people, bots, stop = ROOMS[name]
    host, *_ = (party.join(person) for person in NAMES[:people])
    host.does("choose_game", game=game)
    host.does("set_options", options=options)
    host.does("start", bots=bots)
    table = StepDriver(party, Chance(name))
    if stop:
        table.play_until(stop)
    else:
        table.play_out()
    room = {"code": party.code, "tokens": [player.token for player in party.players]}
    if stop:
        who, move = table.done[-1]
        answers = (json.loads(text) for text in party.players[who].heard)
        last = [answer["id"] for answer in answers if answer["type"] == "done"][-1]
        room["last"] = {"player": who, "act": {"type": "act", "id": last, **move}}
        party.site.run(
            party.site.room(party.code).close()
        )  # the next game's time is not this one's
    return room, table.state


def shrink(db, figures):
    """Leaves only the pictures that one photo needs, at an eighth of their size."""
    for name, content in db.execute("SELECT name, content FROM files").fetchall():
        if name not in SCENERY and name.removesuffix(".webp") not in figures:
            db.execute("DELETE FROM files WHERE name = ?", (name,))
        elif name.endswith(".webp"):
            picture = Image.open(BytesIO(content))
            picture.resize((picture.width // 8, picture.height // 8)).save(
                small := BytesIO(), "WEBP"
            )
            db.execute("UPDATE files SET content = ? WHERE name = ?", (small.getvalue(), name))
    db.commit()


def main():
    if DATABASE.exists():
        raise SystemExit(f"{DATABASE.name} is never remade.")
    rooms, states = {}, {}
    with TemporaryDirectory() as folder:
        with Site(Path(folder), materials=OneBoard()) as site:
            for name in ROOMS:
                with closing(Party(site)) as party:
                    rooms[name], states[name] = play(party, name)
        with closing(sqlite3.connect(Path(folder) / FILE_NAME)) as db:
            assert db.execute("PRAGMA user_version").fetchone() == (1,)
            shrink(db, states["photographed"].desks[0].mat.spaces)
            db.executescript("PRAGMA journal_mode = DELETE; PRAGMA page_size = 512;")
            db.execute("VACUUM INTO ?", (str(DATABASE),))
    DATABASE.with_suffix(".json").write_text(json.dumps(rooms, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
