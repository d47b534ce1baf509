import gc
import weakref

from msgspec import msgpack
from msgspec.structs import replace

from parlour.games.pictureka.board.interning import read_board
from tests.games.pictureka.toy_board import toy_board


def stored(seed):
    cards = tuple(replace(card, image=b"a picture") for card in toy_board().cards)
    return msgpack.encode(replace(toy_board(), seed=seed, cards=cards))


def test_a_board_is_read_as_it_was_stored():
    assert msgpack.encode(read_board(stored(1))) == stored(1)


def test_rooms_on_one_board_share_it_until_the_last_lets_go():
    board = read_board(stored(2))
    assert read_board(stored(2)) is board
    held = weakref.ref(board)
    del board
    gc.collect()
    assert held() is None


def test_different_boards_share_their_cards_pictures():
    one, other = read_board(stored(3)), read_board(stored(4))
    assert (one.seed, other.seed) == (3, 4)
    assert one.cards[0].image is other.cards[0].image
