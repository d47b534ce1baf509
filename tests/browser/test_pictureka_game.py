import re

from playwright.sync_api import expect

from testkit.browser.pictureka_table import PicturekaTable, stack_decks


def test_three_phones_and_a_big_screen_play_a_whole_game(site, device):
    stack_decks(site, "light", green=["switch"], blue=["flip"], red=["rotate"])
    ada, bo, cy, tv = device(moving=True), device(), device("sideways"), device("tv")
    code = ada.hosts("Pictureka", "Ada")
    bo.joins(code, "Bo")
    cy.joins(code, "Cy")
    tv.visit(f"r/{code}?screen").sees("Cy")
    bo.opens_options()
    for count in (5, 4, 3):
        ada.press("Cards to win: fewer")
        expect(bo.page.locator("output")).to_have_text(str(count))
    ada.says_who_is_youngest("Ada")
    ada.press("Start the game")
    table = PicturekaTable(site, code, [ada, bo, cy, tv])

    # Ada switches two tiles, then finds three, with a reload after the first.
    table.rolls(ada, "green", target=3)
    before = table.state.layout
    table.wait_out("drawing")
    ada.press("Tile 1")
    ada.press("Tile 9")
    table.wait_out("settling")
    assert (table.state.layout[0], table.state.layout[8]) == (before[8], before[0])
    table.wait_out("briefing")
    table.shows("searching")
    wanted = table.matches()
    table.finds(ada, wanted[:1])
    ada.page.reload()
    ada.sees("Tap 2 more")
    table.finds(ada, [wanted[1], wanted[-1]])
    expect(tv.page.locator(".Marks_ring[data-kind=found]")).to_have_count(3)
    tv.sees("Ada did it")
    table.wait_out("verdict")

    # Bo flips a tile. Cy taps wrongly and is locked out, so Bo wins the race.
    table.rolls(bo, "blue")
    table.wait_out("drawing")
    target = table.matches()[0]
    bo.press(f"Tile {target.place + 1}")
    table.wait_out("settling")
    table.wait_out("countdown")
    table.shows("racing")
    table.taps(cy, table.strays()[0])
    cy.sees("Not that one")
    table.taps(cy, table.matches()[0])
    table.finds(bo, table.matches())
    table.wait_out("racing")
    for screen in table.screens:
        expect(screen.page.locator(".Shout_shout")).to_have_text("Pictureka!Bo")
    table.wait_out("verdict")

    # Cy rotates a tile. Bo wins the bidding, falls short, and loses his card.
    table.rolls(cy, "red")
    table.wait_out("drawing")
    turned = table.matches()[0].place
    before = table.state.layout[turned].turns
    for _ in range(3):
        cy.press(f"Tile {turned + 1}")
    cy.press("Done")
    table.wait_out("settling")
    assert table.state.layout[turned].turns == (before + 3) % 4
    cy.press("Bid 1")
    ada.press("Pass")
    bo.press("Bid higher")
    bo.press("Bid 3")
    table.wait_out("briefing")
    table.shows("searching")
    table.finds(bo, table.matches()[:2])
    table.wait_out("searching")
    tv.sees("Bo found 2 of 3, and loses a card")
    table.wait_out("verdict")

    # Ada takes a red card and, on Bo's turn, a blue one.
    table.rolls(ada, "red")
    table.wait_out("drawing")
    for screen, call in ((ada, "Bid 1"), (bo, "Pass"), (cy, "Pass")):
        screen.press(call)
    table.wait_out("briefing")
    table.shows("searching")
    table.finds(ada, table.matches()[:1])
    table.wait_out("verdict")
    table.rolls(bo, "blue")
    table.wait_out("drawing")
    table.wait_out("countdown")
    table.shows("racing")
    table.finds(ada, table.matches())
    table.wait_out("racing")
    table.wait_out("verdict")

    for screen in table.screens:
        screen.sees("Ada wins!")
    expect(tv.page.locator(".Result_standings li")).to_have_text(["Ada3", "Bo0", "Cy0"])
    first_board = table.state.board_hash
    ada.press("Play again")
    table.shows("rolling")
    assert table.state.board_hash != first_board


def test_three_taps_and_a_name_start_a_game_against_bots(site, device):
    ada = device().visit()
    ada.press(ada.page.get_by_role("button", name="Pictureka"))
    ada.page.keyboard.type("Ada")
    ada.press("Open a room")
    ada.press("Play against bots")
    expect(ada.page.locator(".Scores_score-strip li")).to_have_count(3)
    ada.sees(re.compile("turn"))
