import json

from hypothesis import example, given, settings
from hypothesis import strategies as st

from parlour.rooms.patches import difference
from tests.harness.device import patched

# Few keys and values, so that two views have much in common.
views = st.recursive(
    st.sampled_from([None, True, False, 0, 1, 2, 0.5, "", "a"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.lists(inner, max_size=3).map(tuple)
        | st.dictionaries(st.sampled_from("ab0"), inner)
    ),
    max_leaves=10,
)


def as_text(value):
    """Python holds that 0 == False; a browser does not."""
    return json.dumps(value, sort_keys=True)


def as_received(value):
    return json.loads(as_text(value))


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(views, views)
@example({"a": [0]}, {"a": [False]})
def test_a_patch_turns_the_last_view_into_the_new_one(old, new):
    changes = as_received(difference(old, new))
    assert as_text(patched(as_received(old), changes)) == as_text(new)
    assert difference(new, as_received(new)) == []


def test_a_patch_holds_only_what_changed():
    old = {"same": [1, 2], "gone": 1, "list": [{"a": 1, "b": 1}], "shorter": [1, 2]}
    new = {"same": [1, 2], "list": [{"a": 2, "b": 1}, None], "shorter": [1]}
    assert as_received(difference(old, new)) == [
        [["gone"]],
        [["list", 0, "a"], 2],
        [["list", 1], None],
        [["shorter"], [1]],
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
