"""What is listed, what counts as a win, and what is a record."""

from base64 import b64decode

from parlour.engine.results import Feat
from parlour.engine.types import Finished, Level, Player
from parlour.games.pictureka.board.render.blank import blank_sprite
from parlour.games.pictureka.board.render.draw import card_of, card_webp
from parlour.games.registry import GAMES
from parlour.rooms.history.summary import summary_of
from testkit.access import deals_own_pictures, uploads
from testkit.games.logs import stored_game
from testkit.games.past_games import give_past, played_out
from testkit.materials import material
from testkit.sitting import SHOT, Sitting
from tests.history.steps import ONE_RACE, finds, history, one_store, sides, tally, wins


def records(party):
    return [
        (each["kind"], each["number"], [who["name"] for who in each["players"]], each["amount"])
        for each in history(party)["records"]
    ]


def test_a_game_is_listed_from_the_moment_that_it_ends(party):
    ada, bo = party.start(**ONE_RACE)
    finds(party, bo)
    empty = history(party)
    assert (empty["total"], empty["games"], empty["tally"], empty["records"]) == (0, [], [], [])
    party.play_until("over")
    (game,) = history(party)["games"]
    assert sides(game) == [(["Bo"], 1, True), (["Ada"], 0, False)]
    ada.does("start")
    assert history(party)["games"] == [game]


def test_wins_streaks_and_the_quickest_find_outlast_a_restart(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    for winner, after in ((ada, 900), (bo, 700), (ada, 700), (ada, 2000)):
        wins(party, winner, after)
    before = history(party)
    assert [game["number"] for game in before["games"]] == [4, 3, 2, 1]
    assert tally(party) == [("Ada", 3, 4), ("Bo", 1, 4)]
    assert [row["streak"] for row in before["tally"]] == [2, 0]
    assert records(party) == [("quickest_find", 2, ["Bo"], 700)]
    party.restart()
    assert history(party) == before


@one_store
def test_each_of_a_team_has_its_win_but_a_find_is_the_finders(party):
    _, _, cy, _ = (party.join(name) for name in ("Ada", "Bo", "Cy", "Di"))
    wins(party, cy, teams=2)
    assert sides(history(party)["games"][0]) == [(["Ada", "Cy"], 1, True), (["Bo", "Di"], 0, False)]
    assert tally(party) == [("Ada", 1, 1), ("Cy", 1, 1), ("Bo", 0, 1), ("Di", 0, 1)]
    assert records(party) == [("quickest_find", 1, ["Cy"], 1000)]


@one_store
def test_all_together_is_the_tables_score_against_the_sand(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    wins(party, bo, together=True)
    for _ in range(2):
        ada.does("start")
        party.play_until("over")
    assert (history(party)["together"], tally(party)) == ({"wins": 1, "losses": 2}, [])


@one_store
def test_a_game_that_was_called_off_has_its_scores_and_no_winner(party):
    ada, _ = party.start(blue_only=True)
    finds(party, ada)
    ada.does("end", seat=-1)
    (game,) = history(party)["games"]
    assert game["called_off"]
    assert (sides(game), tally(party)) == ([(["Ada"], 1, False), (["Bo"], 0, False)], [])


@one_store
def test_solo_daily_and_first_games_are_listed_and_count_for_nothing(party):
    ada = party.join("Ada")
    ada.does("start", occasion="first")
    party.play_until("over")
    ada.does("choose_game", game="picture-perfect")
    for occasion in ("solo", "daily"):
        ada.does("start", occasion=occasion)
        ada.does("snap", **SHOT)
    past = history(party)
    assert [(game["occasion"], game["day"], game["called_off"]) for game in past["games"]] == [
        ("daily", "2027-03-14", False),
        ("solo", None, False),
        ("first", None, False),
    ]
    assert (past["tally"], past["records"], past["together"]) == ([], [], {"wins": 0, "losses": 0})


@one_store
def test_a_bot_has_a_tally_but_takes_no_record_from_a_person(party):
    ada = party.join("Ada")
    ada.does("add_bot", level="hard")
    ada.does("set_options", options={"blue_only": True, "cards_to_win": 2})
    ada.does("start")
    finds(party, ada, 100)
    party.play_until("over")
    ada.does("remove_seat", chair=ada.chair("Milo"))
    ada.does("add_bot", level="hard")
    ada.does("start")
    party.play_until("over")
    assert tally(party) == [("Milo", 2, 2), ("Ada", 0, 2)]
    assert records(party) == [("quickest_find", 1, ["Ada"], 100)]


def test_the_feats_are_those_of_the_end_screen_less_the_bots():
    game, board = GAMES["pictureka"], material("pictureka", "light", 1, False)
    *_, entries = played_out(game.id, board, 3, seed=2, level=Level.HARD, cards_to_win=8)
    state = game.unpack(board)
    for event in (event for entry in entries for event in entry.events):
        state = game.evolve(state, event)
    assert isinstance(game.status(state), Finished)

    def feats(*bots):
        players = [Player(bot=bot) for bot in bots]
        return summary_of(stored_game(game, board, players, entries)).feats

    find, bid = state.quickest_find, state.boldest_bid
    assert set(feats(None, None, None)) == {
        Feat("quickest_find", find.seats, find.amount, True, card=find.card),
        Feat("boldest_bid", bid.seats, bid.amount, card=bid.card),
    }
    without_finder = feats(*(Level.HARD if seat in find.seats else None for seat in range(3)))
    (slower,) = (feat for feat in without_finder if feat.kind == "quickest_find")
    assert slower.amount > find.amount


def test_a_shared_win_counts_for_both_and_their_photos_can_be_fetched(party):
    ada, _ = Sitting(party).until("revealing")
    ada.does("end", seat=-1)
    ada.does("to_lobby")
    past = history(party)
    (game,), (best,) = past["games"], past["records"]
    assert tally(party) == [("Ada", 1, 1), ("Bo", 1, 1)]
    assert (best["kind"], best["amount"]) == ("best_photo", game["sides"][0]["score"])
    assert best["photo"] == game["sides"][0]["photo"]
    for side in game["sides"]:
        assert party.ask("GET", f"/games/1/{side['photo']}").content.startswith(b"\xff\xd8")


@one_store
def test_a_photo_that_was_never_scored_is_not_named(party):
    ada, _ = Sitting(party).until("shooting")
    ada.does("snap", **SHOT)
    ada.does("end", seat=-1)
    (game,) = history(party)["games"]
    assert (game["called_off"], [side["photo"] for side in game["sides"]]) == (True, [None, None])


def test_a_deleted_picture_leaves_a_blank_in_its_record(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    uploads(party, ada)
    deals_own_pictures(party, ada)
    finds(party, bo)
    ada.does("end", seat=-1)
    before = history(party)
    assert b64decode(before["records"][0]["card"]) == party.play.match.state.card.image
    party.ask("DELETE", "/pictures?file=secret-ida.jpg", ada).raise_for_status()
    after = history(party)
    assert b64decode(after["records"][0].pop("card")) == card_webp(card_of(blank_sprite()))
    assert "secret" not in str(after)


@one_store
def test_pages_hold_every_game_once_and_a_bad_page_is_refused(party):
    party.join("Ada"), party.join("Bo")
    board = material("pictureka", "light", 1, False)
    give_past(party, [played_out("pictureka", board, 2, seed=1, **ONE_RACE)] * 23)
    pages = [history(party, page=page) for page in (1, 2, 3, 4)]
    assert [game["number"] for page in pages for game in page["games"]] == [*range(23, 0, -1)]
    assert {(page["total"], page["pages"]) for page in pages} == {(23, 3)}
    for page in ("0", "-1", "two", "", "9" * 5000):
        reply = party.ask("GET", "/history", params={"page": page})
        assert (reply.status_code, reply.json()["error"]) == (400, "malformed")
        assert "page" in reply.json()["message"]
