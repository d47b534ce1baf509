"""A host who uploads pictures."""

import json
import socket

from testkit.site import LOOPBACK, PATIENCE


class Host:
    def __init__(self, party):
        self.party, self.device = party, party.join("Ada")

    def asks(self, method, route, **how):
        bearer = {"authorization": f"Bearer {self.device.token}"}
        address = f"/api/rooms/{self.party.code}/{route}"
        return self.party.http.request(method, address, headers=bearer, **how)

    def sends(self, name, content):
        reply = self.asks("POST", "pictures", params={"file": name}, content=content)
        return [json.loads(line) for line in reply.raise_for_status().text.splitlines()]

    def notes_on(self, name, content):
        return [note["message"] for note in self.sends(name, content)[-1]["notes"]]

    def begins(self, name, length):
        """An upload whose body is still to come."""
        line = socket.create_connection((LOOPBACK, self.party.site.port), PATIENCE)
        line.sendall(
            f"POST /api/rooms/{self.party.code}/pictures?file={name} HTTP/1.1\r\nHost: here\r\n"
            f"Authorization: Bearer {self.device.token}\r\nContent-Length: {length}\r\n"
            "Expect: 100-continue\r\n\r\n".encode()
        )
        assert line.recv(1000).startswith(b"HTTP/1.1 100")
        return line

    @property
    def names(self):
        pictures = self.asks("GET", "pictures?pack=uploaded").json().get("pictures", [])
        return {picture["file"]: picture["name"] for picture in pictures}
