"""The same game again, but for all that one listener may not know.

A search finds a secret only in a form that it expects, and never a bid of 2 or a `true`. If a twin
sends the listener the very same views, those views hold the secret in no form at all.
"""

from msgspec import convert, msgpack
from msgspec.structs import replace

from parlour.games.picture_perfect.pieces.wishes import Want, Wish
from parlour.games.pictureka.board.board import Board, Ring
from parlour.games.pictureka.model.tiles import Layout

ANOTHER_SHOT = {"mat": {"poses": [], "stacks": []}, "camera": {"x": 1, "y": 3}}


def events_in(moments, *types):
    return [event for moment in moments for event in moment.events if event["type"] in types]


class PicturekaTwin:
    """Another seed, other cards below those drawn, and other things wherever nobody was shown."""

    def __init__(self, original):
        self.script = original.script
        self._drawn = {event["card"] for event in events_in(original.moments, "card_drawn")}
        self._ringed = set(_ringed(original.moments))

    def material(self, material):
        board = msgpack.decode(material.secret, type=Board)
        played = [board.cards[card] for card in self._drawn]
        needed = {picture for card in played for picture in (*card.matches, *card.arguable)}

        def thing(at, thing):
            ring = thing.ring if at in self._ringed else Ring(0.5, 0.5, 0.5)
            return replace(
                thing,
                picture=thing.picture if thing.picture in needed else "?",
                ring=ring,
                x=0,
                y=0,
            )

        def face(at, face):
            things = (thing((*at, index), each) for index, each in enumerate(face.things))
            return replace(face, things=tuple(things))

        tiles = tuple(
            tuple(face((tile, side), each) for side, each in enumerate(both))
            for tile, both in enumerate(board.tiles)
        )
        blank = {"symbol": None, "subject": "?", "text": "?", "matches": (), "image": b"?"}
        cards = tuple(
            card if index in self._drawn else replace(card, **blank)
            for index, card in enumerate(board.cards)
        )
        other = replace(board, seed=board.seed + 1, tiles=tiles, cards=cards)
        return replace(material, secret=msgpack.encode(other))

    def deal(self, dealt):
        def restacked(deck):
            top = [card for card in deck if card in self._drawn]
            return (*top, *reversed(deck[len(top) :]))

        return replace(dealt, decks={name: restacked(deck) for name, deck in dealt.decks.items()})


def _ringed(moments):
    """The objects that were tapped or pointed out, each as its tile, side and number."""
    layout = ()
    for event in (event for moment in moments for event in moment.events):
        layout = convert(event["layout"], Layout) if "layout" in event else layout
        for spot in filter(None, (event.get("miss", event).get("spot"), *event.get("missed", ()))):
            lie = layout[spot["place"]]
            yield lie.tile, lie.side, spot["thing"]


class PicturePerfectTwin:
    """Up to the last photo: other wishes in unread envelopes, and rivals who act otherwise."""

    def __init__(self, original, listener):
        moments = original.moments
        self._listener = listener
        self._hands = events_in(moments, "dealt")[0]["holdings"]["hands"]
        self._read = {e["envelope"] for e in events_in(moments, "opened") if e["seat"] == listener}
        self._outbid = set(_losing_sealed_bids(moments))
        self.changed = set()
        """The types of the actions that are not as they were."""
        # The first two moments are the lobby and the deal.
        steps = list(enumerate(original.script, 2))
        reveal = next(at for at, _ in steps if events_in([moments[at]], "scored"))
        self.script = [self._step(at, step) for at, step in steps if at < reveal]

    def material(self, material):
        return material

    def deal(self, dealt):
        envelopes = {
            guest: each if guest in self._read else replace(each, wishes=(Wish(Want.ZONE, "left"),))
            for guest, each in dealt.envelopes.items()
        }
        return replace(dealt, envelopes=envelopes)

    def _step(self, at, step):
        if isinstance(step, int) or step[0] == self._listener:
            return step
        who, move = step
        action = self._otherwise(at, who, move["action"])
        if action != move["action"]:
            self.changed.add(move["action"]["type"])
        return action and (who, {**move, "action": action})

    def _otherwise(self, at, seat, action):
        match action["type"]:
            case "open" | "arrange" | "aim":
                return None
            case "vip" if action["envelope"] not in self._read:
                return None
            case "stash" if action["envelope"] not in self._read:
                others = {*self._hands[seat]} - self._read - {action["envelope"]}
                return {**action, "envelope": min(others, default=action["envelope"])}
            case "bid" if at in self._outbid:
                return {**action, "amount": 0}
            case "snap":
                return {**action, **ANOTHER_SHOT}
        return action


def _losing_sealed_bids(moments):
    """The moments at which they were made. Only the winning bid is ever told."""
    bids = {}
    for at, moment in enumerate(moments):
        for event in moment.events:
            if event["type"] == "bid_made":
                bids[event["seat"]] = at
            elif event["type"] == "hammer_fell":
                if event["lot"]["style"] == "sealed":
                    yield from (made for seat, made in bids.items() if seat != event["buyer"])
                bids = {}
