"""What players need to see while they trade, steal and are scored."""

import pytest
from playwright.sync_api import expect

from parlour.games.picture_perfect.model import state as s
from parlour.games.picture_perfect.pieces.cards import Card
from testkit.browser.seating import NAMES
from testkit.browser.studio import Studio, middle_of, turn_up_first

UPPERMOST_NAME = """() => {
    const level = (name) => getComputedStyle(name.parentElement).zIndex;
    const names = [...document.querySelectorAll(".Faces_face-name")];
    return names.sort((a, b) => level(a) - level(b)).at(-1).textContent;
}"""
SAND_ON_PRINT = """() => {
    const [print, sand] = [".Print_print", ".Developing_others"].map(
        (each) => document.querySelector(each).getBoundingClientRect()
    );
    return sand.left < print.right && sand.top < print.bottom;
}"""


def test_a_claim_at_the_market_shows_at_once(site, device):
    turn_up_first(site, Card.BUNDLE_MARKET)
    screens = [device() for _ in range(3)]
    studio = Studio.dealt(site, screens, mode="pickpocket")
    studio.stash()
    studio.all_ready()
    studio.go_on(lambda state: state.exchange.bundles, studio.answers)
    first, second = studio.state.active, (studio.state.active + 1) % 3
    screens[second].sees(f"Waiting for {NAMES[first]} to take a stack")
    studio.go_on(lambda state: state.exchange.news, studio.answers)

    screens[second].sees(f"{NAMES[first]} claims")
    owner = studio.state.exchange.news[0].trade.giver
    stall = screens[first].page.locator(f"[data-holder='{owner}']")
    expect(stall.get_by_role("img", name=f"For {NAMES[first]}")).to_have_count(1)


def test_a_seller_sees_which_guests_are_on_their_mat(site, device):
    turn_up_first(site, Card.BUNDLE_AUCTION_WITH_DECORATIONS)
    ada = device()
    studio = Studio.dealt(site, [ada], bots=2, mode="pickpocket", auctions=True)
    guest = studio.hand(ada)[0]
    studio.stash()
    studio.opens(ada, guest)
    studio.taps_place(ada, "B3")
    studio.stores(ada, **{guest: "B3"})
    studio.all_ready()
    studio.go_on(
        lambda state: isinstance(state.phase, s.Asking) and state.phase.of(0), studio.answers
    )
    ada.sees("On your mat")
    expect(ada.page.locator("[data-item]:has(.Portrait_mat-mark)")).to_have_attribute(
        "data-item", guest
    )


def test_whoever_has_hidden_their_valuables_is_told_who_has_not(site, device):
    ada, bo = device(), device()
    studio = Studio.dealt(site, [ada, bo], mode="pickpocket")
    guest = studio.hand(ada)[0]
    studio.opens(ada, guest)
    ada.press(f"Give to {guest.title()}")
    ada.sees("Waiting for Bo")


def at_the_theft(site, screen):
    studio = Studio.dealt(site, [screen], until="shooting", bots=1, mode="pickpocket")
    screen.at_rest()
    return studio


@pytest.mark.parametrize(("size", "right", "down"), [("phone", 0, -90), ("long-phone", -90, 0)])
def test_a_swipe_along_the_spares_scrolls_them_and_one_across_carries(
    site, device, size, right, down
):
    ada = device(size)
    studio = at_the_theft(site, ada)
    spares = ada.page.locator(".ShootPlan_spares")
    x, y = middle_of(spares.locator(".Tray_decoration").first)
    ada.drag((x, y), (x + down, y + right), middle_of(studio.place(ada, "C2")))
    studio.until(lambda: studio.desk(ada).mat.stacks)
    x, y = middle_of(spares.locator(".Tray_decoration").nth(4))
    ada.drag((x, y), (x + right, y + down))
    studio.until(lambda: spares.evaluate("tray => tray.scrollLeft + tray.scrollTop") > 0)


def test_the_viewfinder_fills_a_long_phone_and_the_reveal_says_who_had_valuables(site, device):
    ada = device("long-phone")
    studio = at_the_theft(site, ada)
    well, finder = (
        ada.page.locator(each) for each in (".Viewfinder_finder-well", ".Viewfinder_viewfinder")
    )
    assert finder.bounding_box() == well.bounding_box()
    studio.drags(ada, studio.in_tray(ada, "Wren"), "A1")
    studio.drags(ada, studio.in_tray(ada, "Vixen"), "E1")
    studio.stores(ada, wren="A1", vixen="E1")
    for thief in ("Wren", "Vixen"):
        ada.press(studio.in_tray(ada, thief))
        ada.until(f"({UPPERMOST_NAME})() === '{thief}'")
    ada.press("Take the photo")
    ada.sees("Lovely!")
    for size in ("sideways", "laptop", "long-phone"):
        ada.resize(size)
        assert not ada.page.evaluate(SAND_ON_PRINT), size
    studio.go_on(lambda state: isinstance(state.phase, s.Revealing))
    studio.shows("revealing")
    studio.reveal_next("skip")
    ada.sees("And the pickpockets?")
    rich = [
        guest.title()
        for guest in studio.state.scored.order
        if studio.state.envelopes[guest].valuables
    ]
    expect(ada.page.get_by_role("list", name="Valuables").get_by_role("listitem")).to_have_text(
        rich
    )
