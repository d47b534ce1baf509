"""A game goes on without the cards that an erased picture answers, whenever that is erased."""

from dataclasses import replace as replace_fields
from functools import reduce

import pytest
from msgspec.structs import replace

from parlour.engine.chance import Chance
from parlour.engine.match import Entry, Match
from parlour.engine.types import Finished, Level, Occasion, Player
from parlour.games.pictureka.board.board import Density
from parlour.games.pictureka.game import PICTUREKA
from parlour.games.pictureka.model import events as e
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.rules.withdrawal import withdraw
from tests.games.pictureka.board.packs import pack_of, picture

COUSINS = [picture(f"Zelda {n}", "Cousins", file=f"{n}.png", size=(90, 80 + n)) for n in range(9)]
GONE = [f"pack:{each.file}" for each in COUSINS[:6]]
USUAL = Options(density=Density.LITTLE, pack="Ours", cards_to_win=3)
RUN = PICTUREKA.scenarios[Occasion.SOLO]
WAYS = {
    "usual": USUAL,
    "blue only": replace(USUAL, blue_only=True),
    "family": replace(USUAL, family=True, cards_to_win=1),
    "together": replace(USUAL, together=True, cards_to_win=8),
    "run": RUN.at_table(USUAL),
}


@pytest.fixture(scope="module")
def material():
    return PICTUREKA.custom_material.prepare(USUAL, (), pack_of(*COUSINS), 3)


@pytest.fixture(scope="module")
def erased(material):
    return PICTUREKA.unpack(PICTUREKA.material.painter.erase(material, GONE))


def log_of(material, way, chance):
    levels, setup = (
        ([Level.HARD], RUN.setup) if way == "run" else ([Level.HARD] * 2, PICTUREKA.setup)
    )
    blank = PICTUREKA.unpack(material)
    first = Entry(0, tuple(setup(WAYS[way], [Player(bot=each) for each in levels], blank, chance)))
    match = Match.blank(PICTUREKA, blank, levels, 1).after(first)
    return levels, [first, *(entry for entry, _ in match.play_out(chance))]


@pytest.mark.parametrize("way", WAYS)
def test_nobody_loses_by_it_and_no_erased_picture_is_asked_for(material, erased, way):
    chance, interrupted = Chance(4), 0
    gone, cards, draws = erased.board.erased, erased.board.cards, []
    for _ in range(20):  # until a game draws such a card
        levels, log = log_of(material, way, chance)
        draws = [
            length
            for length, entry in enumerate(log, 1)
            for event in entry.events
            if isinstance(event, e.CardDrawn) and gone.intersection(cards[event.card].matches)
        ]
        if draws:
            break
    for cut in [*draws, *range(1, len(log), max(len(log) // 15, 1))]:
        match = reduce(Match.after, log[:cut], Match.blank(PICTUREKA, erased, levels, 1))
        before = match.state
        match = match.after(Entry(match.at, tuple(withdraw(before, match.at, chance))))
        state = match.state
        assert withdraw(state, match.at, chance) == []
        assert (state.won, state.lost, state.run) == (before.won, before.lost, before.run)
        assert (state.roller, len(state.programme)) == (before.roller, len(before.programme))
        if before.card_is_in_play and before.drawn in state.withdrawn:
            interrupted += 1
        else:
            assert (state.phase, state.turn) == (before.phase, before.turn)
        for _, later in [(None, match), *match.play_out(chance)]:
            if later.state.card_is_in_play:
                assert gone.isdisjoint(later.state.card.matches)
        assert isinstance(later.status, Finished)
    assert interrupted


@pytest.mark.parametrize("way", ["blue only", "run"])
@pytest.mark.parametrize("cut", [1, 2, 12])
def test_a_game_ends_when_no_card_is_left(material, way, cut):
    """On a board that cannot be painted again, whole faces become paper."""
    chance = Chance(4)
    levels, log = log_of(material, way, chance)
    blank = PICTUREKA.unpack(material)
    tiles = tuple(tuple(replace(face, bare=True) for face in tile) for tile in blank.board.tiles)
    match = reduce(Match.after, log[:cut], Match.blank(PICTUREKA, blank, levels, 1))
    state = replace(match.state, board=replace(blank.board, tiles=tiles))
    match = replace_fields(match, state=state)
    match = match.after(Entry(match.at, tuple(withdraw(state, match.at, chance))))
    rest = [(Entry(0, ()), match), *match.play_out(chance)]
    assert not any(isinstance(event, e.CardDrawn) for entry, _ in rest for event in entry.events)
    assert isinstance(rest[-1][1].status, Finished)
    assert rest[-1][1].view(()).phase.winners == state.leaders


def test_a_face_that_becomes_paper_takes_its_other_pictures_with_it(material, erased):
    old = PICTUREKA.material.painter.erase(replace(material, plan=b""), GONE)
    assert len(erased.board.erased) == len(GONE)
    assert PICTUREKA.unpack(old).board.erased > erased.board.erased
