import json
from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Struct, to_builtins

from parlour.rooms.sync.patches import Comparison, difference
from testkit.device import patched


class Plain(Struct, frozen=True, tag="plain", rename={"second": "2nd"}):
    first: object
    second: object


class Other(Plain, tag="other"):
    pass


class Untagged(Struct, frozen=True):
    first: object


class Sparse(Struct, frozen=True, omit_defaults=True):
    first: object = None


class Listed(Struct, frozen=True, array_like=True):
    first: object


def views(*scalars):
    """Few keys and values, so that two views have much in common."""
    return st.recursive(
        st.sampled_from([None, 2, 0.5, "", "a", *scalars]),
        lambda inner: (
            st.lists(inner, max_size=3)
            | st.lists(inner, max_size=3).map(tuple)
            | st.dictionaries(st.sampled_from(["a", "b", 0]), inner)
            | st.one_of(st.builds(kind, inner, inner) for kind in (Plain, Other))
            | st.one_of(st.builds(kind, inner) for kind in (Untagged, Sparse, Listed))
        ),
        max_leaves=10,
    )


def as_text(value):
    """Python holds that 0 == False; a browser does not."""
    return json.dumps(to_builtins(value, str_keys=True), sort_keys=True)


def as_received(value):
    return json.loads(as_text(value))


# The games' contract keeps truths and numbers from sharing a field.
@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.one_of(st.tuples(each, each) for each in (views(0, 1), views(False, True))))
def test_a_patch_turns_the_last_view_into_the_new_one(pair):
    old, new = pair
    changes = as_received(difference(old, new))
    assert as_text(patched(as_received(old), changes)) == as_text(new)
    assert difference(new, deepcopy(new)) == []


def test_a_patch_holds_only_what_changed():
    old = {"same": [1, 2], "gone": 1, "list": [Plain(1, 1)], "shorter": [1, 2], "on": Plain(1, 1)}
    new = {"same": [1, 2], "list": [Plain(1, 2), None], "shorter": [1], "on": Other(1, 1)}
    assert as_received(difference(old, new)) == [
        [["gone"]],
        [["list", 1], None],
        [["list", 0, "2nd"], 2],
        [["shorter"], [1]],
        [["on", "type"], "other"],
    ]


def test_a_view_patched_through_a_game_is_the_view_that_a_newcomer_gets(party):
    ada, bo = party.start(bots=1, cards_to_win=2, teams=0)
    watcher = party.connect(big_screen=True)
    while not party.play.finished:
        party.step()
        for device in (ada, bo, watcher):
            newcomer = party.connect(device.token, big_screen=True)
            assert as_text(device.look()) == as_text(newcomer.view)
            newcomer.close()
    assert watcher.phase["type"] == "over"


def test_viewers_who_share_a_part_get_its_changes_and_only_their_own_besides():
    before, after, comparison = (1, 2), (1, 3), Comparison()
    patches = [
        as_received(comparison.between(Plain(before, old), Plain(after, new)))
        for old, new in [(("a",), ("b",)), (("a",), ("c",)), (("d",), ("d",))]
    ]
    shared = [["first", 1], 3]
    assert patches == [[shared, [["2nd", 0], "b"]], [shared, [["2nd", 0], "c"]], [shared]]
