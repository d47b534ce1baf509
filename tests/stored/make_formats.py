"""How format-2, format-3 and postgres-1 were made, each by the release that RELEASES names.

This file and its driver were copied into a built checkout of that commit, and run there as
`python -m tests.stored.make_formats NAME`. They are never remade: their worth is that an old
release wrote them. This script is kept as a record, and refuses to replace them.

To keep them small, faces, cards and cut-outs are shrunk on their way to the store. The cut-outs
keep the hash that they have at full size.
"""

import json
import lzma
import re
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from hashlib import sha256
from io import BytesIO
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from msgspec.structs import replace
from PIL import Image

from parlour.engine.chance import Chance
from parlour.games.picture_perfect.model.state import Bidding
from parlour.games.pictureka.board import make
from parlour.games.pictureka.board.board import face_file
from parlour.games.pictureka.board.render import draw
from parlour.games.pictureka.model.state import Searching
from parlour.rooms.play.absence import HOSTLESS
from parlour.store.sqlite.store import FILE_NAME
from testkit.materials import ReadyMaterials, material
from testkit.party import Party
from testkit.pictures import folder_of, photo, saved
from testkit.play.step_driver import StepDriver
from testkit.site import Site

RELEASES = {"format-2": "5a500e7", "format-3": "5380c84", "postgres-1": "5380c84"}
FARM = {
    f"{name}.jpg": photo(number)
    for number, name in enumerate(("Bess", "Clover", "Dobbin"), start=10)
}
UPLOADS = ("IMG_0001.jpg", "Rex.jpg", "Tibbles.jpg", "Uncle Max.jpg")
RENAMED, PICKED, _, DELETED = UPLOADS


def shrunk(picture, times=8):
    return picture.resize((picture.width // times, picture.height // times))


class OneBoard(ReadyMaterials):
    async def take(self, game, recipe, room=None):
        made = material(game.id, recipe, 1, True)
        if not made.reusable:
            return made
        small = {
            name: saved(shrunk(Image.open(BytesIO(content))), "WEBP")
            for name, content in made.files.items()
            if name.endswith(".webp")
        }
        return replace(made, files={**made.files, **small})


class Scene(Party):
    """A room in the making, and what is to be recorded of it."""

    def __init__(self, site, name):
        super().__init__(site)
        self.table = StepDriver(self, Chance(name))
        self.facts = {"tokens": {}}

    def seat(self, *names):
        for name in names:
            self.facts["tokens"][name] = self.join(name).token
        return self.players[0]

    def asks(self, method, route, **how):
        bearer = {"authorization": f"Bearer {self.players[0].token}"}
        reply = self.http.request(method, f"/api/rooms/{self.code}/{route}", headers=bearer, **how)
        return reply.raise_for_status()

    def upload(self, file, number):
        reply = self.asks("POST", "pictures", params={"file": file}, content=photo(number))
        assert json.loads(reply.text.splitlines()[-1])["added"] == 1

    def note_pictures(self, pack):
        listed = self.asks("GET", "pictures", params={"pack": pack}).json()["pictures"]
        self.facts["pictures"] = {each["file"]: each["digest"] for each in listed}

    def leaves(self, name):
        token = self.facts["tokens"].pop(name)
        self.facts.setdefault("left", {})[name] = token
        next(player for player in self.players if player.token == token).does("leave")

    def plays(self, game, options, stop=None, bots=0):
        host = self.players[0]
        host.does("choose_game", game=game)
        host.does("set_options", options=options)
        host.does("start", bots=bots)
        self.facts["material"] = hash = self.play.material
        files = self.site.run(self.site.registry.services.store.files(hash))
        self.facts["files"] = {name: sha256(files[name]).hexdigest()[:32] for name in sorted(files)}
        if not stop:
            self.table.play_out()
            return
        self.table.play_until(stop)
        who, move = self.table.done[-1]
        answers = (json.loads(text) for text in self.players[who].heard)
        last = [answer["id"] for answer in answers if answer["type"] == "done"][-1]
        name = list(self.facts["tokens"])[who]
        self.facts["last"] = {"player": name, "act": {"type": "act", "id": last, **move}}
        self.site.run(self.site.room(self.code).close())  # the next game's time is not this one's

    def note_faces(self, files):
        faces = {
            face_file(tile, side): {thing.picture for thing in face.things}
            for tile, both in enumerate(self.table.state.board.tiles)
            for side, face in enumerate(both)
        }
        self.facts["faces_with"] = {
            file: [name for name, shown in faces.items() if f"pack:{file}" in shown]
            for file in files
        }
        assert all(self.facts["faces_with"].values())


def searching(state):
    begun = isinstance(state.phase, Searching) and state.phase.search.finds
    return begun and sum(map(len, state.won)) >= 2


def bidding(state):
    begun = isinstance(state.phase, Bidding) and any(bid.amount for bid in state.phase.bids)
    return begun and state.round >= 3 and all(desk.mat.poses for desk in state.desks)


def mid_search(scene):
    scene.seat("Ada", "Bo")
    scene.plays("pictureka", {"cards_to_win": 4, "density": "little"}, searching, bots=1)


def won(scene):
    scene.seat("Ada", "Bo", "Zoë")
    scene.plays("pictureka", {"cards_to_win": 2, "density": "little"})


def mid_auction(scene):
    scene.seat("Ada", "Bo", "Zoë")
    scene.plays("picture-perfect", {"auctions": True}, bidding)


def photographed(scene):
    scene.seat("Ada", "Bo")
    scene.plays("picture-perfect", {"notebook": True})
    scene.facts["photos"] = [desk.photo.picture for desk in scene.table.state.desks]


def own_pictures(scene):
    scene.seat("Ada", "Bo")
    for number, file in enumerate(UPLOADS):
        scene.upload(file, number)
    scene.asks("PATCH", "pictures", json={"file": RENAMED, "name": "Grandma Zoë"})
    options = {"pack": "uploaded", "targets": [f"pack:{PICKED}"], "blue_only": True}
    scene.plays("pictureka", {**options, "cards_to_win": len(UPLOADS), "density": "little"})
    scene.note_faces(UPLOADS)
    scene.note_pictures("uploaded")
    scene.asks("DELETE", "pictures", params={"file": DELETED})
    scene.facts["deleted"] = {DELETED: scene.facts["pictures"].pop(DELETED)}


def on_pack(scene):
    scene.seat("Ada", "Bo")
    scene.note_pictures("farm")
    scene.plays("pictureka", {"pack": "farm", "cards_to_win": 4, "density": "little"}, searching)
    scene.note_faces(FARM)


def inherited(scene):
    ada = scene.seat("Ada", "Bo")
    scene.upload("Rex.jpg", 20)
    scene.note_pictures("uploaded")
    ada.close()
    scene.players[1].until(lambda view: len(view["seats"]) == 2 and not view["seats"][0]["here"])
    scene.site.advance(HOSTLESS)
    assert scene.players[1].look()["host"]


def opener_left(scene):
    scene.seat("Ada", "Bo", "Zoë")
    scene.leaves("Ada")
    assert scene.players[1].look()["host"]


def abandoned(scene):
    scene.seat("Ada", "Bo")
    scene.upload("Rex.jpg", 21)
    scene.note_pictures("uploaded")
    scene.leaves("Ada")
    scene.leaves("Bo")


def lesson(scene):
    teacher = scene.seat("Teacher")
    teacher.does("set_options", options={"host_leads": True})
    teacher.does("remove_seat", chair=teacher.chair("Teacher"))
    scene.seat("Ada", "Bo")


def locked(scene):
    ada = scene.seat("Ada", "Bo")
    chair = ada.chair("Bo")
    token = scene.asks("POST", "claims", json={"chair": chair}).json()["token"]
    scene.facts["claim"] = {"chair": chair, "token": token}
    ada.does("lock", locked=True)


GAMES = {
    "mid-search": mid_search,
    "won": won,
    "mid-auction": mid_auction,
    "photographed": photographed,
    "own-pictures": own_pictures,
    "on-pack": on_pack,
}
LOBBIES = {
    "inherited": inherited,
    "opener-left": opener_left,
    "abandoned": abandoned,
    "class": lesson,
    "locked": locked,
}


def fill(scenes, place, flag, scratch):
    pack = folder_of(scratch / "farm", FARM)
    subprocess.run([sys.executable, "-m", "parlour", "pack", "add", pack, flag, place], check=True)
    rooms = {}
    with (
        patch.object(make, "face_webp", lambda face: draw.face_webp(shrunk(face))),
        patch.object(make, "card_webp", lambda card: draw.card_webp(shrunk(card))),
        # No id may be used twice, so these are unlike those that the tests will send.
        patch("testkit.device._ids", (f"old-{number}" for number in count(1))),
        Site(place, materials=OneBoard()) as site,
    ):
        for name, act_out in scenes.items():
            with closing(Scene(site, name)) as scene:
                act_out(scene)
                rooms[name] = {"code": scene.code, **scene.facts}
    return rooms


def in_sqlite(version, scratch, fill):
    rooms = fill(scratch / "data", "--data", scratch)
    with closing(sqlite3.connect(scratch / "data" / FILE_NAME)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (version,)
    return rooms, (scratch / "data" / FILE_NAME).read_bytes()


def in_postgres(version, scratch, fill):
    # Imported here because the release of format 2 has neither.
    from parlour.store.postgres.store import PostgresStore
    from testkit.postgres import Postgres, sql

    with Postgres() as server, patch("testkit.site.SqliteStore", PostgresStore):
        url = server.new_database()
        rooms = fill(url, "--database", scratch)
        assert sql(url, "SELECT version FROM parlour_format") == [(version,)]
        line = [server._programs / "pg_dump", "--inserts", "--no-owner", "--no-privileges", url]
        dump = subprocess.run(line, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    # Without its settings, psql's commands and its schema's name, it loads into any schema.
    dump = re.sub(r"(?m)^(--|\\|SET |SELECT pg_catalog\.set_config).*\n", "", dump)
    return rooms, re.sub(r"(?<=[ '])public\.", "", dump).encode()


def freeze(name, fill, indent=2):
    kind, version = name.split("-")
    write, suffix = (in_postgres, "sql") if kind == "postgres" else (in_sqlite, "sqlite3")
    target = Path(__file__).with_name(f"{name}.{suffix}.xz")
    if target.exists():
        raise SystemExit(f"{target.name} is never remade.")
    with TemporaryDirectory() as scratch:
        rooms, content = write(int(version), Path(scratch), fill)
    target.write_bytes(lzma.compress(content))
    facts = json.dumps(rooms, indent=indent, ensure_ascii=False)
    target.with_name(f"{name}.json").write_text(facts + "\n", encoding="utf-8")


def main(name):
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], text=True)
    if not commit.startswith(RELEASES[name]):
        raise SystemExit(f"{name} must be written by commit {RELEASES[name]}.")
    freeze(name, partial(fill, GAMES if name == "format-2" else GAMES | LOBBIES))


if __name__ == "__main__":
    main(*sys.argv[1:])
