"""What the server refuses or notes is shown in the device's language, with its particulars."""

from playwright.sync_api import expect

from testkit.pictures import photo
from tests.words.catalogue import messages

GERMAN = messages("de")


def test_a_refusal_and_a_note_keep_their_particulars_in_german(party, device):
    ada, fetched = device(locale="de"), []
    ada.page.on("request", lambda request: fetched.append(request.url))
    ada.visit().press(ada.page.get_by_role("button", name="Pictureka!"))
    ada.page.get_by_label(GERMAN["shell.your_name"]).fill("Ada")
    ada.press(GERMAN["shell.open_room"])
    expect(ada.page.locator(".Invitation_room-code")).to_be_visible()  # Home has "Eigene Bilder"
    ada.press(ada.page.get_by_role("button", name=GERMAN["packs.pictures"]))
    assert [url for url in fetched if "/refusals-" in url] != []
    assert [url for url in fetched if "/notes-" in url or "/printed-set-" in url] == []

    def uploads(button, name, content):
        with ada.page.expect_file_chooser() as chooser:
            ada.press(GERMAN[f"packs.{button}"])
        chooser.value.set_files({"name": name, "mimeType": "", "buffer": content})

    uploads("add_photos", "rex.jpg", photo(1))
    expect(ada.page.locator(".Uploader_upload-report")).to_be_visible()
    uploads("add_files", "pictures.csv", b"file,name\nrex.jpg,Rex\n<b>{cat}.png,Tom\n")
    ada.sees("pictures.csv, Zeile 3: Es gibt kein Bild namens „<b>{cat}.png“.")
    ada.audit("upload-note-german", ["phone", "laptop"])

    bo = device(locale="de")
    bo.visit().press(bo.page.get_by_role("button", name="Picture Perfect"))
    name = bo.page.get_by_label(GERMAN["shell.your_name"])
    name.evaluate("field => field.removeAttribute('maxlength')")
    name.fill("Bo" * 13)
    bo.press(GERMAN["shell.open_room"])
    bo.sees("Wähle einen Namen mit höchstens 24 Zeichen.")

    host = party.join("Cy")
    party.join("Di")
    host.does("set_options", options={"teams": 4})
    bo.sits_first(party).sees("Für 4 Teams braucht ihr mindestens 4 Personen.")
    bo.audit("obstacle-german", ["phone", "laptop"])
