"""A family game on three phones, a tablet that two children share, and a big screen."""

from playwright.sync_api import expect

from testkit.browser.pictureka_table import PicturekaTable, stack_decks
from tests.browser.lesson_steps import with_voices
from tests.browser.lobby_steps import chooses
from tests.browser.tour import FOR_SHEETS, LAPTOP, LONG_NAME, BigScreen, Tour

GREEN, RED, BLUE = 2, 3, 1  # on the die
TIMER = "[role=timer]"
SEARCH = (".Play_board-area", ".Mission_mission-card .Card_card-paper", TIMER, ".Mission_scramble")
CHEER_BESIDE_BOARD = """document.querySelector('.Cheers_cheer .Badge_badge')
    && document.querySelector('.Cheers_cheer-lane').getBoundingClientRect().left
        >= document.querySelector('.Play_board-area').getBoundingClientRect().right"""


def says_age(screen, name, age):
    row = screen.page.get_by_role("group", name=name, exact=True)
    screen.press(row.get_by_role("button", name=age))


def runs_on(table, phase):
    table.wait_for_bots(lambda state: type(state.phase).__name__.lower() == phase)
    table.shows(phase)


def piles(table):
    return [len(cards) for cards in table.state.won]


def test_a_whole_family_game(site, device):
    stack_decks(site, "light")
    mum, gran, late, tablet, tv = (device(size) for size in ("phone",) * 3 + ("tablet", "tv"))
    for each in (tv, tablet):
        with_voices(each, "en-US")
    code = mum.hosts("Pictureka", "Mum")
    tv.visit(f"r/{code}?screen")
    gran.joins(code, "Gran")
    tablet.joins(code, "Mia").press("Add a player")
    tablet.page.get_by_label("Their name").fill("Leo")
    tablet.press(tablet.page.get_by_role("button", name="Add", exact=True))
    mum.sees("4 of 40 seats")
    tablet.sees("Leo")
    expect(tablet.page.get_by_text("Who is playing?")).to_have_count(0)
    chooses(mum, "Family")
    says_age(tablet, "Mia", "Little")
    says_age(tablet, "Leo", "Kid")
    mum.sees("Mum and Gran will play as grown-ups.")
    for _ in range(5):
        mum.press("Cards to win: fewer")
    expect(mum.page.locator("output")).to_have_text("3")
    mum.audit("family-lobby", ["phone"])
    expect(tv.page.locator(".Seats_seat")).to_have_count(4)
    expect(tv.page.get_by_text("Cards to win")).to_have_count(0)
    tv.audit("family-lobby", ["tv"])
    table = PicturekaTable(site, code, [mum, gran, tablet, tv])
    table.until(lambda: site.room(code).record.all_options.cards_to_win == 1)
    mum.press("Start the game")
    table.shows("rolling")
    assert tv.page.locator(".Invitation_qr").bounding_box()["width"] < tv.page.evaluate(
        "innerWidth / 15"
    )

    site.chance.rolls.extend([GREEN, BLUE, RED])
    [mum, gran, tablet, tablet][table.state.roller].press("Roll")
    table.shows("drawing")
    runs_on(table, "briefing")
    tablet.until("spoken.some(([line]) => line.includes('. Mia, find 2.'))")
    expect(mum.button("Turn the sound on")).to_be_visible()
    runs_on(table, "searching")
    mum.sees("Tap 6 more")
    matches = table.matches()
    table.finds(tablet, matches[:2])  # Mia's, and then the screen is Leo's
    gran.sees("Last call!")
    table.finds(tablet, matches[2:4])
    for each, name in ((tablet, "tablet"), (tv, "tv")):
        each.audit("family-search", [name])
    table.finds(tablet, matches[4:6])
    tablet.sees("You did it!")
    tablet.press("Hooray")
    tv.until(CHEER_BESIDE_BOARD)
    tv.audit("family-cheer", ["tv"])
    tablet.audit("family-cheer", ["phone", "tablet"])
    table.finds(mum, matches[:5])
    late.joins(code, "Uncle Al")
    late.audit("family-latecomer", ["phone"])
    says_age(late, "Uncle Al", "Grown-up")
    expect(late.page.get_by_role("group", name="Uncle Al")).to_have_count(0)
    runs_on(table, "verdict")
    tv.sees("Mia and Leo keep the card.")
    tv.audit("family-verdict", ["tv"])
    table.until(lambda: piles(table) == [0, 0, 1, 1, 0])
    table.screens.append(late)

    runs_on(table, "searching")
    tablet.until("spoken.some(([line]) => line === 'Look in the bright row.')")
    assert tv.page.evaluate("spoken") == []
    tablet.sees("row")
    expect(mum.page.locator(".Hint_hint-frame")).to_have_count(0)
    tablet.audit("family-blue", ["tablet"])
    for screen in (late, tablet):
        table.finds(screen, table.matches())
    runs_on(table, "verdict")
    assert piles(table) == [0, 0, 2, 2, 1]

    runs_on(table, "bidding")
    tablet.press("4 Bold")
    tablet.sees("How many dare you find, Leo?")
    expect(tablet.page.locator(TIMER)).to_be_in_viewport()
    tablet.audit("family-bids", ["tablet"])
    tv.audit("family-bids", ["tv"])
    expect(tv.page.get_by_role("img", name="Has bid")).to_have_count(1)
    runs_on(table, "briefing")
    tv.audit("family-bids-shown", ["tv"])
    runs_on(table, "searching")
    table.finds(tablet, table.matches()[:4])
    runs_on(table, "verdict")
    tv.sees("+2")
    table.wait_out("verdict")
    tv.sees("Mia wins!")
    assert piles(table) == [0, 0, 4, 2, 1]
    titles = tv.page.get_by_role("list", name="Awards").locator("b.display")
    expect(titles).to_have_count(5)
    assert len(set(titles.all_inner_texts())) == 5
    expect(gran.page.get_by_role("list", name="Awards").locator("li").first).to_contain_text(
        "Good companyGran"
    )
    tv.audit("family-awards", ["tv"])
    mum.audit("family-awards", ["phone"])
    gran.page.set_viewport_size({"width": 320, "height": 568})
    expect(gran.page.get_by_role("link", name="Watch the replay")).to_be_in_viewport(ratio=1)
    gran.audit("family-guests-end", ["phone", "laptop"])


def test_a_familys_screens(site, device, party):
    stack_decks(site, "light")
    ada, bo, _ = (party.join(name, phone=True) for name in ("Ada", LONG_NAME, LONG_NAME))
    ada.does("set_handicap", chair=ada.chair("Ada"), handicap={"age": "little"})
    ada.does("set_starter", chair=ada.chair("Ada"))
    ada.does("set_options", options={"family": True})
    tour, tv = Tour(device), BigScreen(device, party.code)
    table, windows = PicturekaTable(site, party.code, [tour.screen]), (LAPTOP, *FOR_SHEETS)
    tour.screen.sits_first(party)
    tour.look("family-lobby", once=".Ages_ages", windows=windows)
    ada.does("start")
    site.chance.rolls.extend([RED])
    ada.does("roll")
    runs_on(table, "bidding")
    bo.does("bid", count=2)
    tour.look("family-bid", ".SecretBid_secret-bid", TIMER, windows=windows)
    ada.does("bid", count=1)
    runs_on(table, "briefing")
    tour.look("family-briefing", ".Stage_stage .Card_card-paper", windows=windows)
    runs_on(table, "searching")
    tour.look("family-search", *SEARCH, windows=windows)
    tv.look("family-search", ".Play_board-area", TIMER)
    for spot in table.matches()[:4]:
        x, y = table.state.face_up.point(spot)
        ada.does("tap", x=x, y=y)
    tour.look("family-done", once=".Shout_shout", windows=windows)
    runs_on(table, "verdict")
    tour.look("family-verdict", ".Stage_bids li", windows=windows)
