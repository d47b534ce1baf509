"""Reaching an appeal, and voting on it."""

from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.view import types as v


def fell_short(table, by, wrong):
    """Ada has one card, and the sand runs out on her red mission."""
    table.give("Ada").roll(Colour.RED)
    table.bids(Ada=by + 1, **dict.fromkeys(table.names[1 : len(table.state.sides)]))
    return table.finds("Ada").misses("Ada", wrong).until(v.Appealing, v.Verdict)


def votes(table, object=0, **ayes):
    for name, aye in ayes.items():
        table.does(name, a.Vote(object, aye))
    return table
