"""The search for a photo, on the real cut-outs."""

from functools import cache

import numpy as np
import pytest
from msgspec.structs import replace

from parlour.games.picture_perfect.game import unpack
from parlour.games.picture_perfect.photo.camera import START
from parlour.games.picture_perfect.photo.cutting import cut_kit
from parlour.games.picture_perfect.photo.sight import lost_in, sight_of
from parlour.games.picture_perfect.pieces.cast import BASE, PICKPOCKETS
from parlour.games.picture_perfect.pieces.decorations import STANDING, kind_of, set_for
from parlour.games.picture_perfect.pieces.mat import check_mat
from parlour.games.picture_perfect.pieces.spaces import SPACES
from parlour.games.picture_perfect.pieces.tableau import Face, Tableau
from parlour.games.picture_perfect.pieces.wishes import BASE_WISHES, PHRASES, Envelope
from parlour.games.picture_perfect.scoring.scoring import score
from parlour.games.picture_perfect.solver import drafts, occlusion
from parlour.games.picture_perfect.solver.best import best_photo
from parlour.games.picture_perfect.solver.brief import Belief, Brief, Effort
from parlour.games.picture_perfect.solver.composing import shoot
from parlour.games.picture_perfect.view.types import Letter

THIEVES, OWNED = tuple(PICKPOCKETS), set_for(0)
QUICK = Effort(drafts=48, seating=200, framing=200, finishing=300)


@cache
def kit():
    return unpack(cut_kit()).kit


def letters(rich=(), **wishes):
    return tuple(
        Letter(guest, Envelope(tuple(PHRASES[p] for p in phrases.split(", ")), guest in rich))
        for guest, phrases in wishes.items()
    )


def brief(known, thieves=(), owned=OWNED, effort=QUICK, seed=0):
    guests = tuple(letter.guest for letter in known)
    return Brief(kit(), guests, thieves, owned, known, Belief(), effort, seed)


def scored(snap, known, thieves=(), owned=OWNED):
    """As the shutter and the reveal would."""
    envelopes = {letter.guest: letter.envelope for letter in known}
    check_mat(snap.mat, (*envelopes, *thieves), owned)
    sight = sight_of(kit(), snap.mat, snap.camera)
    assert lost_in(sight) == []
    valuables = {guest for guest, envelope in envelopes.items() if envelope.valuables}
    faces = {look.figure: look.face for look in sight}
    return score(Tableau(snap.mat.spaces, faces, valuables, bool(thieves)), envelopes)


PARTY = tuple(Letter(g, Envelope(BASE_WISHES[i::14], i < 3)) for i, g in enumerate(BASE))


def test_the_quick_sight_nearly_always_agrees_with_the_real_one():
    luck, some = np.random.default_rng(0), drafts.blank(60)
    for draft in some.T:
        draft[drafts.WHO] = luck.permutation(drafts.NOBODY + 1)[: len(SPACES)]
    spots = some[drafts.PILED].shape
    some[drafts.PILED] = luck.integers(len(drafts.PILES), size=spots) * (luck.random(spots) < 0.5)
    some[drafts.NUDGED] = luck.integers(len(drafts.NUDGES), size=some[drafts.NUDGED].shape)
    some[drafts.CAMERA] = luck.integers(len(drafts.CAMERAS), size=60)
    guesses = occlusion.faces_under(*occlusion.occlusion_of(kit()).over(some))
    agreed = {face: [] for face in Face}
    for draft, faces in zip(some.T, guesses.T, strict=True):
        snap = drafts.snap_of(draft, [each for seat in range(6) for each in set_for(seat)])
        for look in sight_of(kit(), snap.mat, snap.camera):
            guess = [*Face][faces[SPACES.index(snap.mat.spaces[look.figure])]]
            agreed[guess].append(guess is look.face)
    assert all(len(each) > 20 and np.mean(each) > 0.85 for each in agreed.values()), agreed


def test_the_quick_sight_forgives_a_sliver_as_the_real_one_does():
    luck, some = np.random.default_rng(0), drafts.blank(150)
    for draft in some.T:
        draft[drafts.WHO] = luck.permutation(drafts.NOBODY)[: len(SPACES)]
    some[drafts.NUDGED] = luck.integers(len(drafts.NUDGES), size=some[drafts.NUDGED].shape)
    some[drafts.CAMERA] = luck.integers(len(drafts.CAMERAS), size=150)
    guesses, forgiven = occlusion.faces_under(*occlusion.occlusion_of(kit()).over(some)), []
    for draft, faces in zip(some.T, guesses.T, strict=True):
        snap = drafts.snap_of(draft, ())
        for look in sight_of(kit(), snap.mat, snap.camera):
            if look.face is Face.SEEN and look.behind:
                forgiven.append(faces[SPACES.index(snap.mat.spaces[look.figure])] == drafts.SEEN)
    assert len(forgiven) > 20
    assert np.mean(forgiven) > 0.5


def test_the_best_photo_meets_every_wish_and_steals_everything_when_that_can_be_done():
    known = letters(
        rich=("ruby", "otto", "teddy"),
        ruby="left, face seen, upstage jasper",
        otto="back, next to a pickpocket, face seen",
        teddy="at the table, right, face seen",
        jasper="centre, face screened, at the table",
        iris="edge, not next to a man, upstage a pickpocket",
    )
    result = scored(best_photo(kit(), known, THIEVES, OWNED, 0), known, THIEVES)
    assert result.total == 5 * 6 - 3 + 25


def test_a_guest_who_can_only_cost_points_is_left_out():
    known = letters(ruby="left, back, edge", otto="next to iris, upstage iris, with a star")
    assert shoot(brief(known)).mat.spaces == {"ruby": "A4"}


def test_with_nothing_to_hide_the_photo_is_straight_and_uncluttered():
    known = letters(ruby="left, front, edge", otto="back, centre", teddy="right, middle, edge")
    snap = shoot(brief(known))
    assert all(look.face is Face.SEEN for look in sight_of(kit(), snap.mat, snap.camera))
    assert [pose.nudge for pose in snap.mat.poses] == [0, 0, 0]
    assert (snap.camera.x, snap.camera.y) == pytest.approx((START.x, START.y), abs=0.05)
    on_the_table = [kind_of(each) for stack in snap.mat.stacks for each in stack.decorations]
    assert 1 <= len(on_the_table) <= 2
    assert {*on_the_table} <= {*STANDING}


@pytest.mark.parametrize("owned", [(), ("vase-0", "vase-1", "books-2", "books-0"), OWNED])
@pytest.mark.parametrize("effort", [Effort(1, 0, 0, 0), Effort(4, 50, 60, 20, runs=2)])
def test_a_photo_is_valid_whatever_is_owned_and_however_little_is_tried(owned, effort):
    for seed in range(3):
        snap = shoot(brief(PARTY, THIEVES, owned, effort, seed))
        assert scored(snap, PARTY, THIEVES, owned).figures > 5


def test_one_seed_gives_one_photo():
    hasty = brief(PARTY, THIEVES, effort=Effort(4, 50, 60, 20))
    assert shoot(hasty) == shoot(hasty) != shoot(replace(hasty, seed=1))


def test_an_unread_guest_stands_where_the_cards_left_would_please_them():
    cards = tuple(PHRASES[phrase] for phrase in ("right", "back", "edge", "right", "front"))
    guessing = replace(brief(()), guests=("ruby",), belief=Belief(possible=(*cards, cards[1])))
    assert shoot(guessing).mat.spaces == {"ruby": "E4"}
