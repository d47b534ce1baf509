"""What every store does with picture packs."""

from asyncio import run

import pytest
from msgspec.structs import replace

from parlour.engine.pack import OwnPicture, Pack, digest_of
from parlour.rooms.services.limits import DAY
from parlour.store.shelf.packs import PackSize, StoredPicture
from testkit.hosting import growing_old
from tests.store.changes import commit, delete, opening, revision_of, unchanged_for
from tests.store.pack_pictures import COW, DOG

FARM = "farm"
BARN = OwnPicture("Barn?.png", "grange à foin", (), b"\0\xff")


@pytest.fixture
def packs(store):
    run(store.packs.share(FARM, iter([COW, BARN])))
    return store.packs


def test_a_pack_comes_back_in_the_order_of_its_files(packs, open_store):
    packs = open_store().packs
    assert run(packs.whole(FARM)) == Pack("farm", (BARN, COW))
    assert run(packs.index(FARM))[1] == StoredPicture(
        COW.file, "cow", ("animals",), digest_of(b"moo")
    )
    assert run(packs.image(FARM, BARN.file)) == BARN.image
    assert run(packs.whole("Farm")) is None


def test_a_picture_replaces_the_one_with_its_file_or_afresh_all(packs):
    calf = replace(DOG, file=COW.file)
    run(packs.add(FARM, [calf]))
    assert run(packs.whole(FARM)).pictures == (BARN, calf)
    assert run(packs.index(FARM))[1].digest == digest_of(calf.image)
    run(packs.share(FARM, [DOG]))
    assert run(packs.whole(FARM)).pictures == (DOG,)


def test_a_pack_that_cannot_be_read_to_its_end_changes_nothing(packs):
    def pictures():
        yield DOG
        raise KeyError

    with pytest.raises(KeyError):
        run(packs.share(FARM, pictures()))
    assert run(packs.whole(FARM)).pictures == (BARN, COW)


def test_relabelling_keeps_the_image(packs):
    run(packs.relabel(FARM, [StoredPicture(COW.file, "Daisy", ("friends",), "")]))
    daisy = replace(COW, name="Daisy", categories=("friends",))
    assert run(packs.whole(FARM)).pictures == (BARN, daisy)


def test_one_picture_or_all_can_be_removed(packs):
    removed = [run(packs.remove(FARM, file)) for file in (COW.file, COW.file, "\0")]
    assert removed == [True, False, False]
    assert run(packs.sizes()) == [PackSize("farm", 1)]
    assert [run(packs.remove(FARM)), run(packs.remove(FARM))] == [True, False]
    assert run(packs.sizes()) == []


def test_an_upload_is_its_rooms_alone_counts_as_a_change_and_expires_with_it(store, packs):
    commit(store, opening("BBBB"), opening("CCCC"))
    run(store.transact(lambda db: db.execute(growing_old(2)).rowcount))
    run(store.sets.create_for_room("BBBB", "farm"))
    upload = run(store.sets.known_as("BBBB", "uploaded"))
    run(packs.add(upload, [COW, DOG]))
    run(packs.share("Zoo", [DOG]))
    assert run(packs.whole(upload)).pictures == (COW, DOG)
    assert [run(store.sets.known_as("CCCC", name)) for name in ("uploaded", upload)] == [None, None]
    assert unchanged_for(store, DAY) == ["CCCC"]
    assert revision_of(store, "BBBB") == 1
    delete(store, "BBBB")
    assert run(packs.whole(upload)) is None
    assert run(packs.sizes()) == [PackSize("Zoo", 1), PackSize("farm", 2)]
