"""Picture Perfect's screens, in every window. What a timed one needs is in sight unscrolled."""

from playwright.sync_api import expect

from parlour.games.picture_perfect.pieces.cards import Card
from testkit.browser.studio import Studio, middle_of, turn_up_first
from testkit.sitting import SHOT, Sitting
from tests.browser.tour import FOR_SHEETS, LAPTOP, NAMES, TV, BigScreen, Tour, Window

TIMER, WINNER = "[role=timer]", ".EndScreen_finale h1"
MAT = {"jasper": "A4", "iris": "D4", "amber": "A3", "biscuit": "C3", "poppy": "A1", "otto": "E2"}


def sits_down(device, party, **options):
    sitting, tour = Sitting(party, NAMES, **options), Tour(device)
    tour.screen.sits_first(party)
    return sitting, tour


def snaps(player, **spaces):
    poses = [{"figure": figure, "space": space} for figure, space in spaces.items()]
    player.does("snap", mat={"poses": poses, "stacks": []}, camera=SHOT["camera"])


def asks_ada(sitting, task=None):
    while not ((ask := sitting.game["phase"].get("ask")) and task in (None, ask["task"])):
        sitting.step()


def test_the_desk_and_exchanges_at_a_set_pace(site, device, party):
    turn_up_first(site, Card.CHOOSE_YOUR_PARTNER, Card.BUNDLE_MARKET, Card.PASS_LEFT)
    sitting, tour = sits_down(device, party, mode="pickpocket", pace=120, notebook=True)
    tv = BigScreen(device, party.code)
    tour.look("stash", TIMER, once=".Hand_no-letter", windows=FOR_SHEETS)
    sitting.until("arranging")
    tour.shows("arranging")
    tour.touch(".Hand_hand-envelopes button")
    tour.look("arrange", TIMER, once=".Letter_letter")
    tv.look("arrange")
    tour.opens("notes", "picture-perfect.notes")
    tour.opens("holdings", "picture-perfect.the_table")
    tour.press("picture-perfect.decorations", "picture-perfect.crouch")
    tour.look("crouch", TIMER, once=".Viewfinder_crouched", windows=FOR_SHEETS)

    asks_ada(sitting)
    tour.look("ask", TIMER, ".Question_choices > button", "footer .main-button")
    sitting.until("settling")
    tour.shows("settling")
    tour.look("settled")
    tv.look("trade")
    asks_ada(sitting, "divide")
    tour.look(
        "divide", TIMER, "footer .main-button", once=".Question_two-stacks", windows=FOR_SHEETS
    )
    while sitting.game["round"] < 4:
        sitting.step()
    sitting.until("arranging")
    tour.look("new-envelope", TIMER, ".Hand_hand button:has([data-note=just_in])")


def test_an_auction(site, device, party):
    turn_up_first(site, Card.BUNDLE_AUCTION_WITH_DECORATIONS, Card.OPEN_AUCTION_OF_TWO)
    sitting, tour = sits_down(device, party, mode="pickpocket", auctions=True)
    ada, _, rival, _ = party.players
    sitting.until("bidding")
    while sitting.game["phase"].get("lot", {}).get("seller", 0) in (0, 2):
        sitting.step()
    rival.does("bid", amount=1)
    needed = (
        ".Auction_standing-bid .display",
        TIMER,
        ".Bidder_bid button",
        ".Auction_lot .Portrait_envelope",
    )
    tour.look("auction", *needed)
    ada.does("bid", amount=2)
    asks_ada(sitting)
    tour.look("lot-won", "footer .main-button", once=".Question_choices", windows=FOR_SHEETS)


def test_the_theft_the_reveal_and_the_album(site, device, party):
    sitting, tour = sits_down(device, party, mode="pickpocket")
    ada = party.players[0]
    tv = BigScreen(device, party.code)
    sitting.until("briefing")
    tour.look("briefing", "footer .main-button", once=".Briefing_steps")
    tv.look("briefing", ".Briefing_steps", ".Briefing_pay")
    sitting.until("countdown")
    tour.look("countdown", ".Countdown_count", ".Plan_plan", windows=FOR_SHEETS)
    sitting.until("shooting")
    tour.shows("shooting")
    expect(tour.page.locator(".ShootPlan_spares .Tray_thief:nth-child(-n+3)")).to_have_count(3)
    tour.touch(".ShootPlan_spares .Tray_thief")
    Studio(site, party.code, []).taps_place(tour.screen, "B4")
    tour.look(
        "theft",
        TIMER,
        ".Viewfinder_viewfinder",
        ".Plan_plan",
        ".ShootPlan_spares .Tray_thief",
        ".Nudge_nudge",
        ".ShutterBar_shutter",
    )
    tv.look("theft", TIMER)
    expect(tv.page.locator(".Heist_room")).to_have_text("")
    snaps(ada, **MAT)
    tour.look("developing", once=".Developing_drying", windows=FOR_SHEETS)
    # The thief was not in that photo, and the toast that says so would cover a sheet's title.
    expect(tour.page.locator(".Toasts_toasts p")).to_have_count(0)
    sitting.until("revealing")
    tour.look("photos", once=".Reveal_gallery")
    ada.does("next", seat=-1)
    tour.look("reveal", once=".Reveal_reveal .Letter_letter")
    tv.look("reveal", ".Letter_letter", ".Reveal_gallery")
    tour.touch(".Reveal_gallery button.Print_zoomed")
    tour.look_at_sheet("enlarged")
    tv.touch(".Reveal_gallery button.Print_zoomed")
    tv.look("enlarged", "dialog a[download]")
    ada.does("skip", seat=-1)
    tour.look("valuables", once=".Thefts_loot-card")
    ada.does("skip", seat=-1)
    tour.look("thefts", once=".Thefts_standings")
    tv.press("ui.close")
    tv.look("thefts", ".Thefts_fate", ".Thefts_standings")
    ada.does("next", seat=-1)
    tour.look("album", WINNER)
    tour.screen.visit(f"r/{party.code}/games/1")
    expect(tour.page.locator(".Letter_letter")).to_have_count(14)
    tour.look("every-wish")


def test_a_first_game_and_the_daily_puzzle(site, device, party):
    ada = party.join("Ada")
    ada.does("choose_game", game="picture-perfect")
    ada.does("start", occasion="first")
    tour = Tour(device)
    tour.screen.sits_first(party)
    tour.look("first-desk", once=".Pointer_pointer", windows=FOR_SHEETS)
    ada.does("end", seat=-1)
    ada.does("to_lobby")
    ada.does("start", occasion="daily")
    tour.touch(".Puzzle_puzzle [data-tray=guests] button")
    Studio(site, party.code, []).taps_place(tour.screen, "B4")
    tour.look("puzzle")
    tour.touch(".MatWindow_mat-tools > button", -1)
    tour.look("puzzle-framing", once=".Nudge_nudge", windows=(LAPTOP, *FOR_SHEETS))
    has_a_clear_viewfinder(tour, "puzzle-framing")
    tour.fit(Window(320, 568))
    guests = tour.page.locator("[data-tray=guests]")
    x, y = middle_of(guests.locator("button").nth(4))
    tour.screen.drag((x, y), (x - 150, y))
    tour.page.wait_for_function("tray => tray.scrollLeft > 0", arg=guests.element_handle())
    ada.does("end", seat=-1)
    tour.look("puzzle-result", WINNER, windows=(LAPTOP, *FOR_SHEETS))
    tour.press("shell.play_with_others")
    expect(tour.page.locator(".Lobby_lobby")).to_be_visible()


def test_the_result_says_when_more_figures_broke_a_tie(site, device, party):
    sitting = Sitting(party)
    ada, bo = sitting.until("shooting")
    snaps(ada, ruby="A1", biscuit="C4")  # -3 and 3
    snaps(bo)
    sitting.until("revealing")
    ada.does("end", seat=-1)
    device().sits_first(party).sees("With 0 points, and more figures in the photo")


COVERED = """([picture, tools]) => {
    const a = document.querySelector(picture).getBoundingClientRect();
    return [...document.querySelectorAll(`${tools} button`)].filter((button) => {
        const b = button.getBoundingClientRect();
        return b.left < a.right - 1 && a.left + 1 < b.right && b.top < a.bottom && a.top < b.bottom;
    }).map((button) => button.ariaLabel);
}"""
SHORT_PHONES = (Window(320, 520), Window(320, 568), Window(375, 553))


def has_a_clear_viewfinder(tour, name):
    parts = [".Viewfinder_finder-frame", ".MatWindow_mat-tools"]
    for window in (*SHORT_PHONES, Window(375, 667), Window(740, 340)):
        tour.look(name, once=".Nudge_nudge", windows=[window])
        assert not tour.page.evaluate(COVERED, parts), window
        assert tour.page.locator(parts[0]).bounding_box()["width"] >= 230, window


def test_on_a_short_phone_no_tool_lies_on_the_mat_or_the_photo(site, device, party):
    sitting, tour = sits_down(device, party)
    tour.shows("arranging")
    for window in (*SHORT_PHONES, Window(375, 667)):
        tour.look("mat", windows=[window])
        assert not tour.page.evaluate(COVERED, [".MatView_mat-view", ".MatWindow_mat-tools"])
    tour.press("picture-perfect.guests")
    tour.touch("[data-tray=guests] button")
    Studio(site, party.code, []).taps_place(tour.screen, "B4")
    tour.press("picture-perfect.viewfinder")
    has_a_clear_viewfinder(tour, "desk-framing")
    sitting.until("shooting")
    tour.shows("shooting")
    for window in SHORT_PHONES:
        tour.look("photo", windows=[window])
        parts = [".Viewfinder_finder-frame", ".ShootTools_shoot-tools"]
        assert not tour.page.evaluate(COVERED, parts), window
    expect(tour.page.locator(".Viewfinder_legend")).to_be_visible()
    tour.look("photo", windows=[LAPTOP])
    spares = tour.page.locator(".ShootPlan_spares button")
    kinds = spares.evaluate_all("all => all.map((each) => each.matches('.Tray_decoration'))")
    assert kinds == [False] * 13 + [True] * 10


def test_the_big_screen_keeps_up_every_line_of_the_last_exchange(site, device, party):
    turn_up_first(site, Card.BOTH_NEIGHBOURS)
    sitting = Sitting(party, (*NAMES, "Cy", "Di"))
    tv = BigScreen(device, party.code)
    sitting.until("settling")
    trades = sum(len(news.get("trades", ())) for news in sitting.game["exchange"]["news"])
    assert trades > 6
    sitting.until("arranging")
    tv.shows("arranging")
    expect(tv.page.locator(".Exchange_news li")).to_have_count(trades)
    tv.look("last-exchange", ".Exchange_news li:last-child", windows=(TV, LAPTOP))
