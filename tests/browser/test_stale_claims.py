"""An owner asks for her seat on a new phone, and then gets in by her shelf's link."""

from testkit.shelves import Shelf


def test_she_is_not_asked_to_move_her_seat_to_her_own_request(site, party, device):
    lost_phone = party.join("Ada")
    shelf = Shelf(party).adopts(lost_phone.token)
    ada = device().visit(f"r/{party.code}")
    ada.press("I was playing on another device")
    ada.press("Ada")
    ada.sees("to hand you Ada’s seat")
    ada.visit(f"shelf#key={shelf.key}").sees(party.code)
    ada.visit(f"r/{party.code}").sees("You are the host")
    assert [person.claims for person in site.room(party.code).record.people] == [None]
