"""Reaching the reveal, and fetching its photos."""

from testkit.sitting import Sitting


def fetch(party, name, number=1):
    return party.http.get(f"/api/rooms/{party.code}/games/{number}/{name}")


def revealed(party):
    ada, _ = Sitting(party).until("revealing")
    return [photo["picture"] for photo in ada.phase["photos"]]
