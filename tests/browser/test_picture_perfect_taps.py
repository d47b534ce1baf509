"""A finger on the mat does what the screen says, and nothing else."""

from playwright.sync_api import expect

from parlour.games.picture_perfect.model import state as s
from testkit.browser.studio import Studio, middle_of

COVERED_PLACES = """() => [...document.querySelectorAll(".MatView_place")].filter((place) => {
    const {x, y, width, height} = place.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) !== place;
}).map((place) => place.dataset.place)"""


def places(studio, screen, **spaces):
    for guest, space in spaces.items():
        studio.drags(screen, studio.in_tray(screen, guest.title()), space)
    studio.stores(screen, **spaces)


def head_of(body):
    box = body.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 0.15 * box["height"]


def nudging(screen, name):
    expect(screen.page.get_by_role("slider", name=f"Nudge {name}")).to_be_enabled()


def test_a_tap_to_nudge_turns_nobody_out_and_swaps_nobody(site, device):
    ada = device()
    studio = Studio.dealt(site, [ada], bots=1)
    while studio.state.round <= studio.state.rounds:
        studio.all_ready()
        studio.exchange()
    read = studio.hand(ada)[0]
    first, second, spare = [guest for guest in studio.state.envelopes if guest != read][:3]
    ada.press("Guests")
    places(studio, ada, **{first: "A1", second: "E1"})
    studio.opens(ada, read)
    ada.sees(f"Tap a free space for {read.title()}")
    studio.all_ready()
    assert isinstance(studio.state.phase, s.Shooting)

    ada.sees("Tap someone to nudge")
    studio.taps_place(ada, "C4")
    for guest, space in ((first, "A1"), (second, "E1")):
        studio.taps_place(ada, space)
        nudging(ada, guest.title())
    ada.press(studio.in_tray(ada, spare.title()))
    ada.sees(f"Tap a free space for {spare.title()}")
    studio.taps_place(ada, "A1")
    nudging(ada, first.title())
    studio.taps_place(ada, "A3")
    studio.stores(ada, **{first: "A3", second: "E1"})


def test_stacks_are_tapped_in_turn_to_nudge_and_the_viewfinder_finds_what_is_under_a_tap(
    site, device
):
    ada = device()
    studio = Studio.dealt(site, [ada], until="shooting", bots=1)
    for name, place in (("Cake", "B1"), ("Books", "D1"), ("Colonel", "A1"), ("Biscuit", "E1")):
        ada.press(studio.in_tray(ada, name))
        studio.taps_place(ada, place)
    studio.stores(ada, colonel="A1", biscuit="E1")
    mat = studio.desk(ada).mat
    for name, spot in (("Cake", "B1"), ("Books", "D1")):
        studio.taps_place(ada, spot)
        nudging(ada, name)
    ada.at_rest()
    for name, drawing in (("Cake", "cake"), ("Colonel", "colonel"), ("Biscuit", "biscuit")):
        box = ada.page.locator(f".Viewfinder_diorama image[href*={drawing}]").bounding_box()
        ada.press_at(box["x"] + box["width"] / 2, box["y"] + 0.85 * box["height"])
        nudging(ada, name)
    assert studio.desk(ada).mat == mat


def test_guests_tapped_in_turn_or_with_a_sliding_finger_stay_where_they_are(site, device):
    ada = device()
    studio = Studio.dealt(site, [ada], bots=1)
    ada.press("Guests")
    places(studio, ada, otto="A3", colonel="E1")
    otto, colonel = ada.page.locator(".MatView_body").all()
    # There is a free space behind each head.
    for name, point in (
        ("Otto", head_of(otto)),
        ("Colonel", head_of(colonel)),
        ("Otto", middle_of(studio.place(ada, "A3"))),
    ):
        ada.press_at(*point)
        ada.sees(f"Tap a free space for {name}")
    for name, (x, y) in (
        ("Colonel", head_of(colonel)),
        ("Otto", middle_of(studio.in_tray(ada, "Otto"))),
    ):
        ada.drag((x, y), (x - 20, y))
        ada.sees(f"Tap a free space for {name}")
    studio.taps_place(ada, "C4")
    studio.stores(ada, otto="C4", colonel="E1")


def test_a_thumb_resting_on_the_glass_stops_no_drag(site, device):
    ada = device()
    studio = Studio.dealt(site, [ada], until="shooting", bots=1, mode="pickpocket")
    ada.at_rest()
    thumb = middle_of(ada.page.locator(".Viewfinder_legend"))

    def drag(start, stop):
        (x, y), (right, down) = start, (stop[0] - start[0], stop[1] - start[1])
        path = [(x + right * step / 4, y + down * step / 4) for step in range(5)]
        ada.fingers([[thumb], *([thumb, point] for point in path)])

    drag(middle_of(studio.in_tray(ada, "Wren")), middle_of(studio.place(ada, "A1")))
    studio.stores(ada, wren="A1")
    x, y = middle_of(ada.page.get_by_role("application"))
    drag((x, y), (x + 60, y))
    studio.until(lambda: studio.desk(ada).camera.x > 0.3)


def test_no_tool_lies_over_a_place_on_a_small_phone(site, device):
    ada = device()
    studio = Studio.dealt(site, [ada], bots=1)
    ada.press("Decorations")
    ada.press(studio.in_tray(ada, "Cake"))
    for width, height in ((320, 520), (375, 553), (360, 640), (390, 664), (667, 375), (740, 340)):
        ada.page.set_viewport_size({"width": width, "height": height})
        ada.at_rest()
        assert ada.page.evaluate(COVERED_PLACES) == [], (width, height)
