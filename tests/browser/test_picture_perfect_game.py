import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from parlour.games.picture_perfect.model import state as s
from parlour.games.picture_perfect.pieces.cards import Card
from parlour.games.picture_perfect.scoring.theft import Robbery
from testkit.browser.studio import Studio, middle_of, turn_up_first


def test_three_phones_play_a_whole_pickpocket_game(site, device):
    ada, bo, cy = device(), device(moving=True), device("sideways")
    studio = Studio.lobby(site, [ada, bo, cy], "Pickpocket").start()
    rich = studio.hand(ada)[0]
    studio.stash()

    # Ada taps her rich guest onto the mat. Bo and Cy drag theirs from the tray.
    studio.opens(ada, rich)
    ada.sees("Valuables")
    studio.taps_place(ada, "B3")
    studio.stores(ada, **{rich: "B3"})
    for screen in (bo, cy):
        screen.press("Guests")
        studio.drags(screen, studio.in_tray(screen, "Ruby"), "A1")
        studio.drags(screen, studio.in_tray(screen, "Otto"), "E3")
        studio.stores(screen, ruby="A1", otto="E3")
    bo.page.reload()
    expect(bo.button(re.compile("^A1: Ruby"))).to_be_visible()
    expect(bo.button(re.compile("^E3: Otto"))).to_be_visible()
    studio.play_rounds()

    # Ada hides Wren behind flowers on two boxes.
    studio.drags(ada, studio.in_tray(ada, "Wren"), "C3")
    wren = ada.page.locator("[data-figure=wren]")
    expect(wren.locator(".FaceMark_seen")).to_be_visible()
    for decoration in ("Flowers", "Hat box", "Present"):
        ada.press(studio.in_tray(ada, decoration))
        studio.taps_place(ada, "C2")
    expect(wren.locator(".FaceMark_screened")).to_be_visible()
    ada.press("Take the photo")
    bo.sees("Ada has finished")

    # Bo's thief shows her face. Cy is still at it when the sand runs out.
    for screen in (bo, cy):
        studio.drags(screen, studio.in_tray(screen, "Vixen"), "C3")
        studio.stores(screen, ruby="A1", otto="E3", vixen="C3")
    x, y = middle_of(bo.page.get_by_role("application"))
    bo.drag((x, y), (x + 40, y - 20))
    bo.press("Take the photo")
    bo.sees("Lovely!")
    assert studio.desk(bo).photo.camera.x > 0.3
    studio.wait_out("shooting")
    cy.sees("Ada calls “Stop!”")
    cy.sees("Your thieves have fled")
    expect(cy.button(re.compile("^C3: free"))).to_be_visible()
    cy.press("Take the photo without thieves")

    studio.shows("revealing")
    studio.reveal_next("skip")
    while (theft := studio.match.view(()).phase.theft) is None or theft.seat != 0:
        studio.reveal_next()
    scores = studio.state.scored.scores
    assert [score.robberies for score in scores] == [(Robbery("wren", rich),), (), ()]
    cy.sees(f"Wren robs {rich.title()}")
    studio.reveal_last()
    for name, score in zip(("Ada", "Bo", "You"), scores, strict=True):
        row = cy.page.locator(".Thefts_standings > li").filter(has_text=name)
        expect(row.locator(".Reveal_total")).to_have_text(str(score.total).replace("-", "−"))
    studio.reveal_next()
    expect(bo.page.locator(".Album_album .Print_print:not(.Album_best-found)")).to_have_count(3)
    with ada.page.expect_download() as saving:
        ada.press(ada.page.get_by_role("link", name="Save photo"))
    assert saving.value.suggested_filename == "Picture Perfect by Ada.jpg"
    assert Image.open(BytesIO(saving.value.path().read_bytes())).width >= 1600


def test_four_players_bid_for_a_bundle_and_play_the_auctions_out(site, device):
    turn_up_first(site, Card.BUNDLE_AUCTION, Card.SEALED_BIDS, Card.ONCE_ROUND)
    screens = [device() for _ in range(4)]
    studio = Studio.lobby(site, screens, "At the Party", "Auctions").start()
    active = studio.state.active
    seller, buyer, rival, miser = (screens[(active + n) % 4] for n in range(4))
    buyer.press("Decorations")
    for decoration in ("Books", "Cake"):
        studio.drags(buyer, studio.in_tray(buyer, decoration), "C1")
    studio.all_ready()

    first, second, third = studio.hand(seller)
    seller.press(seller.page.locator(".Question_pile").get_by_role("button", name=first.title()))
    seller.audit("divide")
    seller.press("Divide")
    rival.press("Bid 1")
    buyer.sees("Bid 2")
    buyer.audit("auction")
    buyer.press("Bid 2")
    miser.press("Pass")
    buyer.sees("Yours is the highest bid")
    studio.wait_out("bidding")
    buyer.press(buyer.page.get_by_role("button", name=second.title()))
    buyer.audit("take-stack", ["phone", "laptop"])
    buyer.press("Take")
    for decoration in ("Books", "Plates"):
        buyer.press(buyer.page.get_by_role("button", name=decoration))
    buyer.audit("pay", ["phone"])
    buyer.press("Pay")
    studio.until(lambda: studio.hand(seller) == (third,))
    assert {first, second} < set(studio.hand(buyer))
    miser.sees(re.compile(f"got {first.title()} and {second.title()} from"))
    rival.press("My mat")
    expect(studio.place(rival, "C1")).to_be_visible()
    assert studio.desk(buyer).mat.stacks[0].decorations == (f"cake-{screens.index(buyer)}",)

    studio.exchange()
    studio.all_ready()
    studio.go_on(lambda state: isinstance(state.phase, s.Bidding), studio.answers)
    bidder = screens[studio.state.phase.bidders[0]]
    bidder.sees("Make one secret bid")
    bidder.press("Bid 1")
    screens[studio.state.phase.bidders[1]].sees(re.compile("^Sealed$"))  # not the card's title
    studio.exchange()
    studio.play_rounds()
    for screen in screens:
        screen.press("Take the photo")
    studio.shows("revealing")
    screens[0].press("Menu")
    for _ in range(2):
        screens[0].press("End the game")
    totals = sorted(map(len, studio.state.holdings.decorations), reverse=True)
    assert totals != [10] * 4
    expect(miser.page.locator(".Print_print:not(.Album_best-found) .display")).to_have_text(
        list(map(str, totals))
    )


def test_six_players_with_twenty_guests_still_fit_a_phone(site, device):
    ada, bo = device(), device()
    studio = Studio.lobby(site, [ada, bo], "Everyone", "Movie stars", bots=4)
    ada.press(ada.page.get_by_role("button", name="More options"))
    ada.press(ada.page.get_by_role("switch", name="Remember"))
    ada.press("Close")
    studio.start()
    studio.opens(ada, studio.hand(ada)[0])
    ada.press("Guests")
    guests = ada.page.locator("[data-tray=guests] button")
    expect(guests).to_have_count(20)
    for guest in guests.all():
        expect(guest).to_be_in_viewport(ratio=1)
    spaces = {"gloria": "B3", "lola": "D3", "rex": "A4", "palm": "E4", "wren": "E1"}
    for guest, space in spaces.items():
        studio.drags(ada, studio.in_tray(ada, guest.title()), space)
    studio.stores(ada, **spaces)
    ada.audit("twenty-guests")
    ada.press("Who holds what")
    ada.audit("holdings", ["phone"])
    ada.press("Close")
    studio.play_rounds()
    for screen in (ada, bo):
        screen.press("Take the photo")
    studio.go_on(lambda state: isinstance(state.phase, s.Revealing))
    studio.shows("revealing")
    ada.audit("photos-of-six")
    studio.reveal_next()
    ada.sees("Envelope 1 of 20")
    for photo in ada.page.locator(".Reveal_gallery > li").all():
        expect(photo).to_be_in_viewport(ratio=1)
    ada.audit("reveal-of-six")
    studio.reveal_all()
    expect(bo.page.locator(".Album_album .Print_print:not(.Album_best-found)")).to_have_count(6)
    ada.audit("result-of-six")
