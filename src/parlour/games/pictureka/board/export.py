"""`board.json`: a board as other programs read it. Its names are a public interface."""

import msgspec

from parlour.games.pictureka.board.board import Board, Face, face_file
from parlour.games.pictureka.board.cards import Card, Colour


def board_json(board: Board) -> bytes:
    document = {
        "seed": board.seed,
        "density": board.density,
        "files": [[face_file(tile, 0), face_file(tile, 1)] for tile in range(len(board.tiles))],
        "tiles": [[_face(front), _face(back)] for front, back in board.tiles],
        "cards": [_card(card) for card in board.cards],
    }
    return msgspec.json.format(msgspec.json.encode(document)) + b"\n"


def _face(face: Face) -> list[dict[str, object]]:
    return [{"picture": thing.picture, "x": thing.x, "y": thing.y} for thing in face.things]


def _card(card: Card) -> dict[str, object]:
    back: dict[str, object] = {"colour": card.colour, "action": card.symbol}
    if card.colour is Colour.BLUE:
        doubles = {"arguable": card.arguable} if card.arguable else {}
        return back | {"picture": card.subject, "name": card.text, **doubles}
    return back | {
        "category": card.subject,
        "text": card.text,
        "matches": card.matches,
        "arguable": card.arguable,
        **({"unknown": card.unknown} if card.unknown else {}),
    }
