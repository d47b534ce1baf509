"""docs/interfaces.md is true."""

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

PAGE = (Path(__file__).parents[2] / "docs" / "interfaces.md").read_text(encoding="utf-8")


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
        for option in structs.fields(game.options_type):
            assert f"| `{option.name}` |" in PAGE
    for error, status in STATUS_FOR.items():
        assert f"`{error}` {status}" in PAGE
    assert f"**format {FORMAT}**" in PAGE


def test_every_code_that_a_refusal_is_made_with_is_listed():
    sources = (Path(__file__).parents[2] / "src").rglob("*.py")
    text = "".join(source.read_text(encoding="utf-8") for source in sources)
    codes = set(re.findall(r'Refusal\(\s*"(\w+)"', text)) - {"bad_scene"}  # never on the wire
    assert "figure_lost" in codes
    assert [code for code in codes if f"`{code}`" not in PAGE] == []


def test_the_hosting_page_states_every_limit():
    hosting = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
    spans = {60: "1 min", 600: "10 min", 3600: "1 h", 86_400: "24 h"}
    for name, limit in vars(Limits()).items():
        if isinstance(limit, Rate):
            stated = f"{limit.burst} in {spans.get(limit.seconds, f'{limit.seconds} s')}"
        else:
            stated = f"{limit:,}"
        assert re.search(rf"\| {stated}( bytes)? \|", hosting), name
