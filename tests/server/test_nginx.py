"""Behind a real nginx, configured by the text of docs/host/hosting.md."""

import json
import socket
from contextlib import closing
from zipfile import ZIP_STORED

import httpx
import pytest

from parlour.rooms.services.limits import Limits, Rate
from testkit.device import Device
from testkit.hosting import forwarded, greeting, outcome
from testkit.nginx import Nginx
from testkit.pictures import photo, zipped
from testkit.site import LOOPBACK, PATIENCE
from tests.server.client_files import files_of

NEIGHBOUR = "127.0.0.2"  # loopback too, but another caller to nginx
ADA = {"game": "pictureka", "name": "Ada"}


@pytest.fixture
def proxy(hosted):
    with Nginx(hosted(limits=Limits(rooms=Rate(1, 60), wrong_codes=Rate(1, 60))).site) as proxy:
        yield proxy


def browser(proxy, address=LOOPBACK):
    transport = httpx.HTTPTransport(verify=proxy.tls, local_address=address)
    return httpx.Client(base_url=proxy.url, transport=transport, timeout=PATIENCE, trust_env=False)


def dial(proxy, code, token=None, address=LOOPBACK, origin=None):
    line = socket.create_connection((LOOPBACK, proxy.port), source_address=(address, 0))
    origin = origin or f"https://{LOOPBACK}:{proxy.port}"
    return closing(Device(proxy.url, code, token, ssl=proxy.tls, sock=line, origin=origin))


def test_a_game_is_played_over_tls_under_a_sub_path(proxy):
    with browser(proxy) as http:
        assert http.get(proxy.url).headers["location"] == f"{proxy.url}/"
        room = http.post("/api/rooms", json=ADA).json()
        link = http.get(f"/api/rooms/{room['code']}").json()["link"]
        assert link == f"{proxy.url}/r/{room['code']}"
        for address in (f"{proxy.url}/", link):
            page = http.get(address)
            assert f"wss://{LOOPBACK}:{proxy.port}" in page.headers["content-security-policy"]
            assert page.headers["cross-origin-opener-policy"] == "same-origin"
            assert {http.get(file).status_code for file in files_of(page.text, address)} == {200}
    with dial(proxy, **room) as ada:
        assert greeting(ada) == "view"
        ada.does("set_starter", chair=ada.chair("Ada"))
        ada.does("start", bots=1)
        ada.does("roll")
        assert ada.phase["type"] == "drawing"
        assert ada.next("ping")  # unasked, which is what keeps an idle socket open
    with dial(proxy, **room, origin="https://elsewhere.test") as stranger:
        assert greeting(stranger) == "bad_origin"


def test_callers_are_told_apart_and_cannot_pose_as_others(proxy):
    with browser(proxy, NEIGHBOUR) as pest, browser(proxy) as other:
        posing = forwarded("203.0.113.7")
        assert outcome(pest.post("/api/rooms", json=ADA)) == 201
        assert outcome(pest.post("/api/rooms", json=ADA, headers=posing)) == "too_busy"
        assert outcome(other.post("/api/rooms", json=ADA)) == 201
        with dial(proxy, "AAAA", address=NEIGHBOUR) as guesser:
            assert greeting(guesser) == "no_such_room"
        assert outcome(pest.get("/api/rooms/AAAA", headers=posing)) == "too_busy"
        assert outcome(other.get("/api/rooms/AAAA")) == "no_such_room"


def test_an_upload_beyond_nginxs_own_limit_gets_through(proxy):
    content = zipped({"rex.jpg": photo(), "film.mov": bytes(3_000_000)}, ZIP_STORED)
    with browser(proxy) as http:
        room = http.post("/api/rooms", json=ADA).json()
        address = f"/api/rooms/{room['code']}/pictures?file=pack.zip"
        bearer = {"authorization": f"Bearer {room['token']}"}
        reply = http.post(address, headers=bearer, content=content).raise_for_status()
    assert json.loads(reply.text.splitlines()[-1])["added"] == 1
