"""A Party that plays either game to its end, with the hand clock."""

from msgspec.structs import replace

from parlour.engine.pack import PACK_PREFIX
from testkit.play.moves import next_move

MOST_STEPS = 2000
LOCK_OUT = 1000  # milliseconds, the shortest


class StepDriver:
    def __init__(self, party, chance):
        self.party = party
        self.done = []
        """Each accepted move, after the position in `party.players` of whoever made it."""
        self._chance = chance

    @property
    def state(self):
        return self.party.play.match.state

    def play_out(self):
        self.play_until(lambda state: self.party.play.finished)

    def play_until(self, condition):
        for _ in range(MOST_STEPS):
            if condition(self.state):
                return
            self.step()
        raise AssertionError("The game never came to that.")

    def step(self):
        """Someone moves, or else time runs on to whatever is due next."""
        players = self.party.players
        for who in self._chance.shuffled(range(len(players))):
            play = players[who].look()["play"]
            if move := next_move(play, self._board(play["view"]), self._chance, along=True):
                return self.make(who, move)
        return self.wait(self.party.play.next_due - self.party.site.clock.now())

    def make(self, who, move):
        fields = dict(move["action"])
        answer = self.party.players[who].tries(fields.pop("type"), seat=move["seat"], **fields)
        if answer == "locked_out":
            return self.wait(LOCK_OUT)
        assert answer == "done", f"{move} was refused: {answer}"
        return self.done.append((who, move))

    def wait(self, ms):
        self.party.site.advance(ms)

    def _board(self, view):
        """A view leaves the subject of a pack's card blank, so that card is found by its text."""
        board, shown = getattr(self.state, "board", None), view["phase"].get("card")
        if not (board and shown and shown.get("subject") == ""):
            return board
        own = (card for card in board.cards if card.subject.startswith(PACK_PREFIX))
        card = next(card for card in own if card.text == shown["text"])
        return replace(board, cards=(replace(card, subject=""),))
