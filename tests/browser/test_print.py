from playwright.sync_api import expect

from testkit.site import PATIENCE
from tests.server.printer import printer

__all__ = ["printer"]


def opened(device, **how):
    ada = device(**how)
    ada.hosts("Pictureka", "Ada")
    ada.opens_printing()
    return ada


def test_a_set_is_downloaded_on_the_chosen_paper(device, printer):
    ada = opened(device, locale="en-US")
    expect(ada.page.get_by_role("radio", name="Letter")).to_be_checked()
    ada.page.get_by_role("radio", name="A4").check()
    printer.finish.clear()
    with ada.page.expect_download() as download:
        ada.press("Download the PDF")
        ada.sees("This takes about half a minute")
        expect(ada.page.get_by_role("dialog").get_by_role("button", name="Making")).to_be_disabled()
        ada.audit("print", ["phone", "laptop"])
        printer.finish.set()
    assert download.value.suggested_filename == "pictureka-a4.pdf"
    assert download.value.path().read_bytes() == b"%PDF"
    assert [(order.paper, order.language) for order in printer.orders] == [("a4", "en")]
    ada.sees("Your set is in your downloads")


def test_a_busy_server_says_to_try_again(device, printer):
    ada, bo = opened(device), opened(device)
    printer.finish.clear()
    ada.press("Download the PDF")
    ada.sees("This takes about half a minute")
    assert printer.begun.wait(PATIENCE)
    bo.press("Download the PDF")
    bo.sees("Try again in a few minutes")
    expect(bo.button("Download the PDF")).to_be_enabled()
