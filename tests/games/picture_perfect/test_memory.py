from statistics import fmean

from parlour.engine.chance import Chance
from parlour.engine.types import Level
from parlour.games.picture_perfect.bots.memory import Forgetting, Memory
from parlour.games.picture_perfect.bots.skills import SKILLS
from parlour.games.picture_perfect.pieces.cast import BASE
from parlour.games.picture_perfect.pieces.wishes import PHRASES, Envelope
from parlour.games.picture_perfect.view.types import Letter

GUESTS = list(BASE)
_WISHES = list(PHRASES.values())
LETTERS = {g: Letter(g, Envelope(tuple(_WISHES[3 * i :][:3]))) for i, g in enumerate(GUESTS)}
"""No two have a wish in common."""
EASY = SKILLS[Level.EASY].forgetting


def having_read(guests, *rounds):
    memory = Memory()
    for round in rounds:
        for guest in guests:
            memory = memory.reading(LETTERS[guest], round)
    return memory


def share_recalled(memory, guest, forgetting=EASY):
    """In round seven, and of the right guest."""

    def once(seed):
        recalled = {each.guest: each for each in memory.recalled(7, forgetting, Chance(seed))}
        wishes = recalled[guest].envelope.wishes if guest in recalled else ()
        return len({*wishes} & {*LETTERS[guest].envelope.wishes}) / 3

    return fmean(map(once, range(100)))


def test_hard_forgets_nothing():
    recalled = having_read(GUESTS, 1).recalled(7, SKILLS[Level.HARD].forgetting, Chance(0))
    assert recalled == tuple(LETTERS.values())


def test_easy_forgets_most_of_what_it_read_long_ago():
    old, recent, now = (share_recalled(having_read(["ruby"], r), "ruby") for r in (1, 6, 7))
    assert 0 < old < 0.5 < recent < now == 1


def test_later_envelopes_crowd_out_the_first_of_a_round():
    memory = having_read(GUESTS, 7)
    assert share_recalled(memory, GUESTS[0]) < 0.7
    assert share_recalled(memory, GUESTS[-1]) == 1


def test_an_envelope_read_in_several_rounds_sticks():
    once, often = having_read(["ruby"], 4, 4, 4, 4), having_read(["ruby"], 1, 2, 3, 4)
    assert share_recalled(often, "ruby") > share_recalled(once, "ruby") + 0.1


def test_a_wish_is_put_down_to_the_guest_who_was_read_next():
    muddled = Forgetting(muddling=1)
    ruby, iris = having_read(["ruby", "iris"], 6).recalled(7, muddled, Chance(0))
    assert (ruby.envelope, iris.envelope) == (LETTERS["iris"].envelope, LETTERS["ruby"].envelope)
    assert share_recalled(having_read(["ruby", "iris"], 7), "ruby", muddled) == 1
