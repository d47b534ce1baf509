"""Prints the JSON Schemas, the shell's and each game's, from which the client's types are made."""

import json
from typing import Any

import msgspec

from parlour.games.lesson import game as lesson
from parlour.games.lesson.homework.view import HomeworkView
from parlour.games.picture_perfect.photo.stage import Stage
from parlour.games.picture_perfect.view import replay as picture_perfect
from parlour.games.pictureka.model.options import FAMILY_CARDS, MOST_CARDS
from parlour.games.pictureka.view import replay as pictureka
from parlour.games.registry import GAMES
from parlour.rooms.dailies import messages as dailies
from parlour.rooms.history.messages import HistoryPage
from parlour.rooms.homework.doing import Desk
from parlour.rooms.lobby.requests import Request
from parlour.rooms.replays.replay import Replay
from parlour.rooms.reports.messages import Report, ReportList
from parlour.rooms.shelves.word_lists import WordChange
from parlour.rooms.sync.views import RoomView
from parlour.server import messages
from parlour.server.routes.computer.messages import ComputerView
from parlour.server.routes.homework import messages as homework_messages
from parlour.server.routes.sets import messages as pack_messages
from parlour.server.routes.shelf import messages as shelf_messages
from parlour.wordlists.readings import Readings

EXTRAS: dict[str, dict[str, type]] = {
    "pictureka": {"Hindsight": pictureka.Hindsight},
    "picture-perfect": {"Hindsight": picture_perfect.Hindsight, "Stage": Stage},
    "lesson": {"Hindsight": lesson.Hindsight, "HomeworkView": HomeworkView},
}
"""A replay's secrets, and the JSON files that a game's material holds."""


def schema(**types: Any) -> dict[str, Any]:
    roots, definitions = msgspec.json.schema_components(list(types.values()))
    for name, root in zip(types, roots, strict=True):
        definitions.setdefault(name, root)
    return {"$defs": definitions}


if __name__ == "__main__":
    schemas = {
        "shell": schema(
            RoomView=RoomView,
            Replay=Replay,
            HistoryPage=HistoryPage,
            Calendar=dailies.Calendar,
            SoloStanding=dailies.SoloStanding,
            TableDay=dailies.TableDay,
            Request=Request,
            FromClient=messages.FromClient,
            FromServer=messages.FromServer,
            NewToken=messages.NewToken,
            RoomInfo=messages.RoomInfo,
            Network=messages.Network,
            PrivateLink=messages.PrivateLink,
            FarInvitation=messages.FarInvitation,
            TableList=messages.TableList,
        )
    }
    for game in GAMES.values():
        schemas[f"games/{game.id}"] = schema(
            View=game.view_type,
            Action=game.action_type,
            Options=game.options_type,
            **EXTRAS.get(game.id, {}),
        )
    schemas["games/pictureka"]["constants"] = {
        "FAMILY_CARDS": FAMILY_CARDS,
        "MOST_CARDS": MOST_CARDS,
    }
    schemas["shell/shelf"] = schema(
        PackList=pack_messages.PackList,
        Listing=pack_messages.Listing,
        UploadNews=pack_messages.UploadNews,
        ShelfView=shelf_messages.ShelfView,
        SetView=shelf_messages.SetView,
        Key=shelf_messages.Key,
        Gift=shelf_messages.Gift,
        Adopted=shelf_messages.Adopted,
        Forgotten=shelf_messages.Forgotten,
    )
    schemas["shell/shelf/reports"] = schema(Report=Report, ReportList=ReportList)
    schemas["shell/shelf/computer"] = schema(ComputerView=ComputerView)
    schemas["shell/homework"] = schema(
        OwnersHomework=homework_messages.OwnersHomework,
        Cover=homework_messages.Cover,
        Desk=Desk,
    )
    schemas["games/pictureka/pictures"] = schema(Words=pack_messages.Words)
    schemas["shell/word_lists"] = schema(
        NewSet=shelf_messages.NewSet,
        SetView=shelf_messages.SetView,
        Preview=shelf_messages.Preview,
        Readings=Readings,
        Paste=shelf_messages.Paste,
        WordChange=WordChange,
        FoundPictures=shelf_messages.FoundPictures,
    )
    print(json.dumps(schemas))
