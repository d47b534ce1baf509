"""A busy server makes no full collections, so what lives long must go without one."""

import gc
from collections import Counter
from contextlib import closing

import pytest
from starlette.requests import HTTPConnection
from websockets.server import ServerProtocol

from parlour.engine.types import HOST
from parlour.rooms.play.play import Play
from parlour.rooms.registry import IDLE, TIDY_EVERY
from parlour.rooms.room import Room
from parlour.rooms.scheduler import Scheduler
from parlour.server.protocols import Http, Socket
from parlour.server.socket.connection import Connection
from testkit.hosting import eventually
from testkit.party import Party

LONG_LIVED = Room, Scheduler, Play, Connection, Socket, ServerProtocol, Http, HTTPConnection


@pytest.fixture
def left_over(site):
    """Counts those that were made during the test. Nothing is collected meanwhile."""

    def count():
        kinds = map(type, gc.get_objects())
        return Counter(kind.__name__ for kind in kinds if issubclass(kind, LONG_LIVED))

    gc.disable()
    gc.freeze()
    yield count
    gc.unfreeze()
    gc.enable()


def walk_away(party, ada, bo):
    party.play_until("verdict")


def delete(party, ada, bo):
    party.ask("DELETE", by=ada).raise_for_status()
    assert bo.next("error")["error"] == "no_such_room"


def play_the_other_game(party, ada, bo):
    ada.does("end", seat=HOST)
    ada.does("choose_game", game="picture-perfect")
    ada.does("start")
    assert bo.tries("start") == "game_on"


def be_refused(party, ada, bo):
    assert party.ask("DELETE", by=bo).status_code == 403
    assert party.dial("unknown").hello()["error"] == "bad_token"


@pytest.mark.parametrize("then", [walk_away, delete, play_the_other_game, be_refused])
def test_nothing_stays_of_a_room_and_its_visitors(site, left_over, then):
    with closing(Party(site)) as party:
        players = party.start(bots=1)
        assert left_over()["Connection"] == 2
        then(party, *players)
    eventually(lambda: not site.server.server_state.tasks)
    site.advance(IDLE + 2 * TIDY_EVERY)
    try:
        eventually(lambda: not left_over())
    finally:
        assert left_over() == {}
