"""The addresses here are only ever written into links; nothing connects to them."""

from contextlib import closing

import ifaddr
import pytest
import segno
from starlette.datastructures import URL

from parlour.server.addresses import lan_addresses, other_links, site_for_guests
from testkit.party import Party
from testkit.site import Site

LAPTOP = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
    "eth0": "169.254.3.4",
    "eth1": "203.0.113.9",
    "wlan0": "192.168.1.23",
    "wlan1": ("fe80::1", 0, 2),
}


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    found = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in LAPTOP.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    return found


def test_the_wi_fi_comes_before_other_networks_and_virtual_ones():
    assert lan_addresses() == ["192.168.1.23", "203.0.113.9", "192.168.56.1", "172.17.0.1"]


@pytest.mark.parametrize("host", ["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "a.localhost"])
def test_guests_are_given_the_lan_address_in_place_of_this_machine(host):
    visited = URL(f"http://{host}:8920/")
    assert site_for_guests(visited, None, "0.0.0.0") == "http://192.168.1.23:8920/"


def test_an_address_that_guests_can_use_is_kept():
    assert site_for_guests(URL("http://den.local/"), None, "0.0.0.0") == "http://den.local/"


def test_no_lan_address_is_offered_where_the_server_does_not_listen():
    assert site_for_guests(URL("http://localhost/"), None, "127.0.0.1") == "http://localhost/"


def test_a_machine_with_no_network_keeps_its_own_address(adapters):
    del adapters[1:]
    assert site_for_guests(URL("http://localhost/"), None, "0.0.0.0") == "http://localhost/"


@pytest.mark.parametrize(
    ("public_url", "expected"),
    [(None, "http://192.168.1.23:{port}"), ("https://example.org/den/", "https://example.org/den")],
)
def test_the_qr_code_holds_a_link_that_phones_can_reach(
    tmp_path, monkeypatch, public_url, expected
):
    make, encoded = segno.make, []
    monkeypatch.setattr(
        segno, "make", lambda text, **how: encoded.append(text) or make(text, **how)
    )
    with (
        Site(tmp_path, public_url=public_url, bound_to="0.0.0.0") as site,
        closing(Party(site)) as party,
    ):
        party.knock("Ada")
        party.http.headers["host"] = f"localhost:{site.port}"
        room_info = party.http.get(f"/api/rooms/{party.code}").json()
        picture = party.http.get(f"/api/rooms/{party.code}/qr.svg")
    assert [room_info["link"]] == encoded == [f"{expected.format(port=site.port)}/r/{party.code}"]
    assert picture.headers["content-type"] == "image/svg+xml"
    assert "<svg" in picture.text


def test_the_other_addresses_are_offered_only_beside_one_of_the_machines_own():
    link = "http://192.168.1.23:8920/r/BBBB"
    assert other_links(link, None, "0.0.0.0") == tuple(
        f"http://{host}:8920/r/BBBB" for host in ("203.0.113.9", "192.168.56.1", "172.17.0.1")
    )
    assert other_links(link, None, "192.168.1.23") == ()
    assert other_links(link, "http://192.168.1.23:8920", "0.0.0.0") == ()
    assert other_links("https://games.example.org/r/BBBB", None, "0.0.0.0") == ()
