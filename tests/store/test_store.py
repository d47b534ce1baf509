"""What every store does."""

from asyncio import run

import pytest
from msgspec.structs import replace

from parlour.engine.material import Material
from parlour.store.materials import Spare
from parlour.store.store import (
    Change,
    Line,
    NewGame,
    Overtaken,
    Receipt,
    StoredGame,
    StoredRoom,
    StoreError,
)
from tests.store.changes import (
    DEAL,
    MATERIAL,
    START,
    commit,
    delete,
    log_of,
    move,
    opening,
    revision_of,
    together,
)

BOARDS = [Material.of(bytes([number]), {"face.webp": bytes([number])}) for number in range(3)]


def test_what_is_committed_can_be_read_by_the_next_server(store, open_store):
    commit(store, opening("BBBB"), Change("BBBB", 1, line=(line := Line(1, 1, 2**40, b"[1]"))))
    store.close()
    store = open_store()
    assert run(store.room("BBBB")) == StoredRoom(b"record", (START,), 2)
    assert revision_of(store, "BBBB") == 2
    assert run(store.game("BBBB", 1)) == StoredGame(
        b"header", Material(MATERIAL.hash, b"secret", {}), (DEAL, line)
    )
    assert run(store.materials.file(MATERIAL.hash, "face.webp")) == b"picture"
    assert run(store.materials.files(MATERIAL.hash)) == {"face.webp": b"picture"}


@pytest.mark.parametrize("name", ["secret", "", "\0", "%s'?"])
def test_what_is_not_there_is_not_found(store, name):
    commit(store, opening("BBBB"))
    assert run(store.room(name)) is None
    assert revision_of(store, name) == 0
    assert run(store.materials.file(MATERIAL.hash, name)) is None
    assert run(store.materials.files(name)) == {}


def test_any_bytes_and_any_action_id_come_back_as_they_were(store):
    every_byte, receipt = bytes(range(256)), Receipt(7, '"\\u0000 %s \'é🎲"')
    commit(
        store,
        opening("BBBB"),
        replace(move("BBBB", 1, every_byte), record=every_byte, receipt=receipt),
    )
    room = run(store.room("BBBB"))
    assert (room.record, set(room.receipts)) == (every_byte, {START, receipt})
    assert log_of(store, "BBBB") == [b"[]", every_byte]


@pytest.mark.parametrize(
    "late",
    [
        Change("BBBB", 0, b"late"),
        opening("BBBB", BOARDS[0]),
        replace(move("BBBB", 1, b"late"), record=b"late"),
        Change("BBBB", 1, b"late", NewGame(2, b"", BOARDS[0])),
        move("BBBB", 3, b"late"),
        Change("CCCC", 1, b"late"),
    ],
)
def test_a_change_that_builds_on_another_revision_is_overtaken(store, open_store, late):
    commit(store, opening("BBBB"), move("BBBB", 1))
    before = run(store.room("BBBB")), log_of(store, "BBBB")
    with pytest.raises(Overtaken):
        commit(open_store(), late)
    assert (run(store.room("BBBB")), log_of(store, "BBBB")) == before
    assert (run(store.room("CCCC")), run(store.materials.files(BOARDS[0].hash))) == (None, {})


@pytest.mark.parametrize("servers", [1, 2])
def test_of_two_changes_to_one_revision_exactly_one_is_stored(store, open_store, servers):
    other = open_store() if servers == 2 else store
    commit(store, opening("BBBB"))
    winners = [b"[]"]
    for number in range(1, 20):
        rivals = {b"ours": store, b"theirs": other}
        outcomes = together(*(by.commit(move("BBBB", number, it)) for it, by in rivals.items()))
        assert set(outcomes) == {None, Overtaken}
        winners.append(list(rivals)[outcomes.index(None)])
    assert log_of(store, "BBBB") == winners


def test_a_change_that_fails_is_undone_whole_and_spares_the_rest_of_its_batch(store):
    codes = ("BBBB", "CCCC", "DDDD", "FFFF")
    commit(store, *map(opening, codes))
    same_position = Change("CCCC", 1, b"changed", line=DEAL)
    changes = (move("BBBB", 1), same_position, move("DDDD", 5), move("FFFF", 1))
    assert together(*map(store.commit, changes)) == [None, StoreError, Overtaken, None]
    assert [len(log_of(store, code)) for code in codes] == [2, 1, 1, 2]
    assert run(store.room("CCCC")) == StoredRoom(b"record", (START,), 1)


def test_rooms_that_start_together_on_two_servers_share_one_board(store, open_store):
    stores = [store, open_store()] * 10
    starts = (each.commit(opening(f"room {n}")) for n, each in enumerate(stores))
    assert together(*starts) == [None] * 20
    assert run(store.materials.files(MATERIAL.hash)) == MATERIAL.files


def test_a_spare_is_any_board_of_the_recipe_that_the_room_has_not_played(store):
    commit(store, *(opening(f"room {n}", board, "plain") for n, board in enumerate(BOARDS)))
    commit(store, opening("own"), opening("dense", Material.of(b"dense", {}), "dense"))
    played = run(store.materials.played("room 0"))
    assert played == {BOARDS[0].hash}
    spares = [run(store.materials.spare("plain", played)) for _ in range(200)]
    assert {spare.hash: spare for spare in spares} == {
        board.hash: Spare(board.hash, board.secret, {}) for board in BOARDS[1:]
    }
    assert run(store.materials.spare("plain", [board.hash for board in BOARDS])) is None
    assert run(store.materials.spare("dense", ())).secret == b"dense"


def test_a_spare_keeps_its_files_and_is_refused_if_they_have_just_expired(store):
    commit(store, opening("BBBB", recipe="plain"))
    spare = run(store.materials.spare("plain", ()))
    commit(store, opening("CCCC", spare))
    assert run(store.materials.files(spare.hash)) == MATERIAL.files
    for code in ("BBBB", "CCCC"):
        delete(store, code)
    with pytest.raises(StoreError):
        commit(store, opening("DDDD", spare))
    assert run(store.room("DDDD")) is None


def test_an_old_room_expires_with_the_material_that_only_it_used(store):
    commit(store, opening("BBBB"), Change("BBBB", 1, game=NewGame(2, b"", BOARDS[0])))
    commit(store, opening("CCCC"))
    commit(store, move("CCCC", 1))
    asked = [("BBBB", 2), ("BBBB", 2), ("CCCC", 1)]  # the last has changed since it was listed
    assert [delete(store, *each) for each in asked] == [True, False, False]
    assert run(store.room("BBBB")) is None
    assert run(store.materials.files(BOARDS[0].hash)) == {}
    assert run(store.materials.files(MATERIAL.hash)) == MATERIAL.files
    commit(store, opening("BBBB"))
    assert run(store.room("BBBB")).revision == 1
