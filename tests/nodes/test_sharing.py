"""Two nodes with no nginx between them, so that both can be made to run one room."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from parlour.rooms import registry
from parlour.rooms.failover import LONGEST_BREAK, LOOK_EVERY
from parlour.rooms.play.absence import DESERTED
from testkit.hosting import growing_old, outcome
from testkit.postgres import sql


def is_sent_away(device):
    """With no answer to anything, so that it sends again what it was waiting on."""
    message = device.next("done", "refused", "error")
    return (message["type"], message.get("error")) == ("error", "closing")


def lines(database):
    return sql(database, "SELECT position, events FROM lines ORDER BY position")


def test_two_nodes_that_run_one_room_never_fork_its_history(here, node, database):
    ada, _ = here.start()
    there = node(here.code, seed=2)
    twin = there.connect(ada.token)
    twin.does("roll")
    history = lines(database)

    ada.post("roll", id="late")  # which her own node's copy still allows
    assert is_sent_away(ada)
    assert lines(database) == history
    ada = here.connect(ada.token)
    assert ada.tries("roll", id="late") == "not_your_turn"
    assert ada.phase == twin.phase


def test_two_nodes_that_fight_over_a_room_give_out_only_seats_that_are_stored(here, node):
    here.join("Ada")
    parties = {"Left": here, "Right": node(here.code)}

    def knock_often(side):
        replies = {f"{side} {n}": parties[side].knock(f"{side} {n}") for n in range(18)}
        assert {outcome(reply) for reply in replies.values()} <= {201, "closing"}
        return [name for name, reply in replies.items() if reply.is_success]

    with ThreadPoolExecutor(2) as threads:
        left, right = threads.map(knock_often, parties)
    assert left or right
    assert sorted(here.connect().names) == sorted(["Ada", *left, *right])


def test_a_node_with_an_old_copy_knows_a_token_that_another_has_just_given(here, node):
    here.join("Ada")
    token = node(here.code).knock("Bo").json()["token"]
    assert here.connect(token).names == ["Ada", "Bo"]


def test_idle_sockets_follow_a_room_to_the_node_that_was_last_asked_for_it(here, node):
    ada, bo = here.start()
    here.site.advance(LOOK_EVERY)
    ada.does("roll")
    there = node(here.code)
    watcher = there.connect()
    here.site.advance(LOOK_EVERY)
    assert is_sent_away(ada)
    assert is_sent_away(bo)
    there.connect(ada.token)
    there.site.advance(LOOK_EVERY)
    assert [seat["here"] for seat in watcher.look()["seats"]] == [True, False]


def test_a_node_does_not_take_its_own_change_for_anothers(here, monkeypatch):
    ada, _ = here.start()
    home, store = here.site.registry, here.site.registry.services.store
    commit, visits = store.commit, []

    async def slow_to_return(change):
        await commit(change)
        visits.append(asyncio.ensure_future(home.room(here.code)))
        await asyncio.wait(visits, timeout=0.2)

    monkeypatch.setattr(store, "commit", slow_to_return)
    room = here.site.room(here.code)
    ada.does("roll")
    assert here.site.run(asyncio.wait_for(visits[0], None)) is room
    assert not room.closed


def test_a_running_game_carries_on_at_the_next_node(here, node):
    ada, _ = here.start()
    ada.does("roll")
    there = node(here.code)
    ada = there.connect(ada.token)
    assert (ada.clock["type"], ada.phase["type"]) == ("running", "drawing")
    there.step()
    assert ada.phase["type"] != "drawing"


def test_a_node_that_is_asked_to_close_hands_its_games_on_with_the_time_they_had(here, node):
    ada, _ = here.start()
    here.site.advance(1234)
    here.site.stop()
    assert node(here.code).connect(ada.token).clock == {"type": "running", "zero": -1234}


@pytest.mark.parametrize("why", ["paused", "deserted", "long ago"])
def test_a_game_that_nobody_is_playing_comes_back_paused(here, node, database, why):
    ada, bo = here.start()
    if why == "paused":
        ada.does("pause")
        here.knock("Cy")
    elif why == "deserted":
        watcher = here.connect()
        ada.close()
        bo.close()
        watcher.until(lambda view: not any(seat["here"] for seat in view["seats"]))
        here.site.advance(DESERTED)
    else:
        sql(database, "UPDATE rooms SET changed = changed - %s", LONGEST_BREAK)
    here.site.stop()
    assert node(here.code).connect(ada.token).clock["type"] == "stopped"


def test_two_nodes_that_draw_one_code_at_once_open_two_rooms(here, node, monkeypatch):
    codes, there = iter(["BBBB", "BBBB", "CCCC"]), node()
    monkeypatch.setattr(registry, "new_code", lambda chance: next(codes))

    async def looked_just_too_soon(codes):
        return {}

    here.knock("Ada")
    with monkeypatch.context() as patch:
        patch.setattr(there.site.registry.services.store, "revisions", looked_just_too_soon)
        there.knock("Bo")
    assert (here.code, there.code) == ("BBBB", "CCCC")
    assert (here.connect().names, there.connect().names) == (["Ada"], ["Bo"])


def test_a_room_that_another_node_has_expired_is_gone_from_this_one(here, node, database):
    ada = here.join("Ada")
    sql(database, growing_old(101))
    node()
    assert outcome(here.http.get(f"/api/rooms/{here.code}")) == "no_such_room"
    assert is_sent_away(ada)


def test_a_code_in_another_spelling_is_sent_round_again_and_takes_nothing_over(here, node):
    ada, there = here.join("Ada"), node(here.code)
    typed = f"{here.code[:2]}-{here.code[2:].lower()}"
    for beyond in ("", "/qr.svg", "/games/1/a%20b.jpg", "/pictures/image?pack=a%26b&file=c"):
        reply = there.http.get(f"/api/rooms/{typed}{beyond}")
        assert reply.status_code == 308
        assert reply.next_request.url == f"{there.site.url}/api/rooms/{here.code}{beyond}"
    assert here.code in there.dial(ada.token, typed).hello()["message"]
    assert outcome(there.http.get("/api/rooms/--")) == "no_such_room"
    ada.does("add_bot", level="easy")
    seated = here.http.post(f"/api/rooms/{typed}/seats", json={"name": "Bo"}, follow_redirects=True)
    assert seated.status_code == 201
