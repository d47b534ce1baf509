"""A Table that can also play a pack's cards, whose subjects a view leaves blank."""

from msgspec.structs import replace

from parlour.engine.pack import PACK_PREFIX
from tests.evening.moves import next_move
from tests.evening.table import Table


class PackTable(Table):
    def step(self):
        players = self.party.players
        for who in self._chance.shuffled(range(len(players))):
            play = players[who].look()["play"]
            if move := next_move(play, self._board(play["view"]), self._chance, along=True):
                return self.make(who, move)
        return self.wait(self.party.play.next_due - self.party.site.clock.now())

    def _board(self, view):
        board, shown = getattr(self.state, "board", None), view["phase"].get("card")
        if not (board and shown and shown.get("subject") == ""):
            return board
        own = (card for card in board.cards if card.subject.startswith(PACK_PREFIX))
        card = next(card for card in own if card.text == shown["text"])
        return replace(board, cards=(replace(card, subject=""),))
