"""The load generator still speaks the server's protocol, and still plays legal moves."""

import asyncio
import sqlite3
from contextlib import closing
from time import perf_counter

import pytest

from benchmarks.load.parts.growth import multiply_room
from benchmarks.load.parts.ratios import MATERIALS
from benchmarks.load.servers import FAST, parlour
from parlour.engine.chance import Chance
from parlour.games.pictureka.board.board import Density
from parlour.store.sqlite.store import FILE_NAME
from testkit.load.known_materials import KnownMaterials
from testkit.load.measuring import timed
from testkit.load.pacing import FLAT_OUT, Load, seated, until
from testkit.load.picture_perfect_table import PicturePerfectLoadTable
from testkit.load.table import LoadTable
from testkit.load.toy_tables import QuiltOnParlour

PATIENCE = 60  # seconds


def play(folder, materials, table, enough):
    async def run():
        async with (
            parlour(folder, materials, FAST) as server,
            seated([table], server.port) as load,
        ):
            load.keep(FLAT_OUT)
            interval = await timed(server, load, lambda: until(lambda: enough(load), PATIENCE))
            assert enough(load), table.problems
            return interval

    return asyncio.run(run())


def count(folder, table):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db:
        return db.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


@pytest.fixture(scope="module")
def known():
    return KnownMaterials(1, Density.LITTLE)


def test_the_toy_moves_that_are_counted_are_stored_and_can_be_multiplied(tmp_path):
    table = QuiltOnParlour(Chance(1))
    interval = play(tmp_path, MATERIALS, table, lambda load: load.moves_each >= 20)
    assert not interval.problems
    assert interval.bytes_per_move > 0
    assert 0 < interval.moves < (lines := count(tmp_path, "lines"))
    multiply_room(tmp_path / FILE_NAME, 3)
    assert (count(tmp_path, "rooms"), count(tmp_path, "lines")) == (3, 3 * lines)


def test_pictureka_is_played_until_cards_are_won(tmp_path, known):
    (table,) = known.pictureka(1, FAST)

    def won(load):
        return sum(len(side["cards"]) for side in table.play["view"]["sides"]) >= 2

    # On a busy machine, the hurried sand may run out under a tap.
    assert set(play(tmp_path, known.materials, table, won).problems) <= {"too_late"}


def test_picture_perfect_is_played_until_a_photo_is_fetched(tmp_path, known):
    table = PicturePerfectLoadTable(Chance(1), FAST, known.kit, desk_moves=5)
    assert not play(tmp_path, known.materials, table, lambda load: table.photos).problems


class Stalled(LoadTable):
    """Its server answers nothing until it is told to."""

    async def open(self, port):
        pass

    def hear(self, seat, message):
        pass

    def move(self):
        return True


def test_moves_that_a_stall_holds_up_are_timed_from_when_they_were_due():
    async def run():
        load = Load([table := Stalled(Chance(1))])
        load.keep(0.01)
        await until(lambda: load.pacers[0].in_flight, PATIENCE)
        await asyncio.sleep(0.1)
        woke = perf_counter()
        for _ in range(5):
            table.settled(True)
        return woke, load.pacers[0].moves

    woke, moves = asyncio.run(run())
    assert [due < woke <= seen for due, seen in moves] == [True] * 5
