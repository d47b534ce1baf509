"""How release 0.2.0 made format-5 and postgres-3, with `python -m tests.stored.make_format_5`.

It is kept as a record, and refuses to replace them. To keep them small, pictures are shrunk as in
make_formats.py, and the catalogue that is stored with the boards has discs for its longer drawings.
"""

import subprocess
import sys
from contextlib import closing
from datetime import datetime, timedelta
from itertools import count
from unittest.mock import patch
from zlib import crc32

import pytest
from msgspec import convert, json, to_builtins
from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.games.lesson.words.judging import SLOW
from parlour.games.pictureka.board.catalogue.art import installed_art
from parlour.games.pictureka.board.render.draw import card_webp, face_webp
from parlour.games.pictureka.model.actions import End
from testkit.access import comes, link_key, token_from
from testkit.dailies import Regular
from testkit.drawings import SQUARE
from testkit.games.classes import Class
from testkit.games.pictureka_offers import offered
from testkit.homework import Homework, sets_the_date
from testkit.hosting import eventually
from testkit.pictures import folder_of, photo
from testkit.shelves import Shelf
from testkit.site import Site
from testkit.sitting import Sitting, game_in
from tests.stored.conftest import Resumed
from tests.stored.make_formats import FARM, OneBoard, Scene, freeze, shrunk

BOARD = "parlour.games.pictureka.board"
DAY = timedelta(days=1)
DUE = "2027-03-15T18:00:00+00:00"
PETS = {f"{name}.jpg": photo(n) for n, name in enumerate(("IMG_0001", "Rex", "Tibbles", "Max"))}
WORDS = "le chat\tcat\nla porte\tdoor\nla pomme\tapple\nl’école\tschool\naujourd’hui\ttoday"
SPACES = {"ruby": "B3", "marigold": "C3", "magpie": "B4", "wren": "C4"}
SHOT = {
    "mat": {"poses": [{"figure": f, "space": at} for f, at in SPACES.items()], "stacks": []},
    "camera": {"x": 0.25, "y": 2.6},
}


class OneDailyBoard(OneBoard):
    async def copy(self, game, recipe, seed):
        return await self.take(game, recipe)


class ShelfScene(Scene):
    """Its room is on the shelf. What the routes and sockets answer at its end is recorded."""

    def __init__(self, site, name, rooms):
        super().__init__(site, name)
        self.shelved = rooms.get("shelf", self.facts)
        self.shelf = Shelf(self, self.shelved.get("key"))
        self.facts["answers"] = {}

    def join(self, name, **fields):
        way = {"key": self.key(self.players[0])} if self.code else {"shelf": self.shelf.key}
        self.facts["tokens"][name] = (player := super().join(name, **way | fields)).token
        return player

    def note(self, *paths):
        for path in paths:
            answer = self.ask("GET", path, self.shelf.key).raise_for_status().json()
            self.facts["answers"][path] = answer

    def stop(self):
        if self.code:
            views = {player.token: player.look()["play"]["view"] for player in self.players}
            self.facts["views"] = {name: views[at] for name, at in self.facts["tokens"].items()}
            self.site.run(self.site.room(self.code).close())  # the next game's time is not its own


class Pupils(Class):
    """With a set of the shelf's, by default its word list."""

    def __init__(self, scene, *names, **options):
        self.party, self.shelf, self.pupils, self.chairs = scene, scene.shelf, {}, {}
        self.teacher = scene.join("Ms Ito", game="lesson")
        options = {"pack": scene.shelved["words"], "teacher_paced": True, **options}
        self.teacher.does("set_options", options=options)
        for name in names:
            self.comes(name)


def shelf(scene):
    own, facts = scene.shelf, scene.facts
    facts["key"], facts["pets"] = own.key, own.makes("Pets", PETS)
    pets = f"/sets/{facts['pets']}"
    renamed = {"file": "IMG_0001.jpg", "name": "Grandma Zoë", "categories": ["People"]}
    own.ask("PATCH", f"{pets}/pictures", json=renamed).raise_for_status()
    own.sends(facts["pets"], "names.csv", b"file,name\nlater.jpg,Goldie\n")
    facts["gift"] = own.gets(f"{pets}/gift", "PUT")["link"].partition("#gift=")[2]
    listed = {"name": "Week 3", "language": "fr", "words": WORDS}
    facts["words"] = own.gets("/sets", "POST", json=listed)["id"]
    own.gets(f"/sets/{facts['words']}/words/5", "PATCH", json={"picture": "text:"})
    scene.note(f"/api/shelf/sets/{facts['words']}")


def dailies(scene):
    site, ada = scene.site, Regular(scene.site)
    scene.shelf.ask("POST", "/moves", json={"key": ada.key}).raise_for_status()
    ada.key, site.today = scene.shelf.key, site.today - 2 * DAY
    for _ in range(2):
        site.today += DAY
        with ada.begins(game="picture-perfect") as (party, _):
            Resumed(party).until("over")
    scene.facts["today"] = ada.plays(cards=2)
    with ada.begins(site.today - 5 * DAY, "picture-perfect") as (party, _):
        scene.facts["left"] = party.code
        site.run(site.room(party.code).close())
    scene.note("/api/dailies/pictureka", "/api/dailies/picture-perfect")


def family(scene, *names, **options):
    ada = scene.seat("Ada", *names) if names else scene.players[0]
    for name, age in (("Bo", "little"), ("Zoë", "kid")):
        ada.does("set_handicap", chair=ada.chair(name), handicap={"age": age})
    ada.does("choose_game", game="pictureka")
    ada.does("set_options", options={"family": True, "density": "little", **options})
    ada.does("start")
    return ada


def table(scene):
    """A game of Pickpocket, after which Eve is removed, and then a Family game."""
    ada, facts = scene.seat("Ada"), scene.facts
    scene.ask("PATCH", by=ada, json={"name": "Sunday at Gran’s"}).raise_for_status()
    ada.does("set_private", private=True)
    scene.seat("Bo", "Zoë", "Eve")
    ada.does("choose_animal", chair=ada.chair("Bo"), animal=9)
    ada.does("allow_cheers", allowed=False)
    sitting = Sitting(scene, mode="pickpocket")
    sitting.until("shooting")[1].does("snap", **SHOT)
    sitting.until("over")
    ada.does("to_lobby")
    facts["removed"] = facts["tokens"].pop("Eve")
    ada.does("remove_seat", chair=ada.chair("Eve"))
    scene.players.pop()
    ada.does("reopen")
    facts["watcher"] = token_from(scene, "watchers", key=scene.key(ada))
    facts["second_device"] = comes(scene, "devices", key=link_key(scene, ada, owner=True)).token
    facts["unused_link"] = link_key(scene, scene.players[1])
    scene.ask("PUT", "/shelf", ada, json={"shelf": scene.shelf.key}).raise_for_status()

    family(scene, cards_to_win=2, draw_it_yourself=True, theme="sea")
    ada.does("hand_in", strokes=[SQUARE | {"colour": "red", "filled": False}], free=True)
    scene.players[1].does("hand_in", strokes=[SQUARE])
    scene.players[2].does("hand_in")
    scene.table.play_until(lambda state: state.turn > 2 and ada.phase.get("last_call"))
    scene.site.advance(10_000)  # so that only one keeps this card
    scene.table.play_out()
    facts["key"] = scene.key(ada)
    scene.note("/history", "/dailies?game=pictureka")


def mid_family(scene):
    family(scene, "Bo", "Zoë", cards_to_win=2)
    scene.table.play_until(lambda state: any(state.won))
    cy = scene.join("Cy")
    cy.does("set_handicap", chair=cy.chair("Cy"), handicap={"age": "kid"})
    scene.table.play_until(
        lambda state: sum(map(len, state.won)) > 4 and scene.players[0].phase["type"] == "searching"
    )
    scene.table.step()


def erased(scene):
    ada, pets = scene.seat("Ada", "Bo"), scene.shelved["pets"]
    options = {"pack": pets, "targets": ["pack:Rex.jpg"], "blue_only": True, "density": "little"}
    ada.does("set_options", options={**options, "cards_to_win": 3})
    ada.does("start")
    scene.table.play_until(lambda state: any(state.won))
    scene.note_faces(PETS)
    scene.shelf.ask("DELETE", f"/sets/{pets}/pictures?file=Max.jpg").raise_for_status()
    eventually(lambda: scene.table.state.withdrawn)
    scene.note(f"/api/shelf/sets/{pets}/pictures")


def robbed(scene):
    scene.site.workers.seeks_best = True
    sitting = Sitting(scene, bots=["hard"], mode="pickpocket")
    for player in sitting.until("shooting"):
        player.does("snap", **SHOT)
    sitting.until("over")
    eventually(lambda: scene.table.state.best)
    scene.site.workers.seeks_best = False


def mid_theft(scene):
    ada, bo = Sitting(scene, mode="pickpocket", sand=60).until("shooting")
    ada.does("snap", **SHOT)
    scene.site.advance(20_000)
    bo.does("arrange", mat=SHOT["mat"])


def lesson_over(scene):
    lesson = Pupils(scene, "Ada", "Bo", "Cy", only=[1, 2], teams=2).starts()
    lesson.taps("Ada")
    lesson.taps("Bo", right=False)
    scene.site.advance(SLOW + 1)
    lesson.taps("Cy")
    while not scene.play.finished:
        lesson.goes_on()
        for name in () if scene.play.finished else lesson.pupils:
            lesson.taps(name)
    scene.note(f"/api/shelf/reports/{lesson.id}")


def mid_lesson(scene):
    lesson = Pupils(scene, "Ada", "Bo", "Cy", only=[1, 2, 3], prompt="shown", seconds=30).starts()
    for name in lesson.pupils:
        lesson.taps(name)
    lesson.goes_on()
    lesson.comes("Di")
    lesson.taps("Ada")
    lesson.taps("Bo", right=False)


def homework(scene):
    task = Homework(scene.shelf, scene.shelved["words"], name="For Monday", due=DUE)
    ada, bo = task.join("Ada"), task.join("Bo")
    with pytest.MonkeyPatch.context() as monkeypatch:
        sets_the_date(monkeypatch, datetime.fromisoformat(DUE).timestamp() - 3600)
        ada.finishes(missing=["la porte"])
        for right in (True, True, False):
            bo.taps(right, after=1500)
    pupils = {"Ada": ada.token, "Bo": bo.token}
    scene.facts |= {"id": task.id, "key": task.key, "pupils": pupils, "desk": bo.view}
    scene.note(f"/api/shelf/reports/{task.id}")


def at_random(scene):
    """Any move that is offered, until there have been the events that orderly play lacks."""
    wanted = {"appeal_accepted", "buzzed", "card_forfeited", "hint_given", "race_opened"}
    wanted |= {"tapped_unknown", "thrown_out"}
    ada, chance = scene.seat("Ada", "Bo"), Chance(1)
    ada.does("add_player", name="Cy")
    ada.does("set_handicap", chair=ada.chair("Bo"), handicap={"head_start": 5})
    board = {"density": "little", "examples": True, "theme": "sea", "draw_it_yourself": True}
    ada.does("set_options", options={**board, "cards_to_win": 20})
    ada.does("start")
    store = scene.site.registry.services.store
    while wanted:
        player = chance.pick(scene.players)
        view = convert(player.look()["play"]["view"], scene.play.match.game.view_type)
        moves = [move for move in offered(view, 0, chance) if not isinstance(move.action, End)]
        if moves and chance.happens(0.8):
            action = to_builtins((move := chance.pick(moves)).action)
            player.tries(action.pop("type"), seat=move.seat, **action)
        else:
            scene.site.advance(4000)
        lines = scene.site.run(store.game(scene.code, 1)).lines
        wanted -= {event["type"] for line in lines[-9:] for event in json.decode(line.events)}
        assert not scene.play.finished, wanted
    ada.does("end", seat=-1)


def given_up(scene):
    ada, _ = scene.start(density="little", examples=True, hints=False)
    scene.play_until("racing")
    ada.does("give_up")
    ada.does("end", seat=-1)


def caught(scene):
    sitting = Sitting(scene, ("Ada", "Bo", "Cy"), mode="pickpocket", auctions=True)
    ada, bo, cy = sitting.players
    ada.does("notebook", seat=-1)
    sitting.until("shooting")
    bo.does("arrange", mat=SHOT["mat"])
    bo.does("aim", camera=SHOT["camera"])
    scene.site.advance(90_000)
    ada.does("snap", **SHOT)
    for player in (bo, cy):
        player.does("snap", mat=game_in(player.look())["desk"]["mat"], camera=SHOT["camera"])
    ada.does("hold", seat=-1)


def withdrawn(scene):
    id = scene.shelf.makes("Farm", FARM)
    lesson = Pupils(scene, "Ada", pack=id).starts()
    lesson.teacher.does("set_pace", seat=-1, teacher_paced=False)
    scene.shelf.ask("DELETE", f"/sets/{id}/pictures?file=Bess.jpg").raise_for_status()
    eventually(lambda: lesson.state.words.erased)
    lesson.ends()
    scene.note("/api/shelf/reports")


SCENES = (shelf, dailies, table, mid_family, erased, robbed, mid_theft)
SCENES += (lesson_over, mid_lesson, homework, at_random, given_up, caught, withdrawn)


def small_art():
    art, disc = installed_art(), '<circle cx="64" cy="64" r="60" fill="#{:06x}"/>'.format
    drawings = {
        name: svg if len(svg) < 600 else disc(crc32(name.encode()) >> 8)
        for name, svg in art.drawings.items()
    }
    return replace(art, drawings=drawings)


def fill(place, flag, scratch):
    pack = folder_of(scratch / "farm", FARM)
    subprocess.run([sys.executable, "-m", "parlour", "pack", "add", pack, flag, place], check=True)
    rooms = {}
    with (
        patch(f"{BOARD}.make.installed_art", return_value=small_art()),
        patch(f"{BOARD}.render.repaint.face_webp", lambda face: face_webp(shrunk(face))),
        patch(f"{BOARD}.render.draw.card_webp", lambda card: card_webp(shrunk(card))),
        patch("testkit.device._ids", (f"old-{number}" for number in count(1))),
        Site(place, materials=OneDailyBoard()) as site,
    ):
        for act_out in SCENES:
            name = act_out.__name__.replace("_", "-")
            with closing(ShelfScene(site, name, rooms)) as scene:
                act_out(scene)
                scene.stop()
                rooms[name] = {"code": scene.code, **scene.facts}
    return rooms


if __name__ == "__main__":
    for name in ("format-5", "postgres-3"):
        freeze(name, fill, indent=None)
