"""Four people at Pictureka!, who bid, search along, race, and sometimes tap the wrong thing."""

from collections.abc import Mapping
from typing import Any, ClassVar

from msgspec import convert

from parlour.engine.chance import Chance
from parlour.games.pictureka.board.board import TILES, Board
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model.tiles import FaceUp, Layout, Spot
from testkit.load.parlour_table import Choice, Fields, ParlourLoadTable

MISSING_IN_SEARCH, MISSING_IN_RACE = 0.2, 0.6  # the shares of taps that are on any object at all
BIDDING, HIGHEST_BID = 0.7, 5
REACH = 0.03  # tile widths
LAST_MOMENT = 2_000  # ms of sand, in which nobody risks a tap that arrives too late


class PicturekaLoadTable(ParlourLoadTable):
    game = PICTUREKA.id
    options: ClassVar[Mapping[str, Any]] = {"cards_to_win": 20, "sand": 120}

    def __init__(self, chance: Chance, speed: int, boards: Mapping[str, Board]) -> None:
        """`boards`, by hash, stand for the players' eyes."""
        super().__init__(chance, speed)
        self._boards = boards
        self._mission: object = None

    def public(self, view: Fields) -> object:
        phase = view["phase"]
        attempt = phase.get("attempt") or {}
        locks = phase.get("locks", ())
        # The misses of those who search along are their own affair.
        misses = [each["misses"] for each in locks if attempt.get("side") in (None, each["seat"])]
        return view["turn"], phase["type"], phase.get("bidder"), attempt.get("counts"), misses

    def choose(self, views: list[Fields]) -> Choice | None:
        now = self.game_time
        if any(view["phase"].get("claims") for view in views):
            return None
        if views[0]["phase"].get("until", now + LAST_MOMENT) < now + LAST_MOMENT:
            return None
        offers = [
            offer
            for seat, view in enumerate(views)
            for offer in view["offers"]
            if offer["seat"] == seat and offer["after"] <= max(now, 0)
        ]
        if not offers:
            return None
        offer = self.chance.pick(offers)
        view = views[offer["seat"]]
        action = self._action(offer["action"], view)
        return action and (offer["seat"], {**action, "turn": view["turn"]})

    def _action(self, kind: str, view: Fields) -> Fields | None:
        phase, chance = view["phase"], self.chance
        match kind:
            case "tap" | "tap_along":
                point = self._aim(view)
                return point and {"type": kind, "x": point[0], "y": point[1], "reach": REACH}
            case "bid" | "pass":
                if phase["least"] > HIGHEST_BID or not chance.happens(BIDDING):
                    return {"type": "pass"}
                return {"type": "bid", "count": phase["least"] + chance.between(0, 1)}
            case "switch":
                first, second, *_ = chance.shuffled(range(TILES))
                return {"type": kind, "first": first, "second": second}
            case "flip":
                return {"type": kind, "place": chance.between(0, TILES - 1)}
            case "rotate":
                place, quarters = chance.between(0, TILES - 1), chance.between(1, 3)
                return {"type": kind, "place": place, "quarters": quarters}
            case "appeal":
                return {"type": "concede"}
        return {"type": kind}

    def _aim(self, view: Fields) -> tuple[float, float] | None:
        """Never at what has been found already, as that would change nothing."""
        phase = view["phase"]
        if self._mission != (mission := (self.play["number"], view["turn"])):
            self._mission = mission
            self._look(view)
        marks = (*phase["attempt"]["finds"], *phase["along"]) if "attempt" in phase else ()
        found = {(mark["ring"]["x"], mark["ring"]["y"]) for mark in marks}
        spots = [spot for centre, spot in self._matches.items() if centre not in found]
        missing = MISSING_IN_SEARCH if "attempt" in phase else MISSING_IN_RACE
        if spots and not self.chance.happens(missing):
            return self._face_up.point(self.chance.pick(spots))
        place = self.chance.between(0, TILES - 1)
        spot = Spot(place, self.chance.between(0, len(self._face_up.faces[place].things) - 1))
        return None if self._centre(spot) in found else self._face_up.point(spot)

    def _look(self, view: Fields) -> None:
        board, subject = self._boards[self.play["material"]], view["phase"]["card"]["subject"]
        card = next(card for card in board.cards if card.subject == subject)
        self._face_up = FaceUp.of(board, convert(view["layout"], Layout))
        self._matches = {self._centre(spot): spot for spot in self._face_up.spots(card.matches)}

    def _centre(self, spot: Spot) -> tuple[float, float]:
        ring = self._face_up.ring(spot)
        return ring.x, ring.y
