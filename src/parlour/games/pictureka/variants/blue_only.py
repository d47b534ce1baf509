"""Blue only: nobody has to read, and a card is drawn without rolling."""

from parlour.games.pictureka.board.cards import Colour
from parlour.games.pictureka.variants.variant import Variant


class BlueOnly(Variant):
    colours = (Colour.BLUE,)
    rolls_for_colour = False
