"""Four people at Picture Perfect, who read, arrange, aim, exchange, and look at the photos."""

import asyncio

from msgspec import convert

from parlour.engine.chance import Chance
from parlour.engine.types import HOST
from parlour.games.picture_perfect.game import PICTURE_PERFECT
from parlour.games.picture_perfect.photo.camera import Camera
from parlour.games.picture_perfect.photo.kit import Kit
from parlour.games.picture_perfect.pieces.mat import Mat
from parlour.games.picture_perfect.solver.moves import any_camera, moved, restacked, valid_snap
from testkit.client.http import BadAnswer, fetch
from testkit.load.parlour_table import Choice, Fields, ParlourLoadTable
from testkit.load.table import SEATS

DESK_MOVES = 220
"""In each Arrange step and at the shoot. At a move a second, a game lasts about half an hour."""
READING, AIMING, DECORATING = 0.25, 0.15, 0.1  # shares of those; the rest move a guest
EARLIER_MOVES = 20  # what a mat looks like when its player is first watched


class PicturePerfectLoadTable(ParlourLoadTable):
    game = PICTURE_PERFECT.id

    def __init__(
        self, chance: Chance, speed: int, kit: Kit, skipped: int = 0, desk_moves: int = DESK_MOVES
    ) -> None:
        """It hurries through the steps that would have taken the first `skipped` desk moves."""
        super().__init__(chance, speed)
        self.photos: set[str] = set()
        """Those that have been fetched."""
        self._kit, self._skipped, self._desk_moves = kit, skipped, desk_moves
        self.hurrying = skipped >= desk_moves
        self._step: object = None
        self._left = 0
        self._fetching: set[asyncio.Task[None]] = set()

    def public(self, view: Fields) -> object:
        return view["step"], view["awaited"], view["phase"]["type"], view["phase"].get("shown")

    def choose(self, views: list[Fields]) -> Choice | None:
        table = views[0]
        kind = table["phase"]["type"]
        if kind == "revealing":
            if table["phase"]["shown"] == 0:
                self._look_at(table["phase"]["photos"])
            return HOST, {"type": "next"}
        if not table["awaited"]:
            return None
        seat = self.chance.pick(table["awaited"])
        if kind in ("arranging", "shooting") and self._has_more_to_try(table):
            return seat, self._at_the_desk(views[seat])
        return seat, self._move_on(views[seat])

    def _has_more_to_try(self, table: Fields) -> bool:
        if self._step != (step := (self.play["number"], table["round"], table["phase"]["type"])):
            skipping = min(self._skipped, self._desk_moves)
            self._step, self._left = step, self._desk_moves - skipping
            self._skipped -= skipping
            self.hurrying = not self._left
        self._left -= 1
        return self._left >= 0

    def _at_the_desk(self, view: Fields) -> Fields:
        desk, chance = view["desk"], self.chance
        if chance.happens(READING):
            shown = desk["open"] and desk["open"]["guest"]
            if others := [guest for guest in desk["readable"] if guest != shown]:
                return {"type": "open", "envelope": chance.pick(others)}
        elif chance.happens(AIMING / (1 - READING)):
            return {"type": "aim", "camera": any_camera(chance)}
        mat = self._mat(view)
        if chance.happens(DECORATING / (1 - READING - AIMING)):
            owned = view["holdings"]["decorations"][desk["seat"]]
            return {"type": "arrange", "mat": restacked(mat, owned, chance)}
        return {"type": "arrange", "mat": moved(mat, view["guests"], chance)}

    def _mat(self, view: Fields) -> Mat:
        mat = convert(view["desk"]["mat"], Mat)
        for _ in range(0 if mat.poses else EARLIER_MOVES):
            mat = moved(mat, view["guests"], self.chance)
        return mat

    def _move_on(self, view: Fields) -> object:
        desk, phase = view["desk"], view["phase"]
        match phase["type"]:
            case "shooting":
                return valid_snap(self._kit, self._mat(view), convert(desk["camera"], Camera))
            case "asking" if phase["ask"]["task"] == "divide":
                items = [choice["items"][0] for choice in phase["ask"]["choices"]]
                return {"type": "divide", "stacks": [items[::2], items[1::2]]}
            case "asking":
                picks = self.chance.shuffled(range(len(phase["ask"]["choices"])))
                return {"type": "choose", "picks": picks[: phase["ask"]["count"]]}
            case "stashing":
                return {"type": "stash", "envelope": view["holdings"]["hands"][desk["seat"]][0]}
        return {"type": "ready"}

    def _look_at(self, photos: list[Fields]) -> None:
        """Each player's browser fetches every photo."""
        game = f"{self.path}/games/{self.play['number']}"
        for photo in photos * len(SEATS):
            task = asyncio.create_task(self._fetch(f"{game}/{photo['picture']}"))
            self._fetching.add(task)
            task.add_done_callback(self._fetching.discard)

    async def _fetch(self, path: str) -> None:
        try:
            await fetch(self.port, path)
        except (BadAnswer, OSError):
            self.problems["photo not served"] += 1
        else:
            self.photos.add(path)

    def close(self) -> None:
        super().close()
        for task in self._fetching:
            task.cancel()
