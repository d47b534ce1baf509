from itertools import chain, combinations, product

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from parlour.games.picture_perfect.pieces.cast import PICKPOCKETS
from parlour.games.picture_perfect.scoring.scoring import score, winners
from parlour.games.picture_perfect.scoring.theft import robberies
from tests.games.picture_perfect.table import envelope, photo

AT_THE_BACK = envelope("back", "back", "back")
VICTIMS = {"ruby": "B3", "iris": "C3", "otto": "D3"}
THIEVES = {"magpie": "B4", "vixen": "C4", "wren": "D4"}


def heist(**scene):
    return photo(theft=True, **scene)


def stolen(**scene):
    return [(each.thief, each.victim) for each in robberies(heist(**scene))]


@pytest.mark.parametrize(("met", "points"), [(0, -3), (1, 1), (2, 3), (3, 6)])
@pytest.mark.parametrize("vips", [0, 1, 2])
def test_a_guest_scores_by_wishes_met_and_once_more_for_each_vip_card(met, points, vips):
    wishes = envelope(*["back"] * met, *["front"] * (3 - met), vips=vips)
    assert score(photo(ruby="C4"), {"ruby": wishes}).total == points * (1 + vips)


def test_a_guest_left_out_scores_nothing():
    assert score(photo(), {"ruby": envelope("back", "back", "back", vips=2)}).total == 0


def test_a_thief_beside_a_guest_costs_a_point_even_with_nothing_taken():
    assert score(heist(ruby="C4", wren="B4"), {"ruby": AT_THE_BACK}).total == 5


def test_three_thieves_still_cost_only_one():
    scene = heist(ruby="C4", wren="B4", vixen="D4", magpie="C3", hidden="wren")
    assert score(scene, {"ruby": AT_THE_BACK}).total == 5


def test_one_thief_costs_a_point_for_each_guest_beside_her_and_none_at_a_corner():
    scene = heist(ruby="B4", iris="D4", wren="C4", otto="B3")
    guests = score(scene, dict.fromkeys(["ruby", "iris", "otto"], AT_THE_BACK)).guests
    assert [each.points for each in guests.values()] == [5, 5, -3]


@pytest.mark.parametrize(("wish", "points"), [("back", 10), ("front", -8)])
def test_a_vip_card_repeats_the_lowered_worth(wish, points):
    wishes = envelope(wish, wish, wish, vips=1)
    assert score(heist(ruby="C4", wren="B4"), {"ruby": wishes}).total == points


def test_a_pickpocket_who_is_a_guest_scores_like_one_and_upsets_nobody():
    scene = photo(ruby="C4", wren="B4", hidden="wren", valuables="ruby")
    assert score(scene, {"ruby": AT_THE_BACK, "wren": AT_THE_BACK}).total == 12


@pytest.mark.parametrize(("count", "points"), [(0, 0), (1, 5), (2, 13), (3, 25)])
def test_the_loot_is_added_to_what_the_guests_score(count, points):
    rich = " ".join(list(VICTIMS)[:count])
    scene = heist(**VICTIMS, **THIEVES, hidden="magpie vixen wren", valuables=rich)
    scored = score(scene, {"ruby": envelope("middle", "middle", "middle")})
    assert (scored.loot, scored.total) == (points, 5 + points)


def test_a_thief_reaches_only_her_neighbours():
    assert stolen(wren="C4", ruby="B3", iris="A4", hidden="wren", valuables="ruby iris") == []


def test_a_thief_between_two_valuables_takes_one():
    assert len(stolen(wren="C4", ruby="B4", iris="D4", hidden="wren", valuables="ruby iris")) == 1


def test_two_thieves_cannot_take_the_same_valuable():
    assert len(stolen(wren="B4", vixen="D4", ruby="C4", hidden="wren vixen", valuables="ruby")) == 1


@pytest.mark.parametrize(
    ("face", "steals"),
    [({}, 0), ({"partly": "wren"}, 0), ({"hidden": "wren"}, 1), ({"screened": "wren"}, 1)],
)
def test_only_a_thief_whose_whole_face_is_covered_steals(face, steals):
    assert len(stolen(wren="C4", ruby="B4", valuables="ruby", **face)) == steals


@pytest.mark.parametrize(("shared", "other", "wren"), [("B4", "D4", "A4"), ("D4", "B4", "E4")])
def test_a_thief_with_a_choice_leaves_her_sister_the_one_in_reach(shared, other, wren):
    scene = {"magpie": "C4", "wren": wren, "ruby": shared, "iris": other}
    assert stolen(**scene, hidden="magpie wren", valuables="ruby iris") == [
        ("magpie", "iris"),
        ("wren", "ruby"),
    ]


def touch(one, other):
    return sum(abs(ord(a) - ord(b)) for a, b in zip(one, other, strict=True)) == 1


@seed(0)
@settings(max_examples=300, database=None, deadline=None)
@given(
    # A crowded corner of the mat, so that thieves often compete.
    places=st.permutations(["A2", "A3", "B3", "C3", "D3", "A4", "B4", "C4", "D4"]),
    seen=st.sets(st.sampled_from(list(PICKPOCKETS)), max_size=2),
    rich=st.integers(1, 6),
)
def test_the_theft_is_the_best_of_all_possible_pairings(places, seen, rich):
    guests = ["ruby", "iris", "otto", "felix", "amber", "palm"]
    spaces = dict(zip([*PICKPOCKETS, *guests], places, strict=True))
    hidden = [thief for thief in PICKPOCKETS if thief not in seen]
    reach = [(t, g) for t, g in product(hidden, guests[:rich]) if touch(spaces[t], spaces[g])]
    pairings = [
        set(pairs)
        for size in range(4)
        for pairs in combinations(reach, size)
        if len({*chain(*pairs)}) == 2 * size
    ]
    found = stolen(**spaces, hidden=" ".join(hidden), valuables=" ".join(guests[:rich]))
    assert set(found) in pairings
    assert len(found) == max(map(len, pairings))


def test_most_points_win_then_most_figures_and_then_the_win_is_shared():
    alone = score(photo(ruby="C4"), {"ruby": AT_THE_BACK})
    with_a_thief = score(heist(ruby="C4", wren="A1"), {"ruby": AT_THE_BACK})
    crowded = score(photo(ruby="A1", iris="A2", otto="A3"), {"ruby": AT_THE_BACK})
    assert winners([crowded, alone]) == (1,)
    assert winners([alone, with_a_thief, crowded]) == (1,)
    assert winners([alone, crowded, alone]) == (0, 2)
