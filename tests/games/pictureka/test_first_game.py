from parlour.engine.types import Occasion
from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.model import actions as a
from parlour.games.pictureka.model.events import CardDrawn, Ending
from parlour.games.pictureka.rules.turns import DIE
from parlour.games.pictureka.view import types as v
from tests.games.pictureka.table import RulesTable


def test_five_turns_show_every_kind_of_card_by_the_usual_rules():
    table = RulesTable(occasion=Occasion.FIRST)
    table.does("Ada", a.Roll()).ready().finds("Ada", 3).next_turn()
    table.does("Bo", a.Roll()).ready().finds("Bo").next_turn()
    table.does("Ada", a.Roll()).ready().does("Ada", a.Flip(0)).ready()
    table.bids(Ada=2, Bo=None).wait(seconds=30).next_turn()
    assert table.cards("Ada") == 0  # the failed bid cost her the first card
    assert table.does("Bo", a.Roll()).ready().offers("Ada") == ["tap_along"]
    table.next_turn().does("Ada", a.Roll()).ready().does("Ada", a.Switch(0, 1)).ready()
    table.finds("Bo").until(v.Over)
    assert (table.phase.why, table.winners) == (Ending.LAST_CARD, ["Bo"])
    shown = [DIE[event.rolls[0]] for event in table.events if isinstance(event, CardDrawn)]
    assert shown == [Colour.GREEN, Colour.BLUE, Colour.RED, Colour.GREEN, Colour.BLUE]
