"""A board's cards, counted under every way that the tiles can lie."""

from itertools import product

import numpy as np

from parlour.games.pictureka.board.catalogue.catalogue import load_catalogue

CATALOGUE = load_catalogue()
FLIPS = np.array(list(product((0, 1), repeat=9)))
PICTURES_A_FACE = {"little": 14, "light": 30, "standard": 48, "crowded": 70}


class Deal:
    """Tiles, as pairs of lists of pictures, and the cards to be played on them."""

    def __init__(self, tiles, cards):
        self.tiles, self.cards = tiles, cards
        self.faces = [face for tile in tiles for face in tile]

    def deck(self, colour):
        return [card for card in self.cards if card.colour is colour]

    def showing(self, pictures):
        """How many of these pictures are face up, under each flip."""
        wanted = set(pictures)
        counts = np.array([sum(each in wanted for each in face) for face in self.faces])
        return counts.reshape(9, 2)[np.arange(9), FLIPS].sum(axis=1)

    def fewest_matches(self, card):
        return self.showing(CATALOGUE.categories[card.subject].yes).min()
