"""A seat that is in use never goes to a token that its browser has dropped."""

import pytest

from testkit.access import comes, goes_away, link_key
from testkit.shelves import Shelf


@pytest.mark.parametrize("owner", [True, False])
@pytest.mark.parametrize("claimed", ["Ada", "Bo"])
def test_a_browser_that_opens_a_link_withdraws_its_claim(party, owner, claimed):
    ada, bo = party.join("Ada"), party.join("Bo")
    chair, key = ada.chair(claimed), link_key(party, ada if owner else bo, owner=owner)
    first_tab = comes(party, "claims", chair=chair)
    comes(party, "devices", first_tab, key=key)
    assert ada.look()["guests"] == []
    assert ada.tries("hand_over", chair=chair, allow=True) == "no_claim"


def test_a_link_leaves_another_browsers_claim(party):
    ada = party.join("Ada")
    child = comes(party, "claims", chair=ada.chair("Ada"))
    comes(party, "devices", key=link_key(party, ada, owner=True))
    ada.does("hand_over", chair=ada.chair("Ada"), allow=True)
    assert child.look()["member"]


def test_a_browser_that_its_shelf_lets_in_withdraws_its_claim(party, site):
    lost_phone = party.join("Ada")
    shelf, chair = Shelf(party).adopts(lost_phone.token), lost_phone.chair("Ada")
    claim = comes(party, "claims", chair=chair).token
    cookies = f"parlour{site.port}-{party.code}={claim}; parlour{site.port}_shelf={shelf.key}"
    ada = party.dial(additional_headers={"cookie": cookies})
    view = ada.hello(cookie=True)["view"]
    assert (view["owner"], view["guests"]) == (True, [])
    assert ada.tries("hand_over", chair=chair, allow=True) == "no_claim"


@pytest.mark.parametrize("name", ["Ada", "Bo"])
def test_a_seat_in_use_is_moved_only_to_a_device_that_is_there(party, name):
    ada, _ = party.join("Ada"), party.join("Bo")
    new = comes(party, "claims", chair=(chair := ada.chair(name)))
    goes_away(party, new)
    assert ada.tries("hand_over", chair=chair, allow=True) == "no_claim"
    new = party.connect(new.token)
    ada.does("hand_over", chair=chair, allow=True)
    assert [seat["name"] for seat in new.look()["seats"] if seat["mine"]] == [name]


def test_a_seat_that_is_not_in_use_can_go_to_a_phone_that_has_fallen_asleep(party):
    ada, bo = party.join("Ada"), party.join("Bo")
    new = comes(party, "claims", chair=ada.chair("Bo"))
    goes_away(party, bo, new)
    ada.does("hand_over", chair=ada.chair("Bo"), allow=True)
    assert party.connect(new.token).view["member"]
