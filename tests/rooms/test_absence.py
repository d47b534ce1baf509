"""People walk off, phones die and pests turn up. The game goes on."""

import pytest

from parlour.games.picture_perfect.bots.stand_in import BEFORE_THE_FIRST_PHOTO
from parlour.games.picture_perfect.model import state as s
from parlour.rooms.play.absence import HOSTLESS
from parlour.rooms.play.waits import PATIENCE, PATIENCE_IF_AWAY, THINKING_TIME, TIME_TO_ANSWER

A_MOVE = 2000  # ms in which a stand-in makes one
RUBY = {"poses": [{"figure": "ruby", "space": "A1", "nudge": 2}], "stacks": []}


@pytest.fixture(params=["pictureka", "picture-perfect"])
def trio(request, party):
    """Ada is the host, and the table is waiting for Bo alone."""
    ada, bo, cy = (party.join(name) for name in ("Ada", "Bo", "Cy"))
    ada.does("choose_game", game=request.param)
    ada.does("set_starter", chair=ada.chair("Bo"))
    ada.does("start")
    if request.param == "picture-perfect":
        ada.does("ready")
        cy.does("ready")
    assert party.play.match.status.seats == (1,)
    return ada, bo, cy


def leaves(device, witness):
    name = next(seat["name"] for seat in device.look()["seats"] if seat["mine"])
    device.close()
    witness.until(lambda view: not next(s for s in view["seats"] if s["name"] == name)["here"])


def moves_within(party, ms):
    before = party.play.match.length
    party.site.advance(ms)
    return party.play.match.length > before


def moves_when_called(party, caller, ms):
    """Counts from before the call, since a stand-in who is due at once may move with it."""
    before = party.play.match.length
    caller.does("call_stand_in", chair=caller.chair("Bo"))
    party.site.advance(ms)
    return party.play.match.length > before


def stand_ins(device):
    return [each["seat"] for each in device.look()["play"]["stand_ins"]]


def test_after_a_wait_anyone_can_call_a_stand_in_and_the_player_has_time_to_answer(party, trio):
    _, bo, cy = trio
    assert cy.look()["play"]["holdups"] == [
        {"seat": 1, "patience_ends": PATIENCE, "thinking": False}
    ]
    party.site.advance(PATIENCE - 1)
    assert cy.tries("call_stand_in", chair=cy.chair("Bo")) == "too_soon"
    assert cy.tries("call_stand_in", chair=cy.chair("Ada")) == "not_awaited"
    party.site.advance(1)
    cy.does("call_stand_in", chair=cy.chair("Bo"))
    assert stand_ins(bo) == [1]
    assert not moves_within(party, TIME_TO_ANSWER - 1)
    assert moves_within(party, 1)


def test_a_stand_ins_move_is_made_now_so_that_no_timer_runs_short(party, trio):
    ada, bo, _ = trio
    party.site.advance(600_000)
    leaves(bo, ada)
    assert moves_when_called(party, ada, 0)
    assert party.play.match.at == 600_000


def test_only_the_host_overrules_still_thinking(party, trio):
    ada, bo, cy = trio
    party.site.advance(PATIENCE)
    cy.does("call_stand_in", chair=cy.chair("Bo"))
    bo.does("still_here")
    assert not moves_within(party, PATIENCE)
    assert cy.tries("call_stand_in", chair=cy.chair("Bo")) == "still_thinking"
    assert moves_when_called(party, ada, A_MOVE)


def test_still_thinking_does_not_hold_for_ever(party, trio):
    ada, bo, cy = trio
    ada.does("call_stand_in", chair=ada.chair("Bo"))
    bo.does("still_here")
    party.site.advance(THINKING_TIME)
    cy.does("call_stand_in", chair=cy.chair("Bo"))
    assert moves_within(party, TIME_TO_ANSWER)


def test_someone_who_is_away_is_stood_in_for_sooner_and_has_the_seat_back_on_return(party, trio):
    _, bo, cy = trio
    leaves(bo, cy)
    party.site.advance(PATIENCE_IF_AWAY)
    assert moves_when_called(party, cy, A_MOVE)
    assert stand_ins(cy) == [1]
    party.connect(bo.token).until(lambda view: view["play"]["stand_ins"] == [])


def test_a_stand_in_leaves_the_mat_and_the_vip_card_alone_and_does_not_call_stop(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    ada.does("choose_game", game="picture-perfect")
    ada.does("set_options", options={"mode": "pickpocket", "pace": 30, "sand": 30})
    ada.does("start")
    bo.does("arrange", mat=RUBY)
    mat = party.play.match.state.desks[1].mat
    ada.does("call_stand_in", chair=ada.chair("Bo"))
    while not isinstance(party.play.match.state.phase, s.Shooting):
        party.site.advance(5000)
    party.site.advance(BEFORE_THE_FIRST_PHOTO // 2)
    assert party.play.match.state.phase == s.Shooting()
    assert ada.look()["host"]
    ada.does("snap", mat={"poses": [], "stacks": []}, camera={"x": 0, "y": 2})
    party.site.advance(A_MOVE)
    ada.until(lambda view: view["play"]["view"]["phase"]["type"] == "revealing")
    desk = party.play.match.state.desks[1]
    assert (desk.photo.mat, desk.has_vip, desk.notebook) == (mat, True, {})


def test_a_player_is_deputy_once_the_owner_has_been_gone_a_while(party, trio):
    ada, bo, _ = trio
    leaves(ada, bo)
    party.site.advance(HOSTLESS - 1)
    assert not bo.look()["host"]
    party.site.advance(1)
    assert bo.look()["host"]
    assert [player.look()["host"] for player in party.restart()] == [True, False, False]


def test_a_host_who_comes_back_in_time_stays_host(party, trio):
    ada, bo, _ = trio
    leaves(ada, bo)
    party.site.advance(HOSTLESS - 1)
    ada = party.connect(ada.token)
    party.site.advance(HOSTLESS)
    assert ada.look()["host"]


def test_a_latecomer_cannot_become_host_of_a_game_that_they_are_not_in(party, trio):
    late = party.join("Di")
    for player in trio:
        leaves(player, late)
    party.site.advance(2 * HOSTLESS)
    assert not late.look()["host"]


def claim(party, chair):
    return party.http.post(f"/api/rooms/{party.code}/claims", json={"chair": chair})


def test_the_host_hands_a_seat_to_a_borrowed_phone_and_the_old_token_stops_working(party, trio):
    ada, bo, cy = trio
    chair, bos_view = ada.chair("Bo"), bo.look()["play"]["view"]
    borrowed = party.connect(claim(party, chair).json()["token"])
    assert borrowed.look()["play"]["view"] == party.connect().look()["play"]["view"]
    assert borrowed.tries("pause") == "watching"
    assert claim(party, chair).json()["error"] == "seat_claimed"
    assert cy.tries("hand_over", chair=chair, allow=True) == "not_host"
    ada.does("hand_over", chair=chair, allow=True)
    assert borrowed.look()["play"]["view"] == bos_view
    assert not bo.look()["member"]
    assert bo.tries("pause") == "watching"
    party.site.restart()
    assert party.dial(bo.token).hello()["error"] == "bad_token"
    assert party.connect(borrowed.token).look()["play"]["view"] == bos_view


def test_a_claim_that_the_host_turns_down_gets_nothing(party, trio):
    ada, bo, _ = trio
    token = claim(party, ada.chair("Bo")).json()["token"]
    ada.does("hand_over", chair=ada.chair("Bo"), allow=False)
    assert party.dial(token).hello()["error"] == "bad_token"
    assert bo.look()["member"]
    assert ada.tries("hand_over", chair=ada.chair("Bo"), allow=True) == "no_claim"


def test_the_host_removes_a_pest_in_mid_game_and_locks_the_room(party, trio):
    ada, bo, cy = trio
    assert cy.tries("remove_seat", chair=cy.chair("Bo")) == "game_on"
    assert cy.tries("lock", locked=True) == "not_host"
    ada.does("remove_seat", chair=ada.chair("Bo"))
    ada.does("lock", locked=True)
    assert bo.next("error")["error"] == "bad_token"
    assert party.knock("Bo again").status_code == 403
    as_bo = party.ask("POST", "/claims", bo, json={"chair": cy.chair("Cy")})
    assert as_bo.json()["error"] == "room_locked"
    party.players.remove(bo)
    ada, _ = party.restart()
    ada.does("resume")
    assert moves_within(party, A_MOVE)
    ada.does("lock", locked=False)
    assert party.knock("Di").status_code == 201


def test_someone_who_leaves_in_mid_game_is_stood_in_for(party, trio):
    ada, bo, _ = trio
    bo.does("leave")
    assert ada.names == ["Ada", "Cy"]
    assert moves_within(party, A_MOVE)


def test_the_host_can_turn_on_the_notebook_in_a_paused_game_and_it_holds_what_was_read(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    ada.does("choose_game", game="picture-perfect")
    ada.does("start")
    guest = party.play.match.state.holdings.hands[1][0]
    bo.does("open", envelope=guest)
    ada, bo = party.restart()
    assert bo.look()["play"]["view"]["desk"]["notebook"] == []
    assert bo.tries("notebook", seat=-1) == "not_your_seat"
    ada.does("notebook", seat=-1)
    assert [note["guest"] for note in bo.look()["play"]["view"]["desk"]["notebook"]] == [guest]


def test_a_stand_in_survives_a_restart_though_the_idle_phone_connects_again(party, trio):
    ada, _, _ = trio
    ada.does("call_stand_in", chair=ada.chair("Bo"))
    ada, bo, _ = party.restart()
    ada.does("resume")
    assert stand_ins(bo) == [1]
    assert moves_within(party, TIME_TO_ANSWER)
    bo.does("still_here")
    assert stand_ins(party.restart()[0]) == []


def test_a_stand_in_for_a_dead_phone_survives_a_restart_and_goes_for_good_on_return(party, trio):
    ada, bo, _ = trio
    leaves(party.players.pop(1), ada)
    ada.does("call_stand_in", chair=ada.chair("Bo"))
    ada, _ = party.restart()
    assert stand_ins(ada) == [1]
    party.connect(bo.token)
    ada.until(lambda view: not view["play"]["stand_ins"])
    assert stand_ins(party.restart()[0]) == []
