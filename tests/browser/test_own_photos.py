"""A family's photos, straight from the camera."""

import re
from contextlib import closing

from playwright.sync_api import expect

from parlour.games.pictureka.model.state import Searching
from testkit.browser.pictureka_table import PicturekaTable
from testkit.hosting import eventually
from testkit.party import Party
from testkit.pictures import photo
from tests.browser.pack_steps import opens_pictures, picks

TOKEN = "(code) => localStorage.getItem(`parlour.token.${code}`)"
RING_IS_ON_SCREEN = """(button) => {
    const { left, right } = button.getBoundingClientRect();
    const reach = 0.03 * button.offsetWidth + 6;
    return left >= reach && right + reach <= innerWidth;
}"""


def test_nameless_photos_are_added_played_and_deleted(site, device):
    mum, sam = device("laptop"), device()
    code = mum.hosts("Pictureka", "Mum")
    sam.joins(code, "Sam")
    mum.page.set_viewport_size({"width": 1366, "height": 768})
    opens_pictures(mum)
    picks(mum, "Add photos", {f"IMG_204{number}.jpg": photo(number) for number in range(6)})
    mum.sees("6 pictures have no name")
    expect(mum.button("Done")).to_be_in_viewport(ratio=1)
    mum.audit("own-photos", ["phone", "laptop"])
    mum.press("Done")

    with closing(Party(site)) as party:
        party.code = code
        hands = party.connect(mum.page.evaluate(TOKEN, code))
        options = {"blue_only": True, "blue_cards": "word", "family": True}
        hands.does("set_options", options=options)
        hands.does("set_starter", chair=hands.chair("Sam"))
    mum.press("Start the game")
    table = PicturekaTable(site, code, [mum, sam])
    eventually(lambda: site.room(code).play)
    table.shows("rolling")
    sam.page.set_viewport_size({"width": 320, "height": 568})
    sam.at_rest()
    assert sam.button("Take a card").evaluate(RING_IS_ON_SCREEN)
    sam.audit("take-a-card", ["phone"])
    sam.press("Take a card")
    table.shows("drawing")
    table.wait_for_bots(lambda state: isinstance(state.phase, Searching))
    sam.sees("Find this picture.")
    expect(sam.page.locator(".Mission_mission-card img")).to_be_visible()

    mum.visit("shelf")
    expect(mum.page.get_by_role("heading", level=2)).to_have_text(["Your tables", "Your sets"])
    mum.audit("shelf-game-first", ["phone", "laptop"])
    name = table.state.card.text

    mum.press(mum.page.get_by_role("link", name=f"Our photos ({code})"))
    panels = mum.page.locator("main .paper")
    expect(panels.first).to_contain_text("Add photos")
    expect(panels.last).to_contain_text("Language")
    mum.press(f"Remove {name}")
    mum.press("Remove for good")
    mum.sees("5 pictures have no name")
    mum.visit(f"r/{code}")
    for button in ("Menu", "End the game", "End the game"):
        mum.press(button)
    sam.sees("Watch the replay")
    sam.visit(f"r/{code}/games/1")
    slider, seen = sam.page.get_by_role("slider"), []
    for step in range(int(slider.get_attribute("max"))):
        slider.fill(str(step))
        expect(slider).to_have_attribute("aria-valuetext", re.compile(f"^{step + 1} of"))
        seen.append(sam.page.locator("main").inner_text())
    assert any("Find a deleted picture." in text for text in seen)
