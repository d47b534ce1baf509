"""Draw it yourself on a phone, a tablet that two children share, and a big screen."""

from playwright.sync_api import expect

from parlour.games.pictureka.game import SPACE
from testkit.browser.pictureka_table import PicturekaTable
from testkit.materials import SEEDS, material

FISH = [(0.1, 0.5), (0.4, 0.25), (0.7, 0.5), (0.9, 0.3), (0.9, 0.7), (0.7, 0.5), (0.4, 0.75)]
LEGS = [(0.25, 0.9), (0.33, 0.65), (0.5, 0.65), (0.55, 0.9)]


def draws(screen, colour, line):
    screen.press(colour)
    box = screen.page.locator("canvas").bounding_box()
    screen.drag(*[(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in line])


def runs_on(table, phase):
    table.wait_for_bots(lambda state: type(state.phase).__name__.lower() == phase)
    table.shows(phase)


def test_drawings_are_made_found_thrown_out_and_kept(site, device):
    material("pictureka", "light" + SPACE * 3, SEEDS[0], True)  # so that Start need not wait
    mum, tablet, tv = map(device, ("phone", "tablet", "tv"))
    code = mum.hosts("Pictureka", "Mum")
    tablet.joins(code, "Mia").press("Add a player")
    tablet.page.get_by_label("Their name").fill("Leo")
    tablet.press(tablet.page.get_by_role("button", name="Add", exact=True))
    mum.press(mum.page.get_by_text("Draw it yourself"))
    table = PicturekaTable(site, code, [mum, tablet, tv])
    table.until(lambda: site.room(code).record.private)
    tv.visit(f"r/{code}?screen#{site.room(code).record.key}")
    mum.press("Start the game")
    table.shows("sketching")

    mum.press("Fill the shapes that you draw")
    draws(mum, "Yellow", [*FISH, FISH[0]])
    mum.page.reload()
    expect(mum.page.get_by_role("img", name="with 1 line")).to_be_visible()
    draws(mum, "Red", LEGS)
    mum.audit("sketching-pad", ["phone", "sideways"])
    mum.press("Done")
    tablet.sees("Mia, draw:")
    draws(tablet, "Green", LEGS)
    tablet.press("Done")
    tablet.sees("Leo, draw:")
    tablet.press("My own idea")
    draws(tablet, "Blue", FISH)
    tv.audit("sketching-waiting", ["tv"])
    expect(tv.page.locator("img[src^='data:image/svg']")).to_have_count(0)
    mias = mum.page.get_by_role("list", name="The drawings").locator("li", has_text="Mia")
    mum.press(mias.get_by_role("button", name="Throw out"))
    mum.audit("sketching-host", ["phone"])
    mum.press("Delete for good")
    expect(mias).to_have_count(0)

    # Leo never presses Done.
    site.advance(table.state.phase.open[2] - site.room(code).play.time_at(site.clock.now()))
    tablet.page.reload()
    table.shows("drawing")
    assert [sketch.seat for sketch in table.state.sketches] == [0, 2]
    assert table.state.sketches[1].face.credit.prompt is None
    for _ in range(2):
        runs_on(table, "racing")
        by_mum = table.state.card.credit.seat == 0
        tv.sees("by Mum" if by_mum else "by Leo")
        if by_mum:
            mum.sees("You drew this one!")
            mum.audit("sketching-own-card", ["phone"])
            tv.audit("sketching-card", ["tv"])
            tablet.press(tablet.page.get_by_role("button", name="Mia"))
        table.taps(tablet if by_mum else mum, table.matches()[0])
        table.until(lambda: table.state.phase.claims)
        runs_on(table, "verdict")
        tv.sees("drew it, and scores")
    assert [len(cards) for cards in table.state.won] == [2, 1, 1]

    mum.press("Menu")
    mum.audit("sketching-menu", ["phone"])
    mum.press("End the game")
    mum.press(mum.page.get_by_role("dialog").get_by_role("button", name="End the game"))
    mum.press(mum.page.get_by_role("button", name="Keep").first)
    mum.sees("In this table’s set")
    assert site.run(site.registry.services.store.packs.any_in(code))
    mum.audit("sketching-end", ["phone", "laptop"])
    expect(tv.page.get_by_role("list", name="The drawings")).to_be_in_viewport(ratio=1)
    tv.audit("sketching-end", ["tv"])
    expect(tablet.page.get_by_role("list", name="The drawings").locator("img")).to_have_count(2)
    expect(tablet.page.get_by_role("button", name="Keep")).to_have_count(0)

    # Once the table has moved on, only the owner can, in the replay.
    mum.press("Play again")
    table.until(lambda: site.room(code).play.number == 2)
    for screen in (tablet, mum):
        screen.visit(f"r/{code}/games/1")
        screen.page.get_by_role("slider").press("End")
        drawings = screen.page.get_by_role("list", name="The drawings").locator("li")
        expect(drawings).to_have_count(2)
    expect(tablet.page.get_by_role("button", name="Throw out")).to_have_count(0)
    mum.press(drawings.filter(has_text="Leo").get_by_role("button", name="Throw out"))
    mum.audit("sketching-replay", ["phone", "laptop"])
    mum.press("Delete for good")
    expect(drawings).to_have_count(1)
    expect(drawings).to_contain_text("Mum")
