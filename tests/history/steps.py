"""Short games with a chosen winner, and what the history then says."""

import pytest

ONE_RACE = {"blue_only": True, "cards_to_win": 1}
one_store = pytest.mark.parametrize("site", ["sqlite"], indirect=True)


def history(party, **query):
    return party.ask("GET", "/history", party.players[0], params=query).raise_for_status().json()


def tally(party):
    return [(row["who"]["name"], row["wins"], row["played"]) for row in history(party)["tally"]]


def sides(game):
    return [
        ([who["name"] for who in side["players"]], side["score"], side["won"])
        for side in game["sides"]
    ]


def finds(party, finder, after=0):
    party.play_until("racing")
    party.site.advance(after)
    finder.does("tap", **party.target)
    party.play_until("verdict")


def wins(party, winner, after=1000, **options):
    host = party.players[0]
    host.does("set_options", options=ONE_RACE | options)
    host.does("start")
    finds(party, winner, after)
    party.play_until("over")
    host.does("to_lobby")


def names_in_replay(party, number):
    replay = party.ask("GET", f"/games/{number}", party.players[0]).raise_for_status().json()
    return [seat["name"] for seat in replay["first"]["play"]["seats"]]
