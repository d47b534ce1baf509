"""Reading a language's messages."""

import json
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parents[2]
WORDS = ROOT / "web/src/words"
SERVER_WORDS = ROOT / "src/parlour/words"
OFFERED = re.search(
    r"LANGUAGES = \{(.*?)\}", (ROOT / "web/src/ui/i18n/language.ts").read_text("utf-8"), re.S
)
TRANSLATED = [code for code in re.findall(r"(\w+): ", OFFERED[1]) if code != "en"]


def messages(language):
    """Those that a page starts with."""
    books = [*(WORDS / language).glob("*.json"), SERVER_WORDS / language / "refusals.json"]
    return {
        f"{book.stem}.{key}": message
        for book in books
        for key, message in json.loads(book.read_text(encoding="utf-8")).items()
    }


def node(script, given):
    command = ["node", Path(__file__).with_name(script)]
    return json.loads(subprocess.check_output(command, input=json.dumps(given).encode()))


def needs_of(some):
    return node("placeholders.mjs", some)
