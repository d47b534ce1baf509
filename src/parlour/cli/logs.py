"""Where a server's log goes: events to standard output, and trouble to standard error."""

import logging
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path

from parlour.rooms.room import notes

LARGEST_NOTES = 1024 * 1024  # bytes
LINE = "%(asctime)s %(message)s"


def keep_logs(folder: Path, node: str | None = None) -> None:
    """Each node has notes of its own, as two processes cannot safely rotate one file."""
    events, trouble = logging.StreamHandler(sys.stdout), logging.StreamHandler(sys.stderr)
    events.addFilter(lambda record: record.levelno < logging.WARNING)
    trouble.setLevel(logging.WARNING)
    logging.basicConfig(format=LINE, level=logging.WARNING, handlers=[events, trouble])
    logging.getLogger("parlour").setLevel(logging.INFO)
    path = folder / (f"notes-{node}.log" if node else "notes.log")
    notebook = RotatingFileHandler(
        path, maxBytes=LARGEST_NOTES, backupCount=1, encoding="utf-8", delay=True
    )
    notebook.setFormatter(logging.Formatter(LINE))
    notes.addHandler(notebook)
