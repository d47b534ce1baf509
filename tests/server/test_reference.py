"""docs/reference/interfaces.md is true."""

import re
from pathlib import Path
from typing import get_args

from msgspec import structs

from parlour.games.registry import GAMES
from parlour.rooms.lobby.requests import Request
from parlour.rooms.services.limits import Limits, Rate
from parlour.server.messages import FromClient, FromServer
from parlour.server.routes.api import STATUS_FOR
from parlour.store.sqlite.formats import FORMAT
from tests.words.server_catalogue import error_codes

PAGE = (Path(__file__).parents[2] / "docs" / "reference/interfaces.md").read_text(encoding="utf-8")
ERROR_TABLE = re.search(r"## Error codes\n\n((?:\|.*\n)+)", PAGE)[1]


def test_the_example_starts_a_game(site, capsys, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (example,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    here = example.replace("8920", str(site.port))
    assert here != example
    exec(here, {})
    assert example.endswith(f"# {capsys.readouterr().out}")


def test_every_message_and_action_has_a_row_with_its_fields():
    rows = [line.split("|")[1:3] for line in PAGE.splitlines() if line.startswith("| `")]
    for union in (FromClient, FromServer, Request, *(game.action_type for game in GAMES.values())):
        for kind in get_args(union):
            tag = f"`{kind.__struct_config__.tag}`"
            fields = {field.name for field in structs.fields(kind)} - {"turn", "step", "side"}
            listed = [set(re.findall(r"`(\w+)`", cell)) for first, cell in rows if tag in first]
            assert fields in listed, tag


def test_the_options_statuses_and_format_are_the_codes():
    for game in GAMES.values():
        section = PAGE.partition(f"\n## {game.name}\n")[2].partition("\n## ")[0]
        listed = re.findall(r"^\| `(\w+)` \|", section.partition("| Name | Default |")[2], re.M)
        assert sorted(listed) == sorted(each.name for each in structs.fields(game.options_type))
    for error, status in STATUS_FOR.items():
        assert f"`{error}` {status}" in ERROR_TABLE
    assert f"**format {FORMAT}**" in PAGE


def test_the_table_of_error_codes_has_those_that_refusals_are_made_with():
    listed = set(re.findall(r"`(\w+)`", ERROR_TABLE))
    assert listed == error_codes() - {"bad_scene"}  # which is never on the wire


LIMIT_ROWS = {
    "messages": "Messages of any kind",
    "refused_messages": "Messages refused as too fast",
    "unsent_bytes": "Queued for a slow reader",
    "cheers": "Cheers, with all of that person's other sockets",
    "cheers_in_a_room": "Cheers, with all of that room's other sockets",
    "spectators": "Spectators",
    "sockets_per_token": "A token | Sockets at once",
    "moves": "Moves in one game",
    "entries_in_a_game": "Entries in one game's log",
    "drawings": "Photos drawn, and as many replays",
    "cached_bytes": "Faces of boards that are not in use",
    "drawings_at_once": "Photos waiting to be drawn",
    "set_pictures": "A set | Pictures",
    "upload_bytes": "Size of one file",
    "uploads_at_once": "Uploads at once",
    "listed_tables": "Tables asked after, cookies included",
    "shelf_tables": "A shelf | Tables",
    "shelf_sets": "| Sets",
    "shelf_homework": "Pieces of homework",
    "homework_pupils": "A homework | Pupils",
    "shelves": "Shelves made",
    "exports": "Exports",
    "rooms": "Rooms opened",
    "wrong_codes": "Wrong codes",
    "wrong_passwords": "Wrong passwords",
    "entries": "Sockets opened",
    "sockets_per_address": "| Sockets at once",
    "uploaded_files": "Files uploaded, and pictures in zips",
    "word_matching": "Milliseconds of CPU for word lists and catalogue searches",
    "printed_sets": "Sets made for printing",
    "stored_bytes": "Bytes of boards, moves, imports and copies stored",
}


def test_the_limits_page_states_every_limit():
    page = (Path(__file__).parents[2] / "docs" / "reference/limits.md").read_text(encoding="utf-8")
    spans = {60: "1 min", 600: "10 min", 3600: "1 h", 86_400: "24 h"}
    for name, limit in vars(Limits()).items():
        if isinstance(limit, Rate):
            stated = f"{limit.burst} in {spans.get(limit.seconds, f'{limit.seconds} s')}"
        else:
            stated = f"{limit:,}"
        row = re.escape(f"| {LIMIT_ROWS[name]} | {stated}")
        assert re.search(rf"{row}( bytes)? \|", page), name
