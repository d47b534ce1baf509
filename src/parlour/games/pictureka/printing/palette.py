"""The screens' colours, as in web/src/ui/styles/tokens.css."""

from parlour.games.pictureka.board.cards import Colour

BAIZE = "#17493a"
INK = "#241c1a"
CREAM = "#faf2dd"
WHITE = "#fffaf0"
ENVELOPE = "#e6cf9f"
BRASS = "#e2b450"
DARK_BRASS = "#9a7026"
PROMPT = "#f6d683"
MUTED = "#6b5a44"
HALO = "#f3dfa6"
PAGE = "#ffffff"
DECK = {Colour.GREEN: "#23784a", Colour.BLUE: "#2559b3", Colour.RED: "#b92f34"}


def tint(colour: str, share: float) -> str:
    """Mixed with white here, since some printers make a mess of transparency."""
    channels = bytes.fromhex(colour[1:])
    return "#" + bytes(round(each + (255 - each) * share) for each in channels).hex()
