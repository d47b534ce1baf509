"""What test_server_words.py shares with other tests."""

import ast
import json
from functools import cache

from parlour.engine.messages import WORDS
from tests.words.catalogue import ROOT, needs_of

MAKERS = {"Refusal": "refusals", "part": "refusals", "Unusable": "notes", "because": "notes"}


def entries(language, book):
    return json.loads((WORDS / language / f"{book}.json").read_text(encoding="utf-8"))


@cache
def needs(language, book):
    return needs_of(entries(language, book))


def parameters(needed):
    return {each for each in needed if ": " not in each}


def _books_of(call, file):
    if ast.unparse(call.func) == "super().__init__" and file.name == "admission.py":
        return ["refusals"]
    maker = getattr(call.func, "id", None)
    if maker == "part" and file.name == "messages.py":
        return ["refusals", "notes"]
    if maker == "part" and file.name == "notes.py":
        return ["notes"]
    return [MAKERS[maker]] if maker in MAKERS else []


@cache
def made():
    """The book, the id, the parameters and the place of each message that the source makes."""
    found = []
    for file in (ROOT / "src").rglob("*.py"):
        calls = [n for n in ast.walk(ast.parse(file.read_bytes())) if isinstance(n, ast.Call)]
        for_commands = {
            call.args[1] for call in calls if ast.unparse(call).startswith("text_of('commands'")
        }
        for call in calls:
            if call in for_commands or ast.unparse(call) == "because(message_id, **params)":
                continue
            for book in _books_of(call, file):
                place = f"{file.relative_to(ROOT)}:{call.lineno}"
                spelt_out = len(call.args) == 1 and isinstance(call.args[0], ast.Constant)
                assert spelt_out, f"{place}: give a message's id as it is, and no sentence"
                found.append((book, call.args[0].value, {k.arg for k in call.keywords}, place))
    return found


def error_codes():
    ids = {id for book, id, _, _ in made() if book == "refusals"} - {"or"}
    return {id.partition(".")[0] for id in ids} - {"part"}
