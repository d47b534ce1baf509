"""What a change adds beside its room's own row, in SQL that both databases understand."""

from parlour.store.headers import replace_header
from parlour.store.materials import keep_material
from parlour.store.shelf.reports import add_report, replace_tally
from parlour.store.shelf.shelves import take_off_shelf
from parlour.store.shelf.solo_games import note_solo
from parlour.store.sql import Transaction
from parlour.store.store import Change


def write_report(db: Transaction, change: Change) -> None:
    if (game := change.game) and game.reported:
        add_report(db, change.room, game.number, game.pack)
    if change.tally:
        replace_tally(db, change.room, change.tally)


def redact_lines(db: Transaction, change: Change) -> None:
    for line in change.redacted:
        rewrite = "UPDATE lines SET events = ? WHERE room = ? AND game = ? AND position = ?"
        db.execute(rewrite, (line.events, change.room, line.game, line.position))


def insert_rows(db: Transaction, change: Change) -> None:
    room = change.room
    if game := change.game:
        keep_material(db, game.material, game.recipe, room, game.pack)
        values = (room, game.number, game.header, game.material.hash)
        db.execute("INSERT INTO games VALUES (?, ?, ?, ?)", values)
    if change.header:
        replace_header(db, room, change.header)
    if change.leaves_shelf:
        take_off_shelf(db, room)
    if change.solo:
        note_solo(db, room, change.solo)
    write_report(db, change)
    redact_lines(db, change)
    if line := change.line:
        entry = (room, line.game, line.position, line.at, line.events)
        db.execute("INSERT INTO lines VALUES (?, ?, ?, ?, ?)", entry)
    if receipt := change.receipt:
        proof = (room, receipt.person, receipt.action, change.revision)
        db.execute("INSERT INTO receipts VALUES (?, ?, ?, ?)", proof)
