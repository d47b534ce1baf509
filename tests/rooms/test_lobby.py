from testkit.secrets import link_of


def test_the_host_sets_the_table(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    ada.does("add_bot", level="easy")
    ada.does("add_bot")
    ada.does("set_level", chair=ada.chair("Milo"), level="hard")
    ada.does("remove_seat", chair=ada.chair("Dot"))
    ada.does("reorder", chairs=[ada.chair(name) for name in ("Milo", "Bo", "Ada")])
    ada.does("set_options", options={"cards_to_win": 3})
    ada.does("set_options", options={"hints": False})
    ada.does("choose_game", game="pictureka")
    view = bo.look()
    assert [(s["name"], s["bot"], s["host"], s["mine"]) for s in view["seats"]] == [
        ("Milo", "hard", False, False),
        ("Bo", None, False, True),
        ("Ada", None, True, False),
    ]
    assert (view["options"]["cards_to_win"], view["options"]["hints"]) == (3, False)


def test_a_guest_cannot_do_what_is_the_hosts(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    ada.does("add_bot")
    chairs = [ada.chair(name) for name in ("Milo", "Bo", "Ada")]
    before = party.stored()
    for action, fields in {
        "add_bot": {},
        "set_level": {"chair": chairs[0], "level": "easy"},
        "remove_seat": {"chair": chairs[2]},
        "reorder": {"chairs": chairs},
        "set_options": {"options": {"hints": False}},
        "choose_game": {"game": "pictureka"},
        "to_lobby": {},
        "start": {},
    }.items():
        assert bo.tries(action, **fields) == "not_host", action
    assert party.stored() == before


def test_a_spectator_can_do_nothing(party):
    party.start()
    watcher, before = party.connect(), party.stored()
    assert {watcher.tries(action) for action in ("pause", "leave", "start", "roll")} == {"watching"}
    assert party.stored() == before


def test_an_impossible_request_is_refused_and_changes_nothing(party):
    ada = party.join("Ada")
    chair, before = ada.chair("Ada"), (party.stored(), ada.look())
    for error, action, fields in [
        ("too_few", "start", {}),
        ("room_full", "start", {"bots": 10**12}),
        ("no_such_seat", "remove_seat", {"chair": 99}),
        ("no_such_seat", "set_starter", {"chair": 99}),
        ("not_a_bot", "set_level", {"chair": chair, "level": "easy"}),
        ("bad_order", "reorder", {"chairs": [chair, chair]}),
        ("bad_order", "reorder", {"chairs": []}),
        ("bad_option", "set_options", {"options": {"cards_to_win": 0}}),
        ("bad_option", "set_options", {"options": {"cheat": True}}),
        ("no_such_game", "choose_game", {"game": "chess"}),
        ("bad_name", "add_player", {"name": " "}),
        ("no_game", "pause", {}),
        ("no_game", "roll", {}),
        ("malformed", "add_bot", {"level": "genius"}),
        ("malformed", "start", {"bots": -1}),
        ("malformed", "start", {"now": True}),
    ]:
        assert ada.tries(action, **fields) == error, (action, fields)
    assert (party.stored(), ada.look()) == before


def test_the_view_says_what_stands_in_the_way_of_starting(party):
    ada = party.join("Ada")
    assert ada.view["obstacle"]["error"] == "too_few"
    ada.does("add_bot")
    assert ada.view["obstacle"] is None
    ada.does("set_options", options={"teams": True})
    assert ada.view["obstacle"]["error"] == ada.tries("start") == "too_few_for_teams"


def test_anyone_may_say_who_goes_first(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    bo.does("set_starter", chair=bo.chair("Bo"))
    ada.does("start", bots=10)
    assert ada.view["play"]["view"]["roller"] == 1


def test_a_starter_who_leaves_is_forgotten(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    bo.does("set_starter", chair=bo.chair("Bo"))
    bo.does("leave")
    assert ada.look()["starter"] is None


def test_one_device_may_hold_several_seats_and_names_the_one_that_acts(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    bo.does("add_player", name="Cy")
    bo.does("set_starter", chair=bo.chair("Cy"))
    ada.does("start")
    assert ada.tries("roll", seat=2) == "not_your_seat"
    assert bo.tries("roll") == "not_your_turn"
    assert bo.tries("roll", seat=2) == "done"


def test_whoever_gives_up_their_last_seat_only_watches(party):
    _, bo = party.join("Ada"), party.join("Bo")
    bo.does("remove_seat", chair=bo.chair("Bo"))
    assert bo.look()["member"] is False
    assert bo.tries("add_player", name="Bo") == "watching"
    assert party.dial(bo.token).hello()["error"] == "bad_token"


def test_a_host_with_no_seat_still_runs_the_table(party):
    ada = party.join("Ada")
    ada.does("remove_seat", chair=ada.chair("Ada"))
    ada.does("start", bots=2)
    ada.does("end")
    assert ada.view["play"]["finished"]


def test_the_table_is_fixed_while_a_game_is_on(party):
    ada, bo = party.start()
    assert {ada.tries(action) for action in ("add_bot", "start", "to_lobby")} == {"game_on"}
    assert bo.tries("remove_seat", chair=bo.chair("Bo")) == "game_on"
    assert bo.tries("end") == "not_host"
    assert bo.tries("end", seat=-1) == "not_your_seat"


def test_someone_who_comes_late_watches_and_plays_in_the_next_game(party):
    ada, _ = party.start()
    cy = party.join("Cy")
    assert cy.tries("roll") == "watching"
    ada.does("end", seat=-1)
    ada.does("start")
    assert [seat["mine"] for seat in cy.look()["play"]["seats"]] == [False, False, True]


def test_a_table_that_went_back_to_the_lobby_stays_there(party):
    ada, _ = party.start()
    ada.does("end", seat=-1)
    ada.does("to_lobby")
    assert ada.view["play"] is None
    assert party.restart()[0].view["play"] is None


def test_the_table_sees_who_is_here(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    other_tab = party.connect(bo.token)
    party.connect()
    party.connect(big_screen=True)
    assert (ada.look()["spectators"], ada.view["big_screen"]) == (1, True)
    bo.close()
    assert other_tab.look()["seats"][1]["here"]
    other_tab.close()
    assert ada.until(lambda view: not view["seats"][1]["here"])["seats"][0]["here"]


def test_a_phone_at_the_table_asks_for_a_lighter_board(party, site, monkeypatch):
    expected = []
    monkeypatch.setattr(site.materials, "expect", lambda game, recipe: expected.append(recipe))
    party.knock("Ada")
    party.knock("Bo", phone=True)
    assert expected == ["standard", "light"]


def test_an_owner_who_goes_to_their_phone_counts_as_on_one(party, site):
    ada = party.join("Ada")
    on_phones = []
    for phone in (False, True, False):
        asked = {"key": link_of(party, ada, owner=True), "phone": phone}
        assert party.ask("POST", "/devices", json=asked).is_success
        on_phones += [person.phone for person in site.room(party.code).record.people]
    assert on_phones == [False, True, True]
