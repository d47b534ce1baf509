"""Prints the JSON Schemas, the shell's and each game's, from which the client's types are made."""

import json
from typing import Any

import msgspec

from parlour.games.picture_perfect.photo.stage import Stage
from parlour.games.registry import GAMES
from parlour.rooms.lobby import Request
from parlour.rooms.view import RoomView
from parlour.server import messages

FILES = {"picture-perfect": {"Stage": Stage}}
"""The JSON files that a game's material holds."""


def schema(**types: Any) -> dict[str, Any]:
    roots, definitions = msgspec.json.schema_components(list(types.values()))
    for name, root in zip(types, roots, strict=True):
        definitions.setdefault(name, root)
    return {"$defs": definitions}


if __name__ == "__main__":
    schemas = {
        "shell": schema(
            RoomView=RoomView,
            Request=Request,
            FromClient=messages.FromClient,
            FromServer=messages.FromServer,
            Admission=messages.Admission,
            Doorplate=messages.Doorplate,
        )
    }
    for game in GAMES.values():
        schemas[f"games/{game.id}"] = schema(
            View=game.view_type,
            Action=game.action_type,
            Options=game.options_type,
            **FILES.get(game.id, {}),
        )
    print(json.dumps(schemas))
