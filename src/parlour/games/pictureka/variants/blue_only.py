"""Blue only: nobody has to read, and a card is drawn without rolling."""

from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.variants.way import Way


class BlueOnly(Way):
    colours = (Colour.BLUE,)
    rolls_for_colour = False
