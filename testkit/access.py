"""The ways into a Party's room, and what its owner does with pictures."""

import json

from testkit.hosting import eventually
from testkit.pictures import photo, zipped

FRIENDS = {f"secret-{name}.jpg": photo(n) for n, name in enumerate(("ida", "otto", "mo", "uma"))}


def token_from(party, way, by=None, **body):
    return party.ask("POST", f"/{way}", by, json=body).raise_for_status().json()["token"]


def comes(party, way, by=None, **body):
    return party.connect(token_from(party, way, by, **body))


def link_key(party, by, **body):
    link = party.ask("POST", "/links", by, json=body).raise_for_status().json()["link"]
    return link.partition("#device=")[2]


def why_ended(party, device):
    return party.ask("GET", by=device).json()["ended"]


def goes_away(party, *devices):
    room = party.site.room(party.code)
    left = len(room.presence.sessions) - len(devices)
    for device in devices:
        device.close()
    eventually(lambda: len(room.presence.sessions) == left)


def uploads(party, owner, files=FRIENDS):
    reply = party.ask("POST", "/pictures?file=all.zip", owner, content=zipped(files))
    last = json.loads(reply.raise_for_status().text.splitlines()[-1])
    assert last == {"type": "stored", "added": len(files), "notes": []}


def deals_own_pictures(party, owner, first="secret-ida.jpg"):
    """Returns the address of the board, less a face's name."""
    options = {"pack": "uploaded", "density": "little", "blue_only": True}
    owner.does("set_options", options={**options, "targets": [f"pack:{first}"]})
    owner.does("start")
    return f"/api/materials/{owner.look()['play']['material']}"
