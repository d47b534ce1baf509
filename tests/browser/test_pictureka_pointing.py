import pytest
from playwright.sync_api import expect

from testkit.browser.haste import in_a_hurry
from testkit.browser.pictureka_table import PicturekaTable, stack_decks
from tests.browser.search_steps import SCALE, race, search, start


@pytest.mark.parametrize("size", ["phone", "laptop"])
def test_a_drag_is_never_a_tap_even_if_it_ends_where_it_began(site, device, size):
    ada = device(size)
    table = start(site, ada, device())
    search(table, 2)
    x, y = table.where(ada, table.strays()[0])
    ada.drag((x, y), (x + 60, y + 40), (x, y))
    table.finds(ada, table.matches()[:1])
    assert table.state.phase.search.misses == ()


def test_a_pinch_zooms_the_board_and_costs_nothing(site, device):
    ada = device()
    table = start(site, ada, device())
    search(table, 2)
    ada.at_rest()
    before = ada.page.evaluate(SCALE)
    ada.fingers([[(195 - apart, 300), (195 + apart, 300)] for apart in (40, 50, 65, 80)])
    assert ada.page.evaluate(SCALE) == pytest.approx(2 * before, rel=0.05)
    table.finds(ada, table.matches()[:1])
    assert table.state.phase.search.misses == ()
    assert ada.page.evaluate("visualViewport.scale") == 1


def test_a_phone_searches_one_tile_at_a_time_or_the_whole_board_on_request(site, device):
    ada = device()
    table = start(site, ada, device())
    search(table, 2)
    ada.at_rest()
    tile = ada.page.locator(".Board_tile[data-place='4']")
    assert 340 < tile.bounding_box()["width"] < 390
    ada.press("Board")
    ada.at_rest()
    assert 115 < tile.bounding_box()["width"] < 130


def test_a_mission_can_be_played_with_keys_alone(site, device):
    ada = device("laptop")
    table = start(site, ada, device())
    search(table, 1)
    x, y = table.where(ada, table.matches()[0])
    keys, aim = ada.page.keyboard, ada.page.locator(".Board_aim")
    expect(ada.page.get_by_role("application")).to_be_focused()
    keys.press("Enter")
    for _ in range(80):
        box = aim.bounding_box()
        across, down = x - box["x"] - box["width"] / 2, y - box["y"] - box["height"] / 2
        if max(abs(across), abs(down)) <= 9:
            break
        ways = ("Left", "Right") if abs(across) > abs(down) else ("Up", "Down")
        keys.press(f"Arrow{ways[max(across, down, key=abs) > 0]}")
    keys.press("Enter")
    ada.sees("Ada did it")


def test_players_on_one_tablet_buzz_and_then_point(site, device):
    tablet = device("tablet")
    table = start(site, tablet, density="standard", sharing=["Bo"])
    table.rolls(tablet, "blue")
    table.wait_out("drawing")
    table.wait_out("countdown")
    table.shows("racing")
    tablet.audit("buzzers")
    table.taps(tablet, table.matches()[0])
    tablet.sees("Press your buzzer first")
    tablet.press("Ada’s buzzer")
    # Counted at once, since any toast goes in the end.
    assert tablet.page.get_by_text("Press your buzzer first").count() == 0
    table.taps(tablet, table.strays()[0])
    expect(tablet.page.locator(".Buzzers_buzzer.Buzzers_dead")).to_have_count(1)
    tablet.press("Bo’s buzzer")
    table.finds(tablet, table.matches())
    table.wait_out("racing")
    tablet.sees("Bo found it")


def test_a_big_screen_says_who_has_buzzed(site, device):
    tablet = device("tablet")
    table = start(site, tablet, density="standard", sharing=["Bo"])
    tv = device("tv").visit(f"r/{table.code}")
    tv.press("Be the big screen")
    race(table)
    tablet.press("Bo’s buzzer")
    tv.sees("Bo has buzzed")


def test_a_double_tap_on_a_shared_screen_does_not_bid_for_the_next_player(site, device):
    tablet = device("tablet")
    table = start(site, tablet, density="standard", sharing=["Bo", "Cy"])
    table.rolls(tablet, "red")
    table.wait_out("drawing")
    table.shows("bidding")
    with in_a_hurry(tablet):
        tablet.press("Bid 1")
        tablet.press("Bid 2")
    tablet.press("Pass")
    table.until(lambda: len(table.state.phase.bids) == 2)
    assert [bid.count for bid in table.state.phase.bids] == [1, None]


def test_the_table_votes_on_an_appeal(site, device):
    ada, bo = device(), device()
    table = start(site, ada, bo)
    search(table, 2)
    table.finds(ada, table.matches()[:1])
    for stray in table.strays()[:2]:
        table.taps(ada, stray)
        ada.sees("Not that one")
        site.advance(2000)
        expect(ada.page.get_by_text("Not that one")).to_have_count(0)
    table.wait_out("searching")
    ada.press("Refused picture 2")
    ada.audit("appeal")
    ada.press("Appeal")
    table.shows("voting")
    bo.audit("vote")
    bo.press("Yes")
    ada.sees("Ada did it")


def test_a_pause_covers_the_board_and_a_restart_keeps_the_finds(site, device):
    ada, bo = device(), device()
    table = start(site, ada, bo)
    search(table, 2)
    table.finds(ada, table.matches()[:1])
    site.restart()
    ada.sees("Paused")
    assert ada.page.evaluate("document.elementFromPoint(195, 150).closest('.Board_board')") is None
    ada.audit("paused")
    bo.press("Carry on")
    ada.sees("Tap 1 more")
    table.finds(ada, table.matches()[1:2])
    bo.sees("Ada did it")


def test_hints_say_what_they_mean_and_take_a_phone_to_the_tile(site, device):
    ada = device()
    table = start(site, ada, device())
    race(table)
    place = table.matches()[0].place
    table.wait_out("racing")
    ada.sees(f"in the {('top', 'middle', 'bottom')[place // 3]} row")
    table.wait_out("racing")
    ada.sees("in the yellow frame")
    expect(ada.page.locator(f".Board_tile[data-place='{place}']")).to_be_in_viewport(ratio=0.95)
    ada.audit("hint", ["phone"])


def test_everyone_sees_who_would_give_up_and_which_team_is_theirs(site, device):
    stack_decks(site, "light")
    ada, bo = device(), device()
    code = ada.hosts("Pictureka", "Ada")
    bo.joins(code, "Bo")
    ada.press("Add a bot")
    ada.press(ada.page.get_by_role("radio", name="Teams"))
    ada.says_who_is_youngest("Ada")
    ada.press(ada.page.get_by_role("button", name="More options"))
    ada.press(ada.page.get_by_role("switch", name="Hints"))
    for button in ("Close", "Start the game"):
        ada.press(button)
    race(PicturekaTable(site, code, [ada, bo]))
    expect(bo.page.locator("[data-side='1']")).to_contain_text("You")
    ada.press("Give up")
    bo.sees("1 of 2 would give up")
    bo.audit("give-up", ["phone", "sideways"])
    bo.press("Give up")
    ada.sees("There it is!")
