"""One of each kind of token, key and link, and which of them still work."""

from testkit.homework import Homework
from testkit.hosting import greeting, outcome
from testkit.shelves import Shelf


def is_in(party, token):
    return greeting(party.dial(token)) == "view"


def lets_in(party, key):
    """Whether an invitation's key gives a seat with no knock."""
    token = party.knock("Zed", key=key).json()["token"]
    return party.connect(token).view["member"]


def link_of(party, device, **asked):
    return party.ask("POST", "/links", device, json=asked).json()["link"].partition("#device=")[2]


def follows(party, link):
    return outcome(party.ask("POST", "/devices", json={"key": link}))


def gift_of(shelf, id):
    return shelf.gets(f"/sets/{id}/gift", "PUT")["link"].partition("#gift=")[2]


class Teacher:
    """A shelf with one of each thing that has a secret."""

    def __init__(self, party):
        party.code = None
        self.party, ada, bo = party, party.join("Ada"), party.join("Bo")
        ada.does("set_private", private=True)
        self.shelf = Shelf(party).adopts(ada.token)
        self.homework = Homework(self.shelf)
        self.pupil, self.gift = self.homework.join("Cy"), gift_of(self.shelf, self.homework.set)
        self.owner, self.guest, self.invitation = ada.token, bo.token, party.key(ada)
        self.link = link_of(party, ada, owner=True)

    def working(self):
        """It uses up the link."""
        party = self.party
        tried = {
            "shelf": self.shelf.ask("GET").is_success,
            "owner": is_in(party, self.owner),
            "guest": is_in(party, self.guest),
            "invitation": lets_in(party, self.invitation),
            "link": follows(party, self.link) == 201,
            "gift": party.ask("POST", "/api/gifts", json={"key": self.gift}).is_success,
            "homework": self.homework.knock("Di").is_success,
            "pupil": self.pupil.ask("GET", "/desk").is_success,
        }
        return {name for name, works in tried.items() if works}


ALL = {"shelf", "owner", "guest", "invitation", "link", "gift", "homework", "pupil"}
