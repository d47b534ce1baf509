"""What a player who means to finish the game does next, given only their view and the board."""

from msgspec import convert, json
from msgspec.structs import replace

from parlour.engine.types import HOST, Move
from parlour.games.picture_perfect.model import actions as posing
from parlour.games.picture_perfect.photo.camera import HIGHEST, LOWEST, SLIDE, Camera
from parlour.games.picture_perfect.solver.moves import moved
from parlour.games.pictureka.model import actions as seeking
from parlour.games.pictureka.model.tiles import FaceUp, Spot
from parlour.games.registry import GAMES
from testkit.games import picture_perfect_offers, pictureka_offers

FIDGETING = 0.55  # the share of a Picture Perfect player's moves that are private
MISSING = 0.15  # the share of taps that are on any object at all
BIDDING = 0.7
PRIVATE = posing.Open | posing.Arrange | posing.Aim | posing.SlipVip
OFFERED = {"pictureka": pictureka_offers.offered, "picture-perfect": picture_perfect_offers.offered}


def next_move(play, board, chance, missing=MISSING, along=False):
    """The `seat` and `action` of an `act` for this `view["play"]`, or None.

    If it is accepted it changes the game, so that it must turn up in the log. Searching `along`
    does not, if the searcher has just found the same object.
    """
    view = convert(play["view"], GAMES[play["game"]].view_type)
    offered = [
        move
        for move in OFFERED[play["game"]](view, 0, chance)
        if move.seat != HOST or isinstance(move.action, posing.Next)
        if along or not isinstance(move.action, seeking.TapAlong)
    ]
    if not offered:
        return None
    if play["game"] == "pictureka":
        move = _pictureka(view, chance.pick(offered), board, chance, missing)
    else:
        move = _picture_perfect(view, offered, chance)
    return move and {"seat": move.seat, "action": json.decode(json.encode(move.action))}


def _pictureka(view, move, board, chance, missing):
    match move.action:
        case seeking.Tap():
            x, y = _aim(view, board, chance, missing)
            return replace(move, action=replace(move.action, x=x, y=y, reach=0))
        case seeking.Bid():
            return replace(move, action=replace(move.action, count=view.phase.least))
    return move


def _aim(view, board, chance, missing):
    face_up, attempt = FaceUp.of(board, view.layout), getattr(view.phase, "attempt", None)
    card = next(card for card in board.cards if card.subject == view.phase.card.subject)
    finds = (*attempt.finds, *view.phase.along) if attempt else ()
    found = {find.ring for find in finds}
    spots = [spot for spot in face_up.spots(card.matches) if face_up.ring(spot) not in found]
    if not spots or chance.happens(missing):
        anything = (Spot(place, 0) for place in range(len(view.layout)))
        spots = [spot for spot in anything if face_up.ring(spot) not in found]
    return face_up.point(chance.pick(spots))


def _picture_perfect(view, offered, chance):
    private = [move for move in offered if isinstance(move.action, PRIVATE)]
    public = {type(move.action): move for move in offered if move not in private}
    if posing.Next in public:
        return public[posing.Next]
    if view.desk.seat not in view.awaited:
        return None
    if chance.happens(FIDGETING) and (move := _fidget(view, chance.pick(private), chance)):
        return move
    if posing.Bid in public and chance.happens(BIDDING):
        means = len(view.holdings.decorations[view.desk.seat])
        amount = min(view.phase.least + chance.between(0, 2), means)
        return Move(view.desk.seat, posing.Bid(amount, step=view.step), 0)
    if posing.Ready in public:
        return Move(view.desk.seat, posing.Ready(step=view.step), 0)
    return next(move for kind, move in public.items() if kind is not posing.Bid)


def _fidget(view, move, chance):
    desk, action = view.desk, move.action
    match action:
        case posing.Open() if action.envelope in (None, desk.open and desk.open.guest):
            return None
        case posing.Arrange():
            action = replace(action, mat=moved(desk.mat, view.guests, chance))
        case posing.Aim():
            # So many digits that each camera can be told from every other.
            x, y = chance.uniform(-SLIDE, SLIDE), chance.uniform(LOWEST, HIGHEST)
            action = replace(action, camera=Camera(round(x, 9), round(y, 9)))
    return replace(move, action=action)
