"""Own pictures and chosen words, from the lobby to the board."""

import asyncio
import threading

from playwright.sync_api import expect

from parlour.engine.pack import OwnPicture
from parlour.games.pictureka.model.state import Racing
from parlour.packs.files import File
from parlour.packs.worker_jobs import image_of
from testkit.browser.pictureka_table import PicturekaTable
from testkit.hosting import eventually
from testkit.pictures import photo, zipped
from testkit.site import PATIENCE
from tests.browser.pack_steps import opens_pictures, picks

SIZES = ["phone", "laptop"]
NAMES = ["Ida", "Otto", "Mo", "Uma", "Kit", "Lou", "Ned", "Pia", "Raj", "Sol"]
FETCH = """([address, code]) => fetch(address, {
    headers: {authorization: `Bearer ${localStorage.getItem(`parlour.token.${code}`)}`},
}).then((reply) => reply.status)"""


def options(site, code):
    return site.room(code).record.all_options


def test_a_game_with_twelve_photos_that_no_other_room_can_fetch(site, device):
    ada, bo, eve = device(), device(), device()
    code = ada.hosts("Pictureka", "Ada")
    bo.joins(code, "Bo")
    opens_pictures(ada)
    expect(ada.page.locator(".Pictures_sample-stickers img")).to_have_count(3)
    ada.audit("pictures-empty", SIZES)

    photos = {
        f"IMG_{1000 + n}.jpg": photo(n, size=(480, 640) if n % 3 else (640, 480)) for n in range(11)
    }
    picks(ada, "Add photos", {**photos, "IMG_2000.HEIC": photo(11, "HEIF"), "torn.jpg": b"?"})
    ada.sees("12 pictures were added.")
    ada.sees("torn.jpg is left out: it is not a PNG")
    ada.sees("12 pictures have no name")
    rows = "".join(f"IMG_{1000 + n};{name}\n" for n, name in enumerate(NAMES))
    picks(ada, "Add a zip or spreadsheet", {"names.csv": f"file;name\n{rows}".encode()})
    ada.sees("2 pictures have no name")
    ada.audit("pictures-uploaded", SIZES)
    ada.page.get_by_label("Name of IMG_1010.jpg").fill("<i>Zoë</i>")
    ada.page.keyboard.press("Enter")
    ada.page.keyboard.type("Tam")
    ada.page.keyboard.press("Enter")
    ada.sees("These names go on the blue cards.")
    ada.audit("pictures-named", SIZES)

    ada.press("Pick words")
    ada.press("<i>Zoë</i>")
    ada.audit("pictures-picked", ["phone"])
    ada.press("Close")
    bo.opens_options()
    bo.sees("Own pictures, 1 word")

    own, other = f"api/rooms/{code}", eve.hosts("Pictureka", "Eve")
    image = "pictures/image?pack=uploaded&file=IMG_1000.jpg"
    assert ada.page.evaluate(FETCH, [f"{own}/{image}", code]) == 200
    assert eve.page.evaluate(FETCH, [f"{own}/{image}", other]) == 403
    assert eve.page.evaluate(FETCH, [f"api/rooms/{other}/{image}", other]) == 404

    ada.press(ada.page.get_by_role("button", name="More options"))
    ada.press(ada.page.get_by_role("switch", name="Blue only"))
    ada.press("Close")
    for count in range(5, 0, -1):
        ada.press("Cards to win: fewer")
        expect(bo.page.locator("output").first).to_have_text(str(count))
    ada.says_who_is_youngest("Ada")
    ada.press("Start the game")
    table = PicturekaTable(site, code, [ada, bo])
    eventually(lambda: site.room(code).play)  # no board is kept ready for a pack
    table.shows("rolling")
    board = table.state.board
    on_tiles = {thing.picture for tile in board.tiles for face in tile for thing in face.things}
    assert len({picture for picture in on_tiles if picture.startswith("pack:")}) == 12
    ada.press("Take a card")
    table.shows("drawing")
    table.wait_for_bots(lambda state: isinstance(state.phase, Racing))
    table.shows("racing")
    assert table.state.card.text in {*NAMES, "<i>Zoë</i>", "Tam"}
    bo.sees(table.state.card.text)
    bo.audit("pictures-race", SIZES)
    table.finds(bo, table.matches()[:1])
    table.wait_out("racing")
    table.wait_out("verdict")
    ada.sees("Bo wins!")


def test_a_teacher_pastes_this_weeks_words(site, device):
    ada = device("laptop")
    code = ada.hosts("Pictureka", "Ada")
    opens_pictures(ada)
    ada.press("Pick words")
    search = ada.page.get_by_label("Type a word, or paste a list")
    search.fill("1. An Owl\n2. ladders\n3. sailing boat\n4. photosynthesis")
    ada.sees("There is no picture for: photosynthesis")
    expect(ada.page.get_by_label("Found").locator("img")).to_have_count(3)
    ada.audit("words-pasted", SIZES)
    ada.press("Pick these 3 words")
    expect(search).to_have_value("photosynthesis")
    search.fill("ban")
    ada.press("banana")
    ada.press("owl")
    ada.sees("Picked: 3 of 50")
    ada.audit("words-searched", SIZES)
    ada.press("Close")
    ada.sees("3 chosen words")
    eventually(lambda: options(site, code).targets == ("ladder", "sailboat", "banana"))

    opens_pictures(ada)
    ada.press("Pick words")
    search.fill("owl, camel")
    ada.sees("Pick these 2 words")
    ada.press("Done")
    ada.sees("5 chosen words")


def test_a_zip_is_removed_again_and_a_servers_pack_is_chosen(site, device, tmp_path):
    (tmp_path / "cow.jpg").write_bytes(photo(9))
    cow = OwnPicture("cow.jpg", "Daisy", (), image_of(File("cow.jpg", tmp_path / "cow.jpg")))
    site.run(site.registry.services.store.packs.share("Farm", [cow]))
    ada = device()
    code = ada.hosts("Pictureka", "Ada")
    opens_pictures(ada)

    gate, draw = threading.Semaphore(2), site.workers.draw

    async def one_at_a_time(work):
        await asyncio.to_thread(gate.acquire, timeout=PATIENCE)
        return await draw(work)

    expect(ada.page.locator(".Pictures_sample-stickers img")).to_have_count(3)
    site.workers.draw = one_at_a_time
    picks(
        ada,
        "Add a zip or spreadsheet",
        {"us.zip": zipped({f"{n}.jpg": photo(i) for i, n in enumerate(NAMES[:4])})},
    )
    expect(ada.page.get_by_role("progressbar")).to_have_js_property("value", 0.625)
    ada.audit("pictures-sending", ["phone"])
    gate.release(100)
    ada.sees("4 pictures were added.")

    ada.press("Pick words")
    ada.press("Ida")
    ada.press("Own pictures")
    eventually(lambda: options(site, code).targets == ("pack:Ida.jpg",))
    ada.press("Remove Ida")
    ada.press("Remove for good")
    eventually(lambda: options(site, code).targets == ())
    ada.press("Remove all")
    ada.sees("Remove all 3 of your pictures for good?")
    ada.press("Remove all")
    ada.sees("Hide your own photos on the board")
    assert not site.run(site.registry.services.store.packs.any_in(code))

    ada.page.get_by_label("On the board").select_option(label="Farm (1)")
    ada.sees("Daisy")
    assert options(site, code).pack == "Farm"
