"""A shelf's sets: editing them, playing with them, giving them and deleting them."""

import pytest

from testkit.access import FRIENDS, uploads
from testkit.hosting import outcome
from testkit.pictures import photo, zipped
from testkit.shelves import Shelf
from testkit.stores import rows

LITTLE = {"density": "little", "blue_only": True}


def plays(party, shelf, id):
    """Ada, with the first card a picture of that set."""
    ada = party.join("Ada", shelf=shelf.key)
    ada.does("set_options", options={**LITTLE, "pack": id, "targets": ["pack:secret-ida.jpg"]})
    ada.does("start", bots=1)
    return ada


def test_a_set_is_named_and_its_pictures_are_filed(shelf):
    id = shelf.makes(
        "  7B\n French ", {"Pets/rex.jpg": photo(1), "tom.jpg": photo(2)}, language="FR"
    )
    assert [shelf.sets[0][key] for key in ("name", "language", "pictures")] == [
        "7B French",
        "fr",
        2,
    ]
    change = {"file": "tom.jpg", "categories": ["pets", "cats, furry", " "]}
    shelf.gets(f"/sets/{id}/pictures", "PATCH", json=change)
    assert [each["categories"] for each in shelf.pictures(id)] == [
        ["Pets"],
        ["Pets", "cats", "furry"],
    ]
    assert shelf.gets(f"/sets/{id}", "PATCH", json={"language": "pt_BR"})["language"] == "pt-BR"
    for path, body, error in [
        ("", {"name": " "}, "bad_name"),
        ("", {"name": "a" * 61}, "bad_name"),
        ("", {"language": "French!"}, "bad_language"),
        ("/pictures", {"file": "tom.jpg", "categories": list("abcdefghijklmnopqrstu")}, "bad_name"),
        ("/pictures", {"file": "\0", "name": "Nobody"}, "no_such_picture"),
    ]:
        assert outcome(shelf.ask("PATCH", f"/sets/{id}{path}", json=body)) == error
    assert (shelf.sets[0]["name"], shelf.names(id)["tom.jpg"]) == ("7B French", "tom")


def test_a_table_that_comes_before_its_photos_waits_for_them(party, shelf):
    id = shelf.makes("Family")
    table = b"file,name,categories\nIMG_1.HEIC,Grandma,family\nb.jpg,Rex,pets\nc.jpg,Tom,pets"
    (note,) = shelf.sends(id, "names.csv", table)["notes"]
    assert note["message"] == "names.csv: its 3 rows wait for their pictures."
    party.restart()
    shelf.sends(id, "img_1.jpg", photo(1))
    shelf.gets(f"/sets/{id}/pictures", "PATCH", json={"file": "img_1.jpg", "name": "Oma"})
    shelf.sends(id, "more.zip", zipped({"b.jpg": photo(2), "d.jpg": photo(3)}))
    listing = shelf.gets(f"/sets/{id}/pictures")
    named = [(each["name"], each["categories"]) for each in listing["pictures"]]
    assert (named, listing["waiting"]) == ([("Rex", ["pets"]), ("d", []), ("Oma", ["family"])], 1)


def test_photos_added_in_a_lobby_land_on_the_shelf_and_outlive_the_table(party, shelf):
    ada = party.join("Ada", shelf=shelf.key)
    party.ask("PATCH", by=ada, json={"name": "Sunday night"})
    party.ask("POST", "/pictures?file=film.mov", ada, content=b"x")
    assert shelf.sets == []
    uploads(party, ada)
    assert [(each["name"], each["table"]) for each in shelf.sets] == [("Sunday night", party.code)]
    party.ask("DELETE", by=shelf.key).raise_for_status()
    assert (shelf.codes, set(shelf.names(shelf.sets[0]["id"]))) == (set(), set(FRIENDS))


def test_only_tables_on_its_shelf_can_use_a_set(party, shelf, another_table):
    id = shelf.makes("Friends", FRIENDS)
    assert plays(party, shelf, id).look()["private"]
    for key in (Shelf(party).key, None):
        eve = (theirs := another_table()).join("Eve", shelf=key)
        eve.does("set_options", options={"pack": id})
        assert eve.tries("start", bots=1) == "no_such_pack"
        assert outcome(theirs.ask("GET", "/print.pdf", eve)) == "no_such_pack"
        assert outcome(theirs.ask("GET", f"/pictures?pack={id}", eve)) == "no_such_pack"
        image = theirs.ask("GET", f"/pictures/image?pack={id}&file=secret-ida.jpg", eve)
        assert outcome(image) == "no_such_picture"
        assert "secret" not in theirs.ask("GET", "/words", eve).text.replace("secretary", "")
        assert theirs.ask("GET", "/packs", eve).json()["packs"] == []


@pytest.mark.parametrize("what", ["/pictures?file=secret-ida.jpg", ""], ids=["picture", "set"])
def test_deleting_reaches_every_table_and_a_game_under_way(site, party, shelf, another_table, what):
    id, earlier = shelf.makes("Friends", FRIENDS), another_table()
    plays(earlier, shelf, id).does("end", seat=-1)
    ada = plays(party, shelf, id)
    holders = "SELECT room FROM material_parts WHERE name = 'pack:secret-ida.jpg'"
    assert (party.code,) in rows(site, holders)
    shelf.ask("DELETE", f"/sets/{id}{what}").raise_for_status()
    assert rows(site, holders) == []
    assert ada.look()["options"]["targets"] == []
    ada.does("end", seat=-1)
    assert (
        rows(site, holders)
        == rows(site, "SELECT 1 FROM pictures WHERE file = 'secret-ida.jpg'")
        == []
    )
    assert (ada.look()["obstacle"] or {}).get("error") == (None if what else "no_such_pack")


def test_a_copy_and_a_gift_are_whole_and_go_their_own_way(party, shelf):
    words = [("le chat", "cat", "cat", True), ("Ida", "", "pack:secret-ida.jpg", True)]
    id, colleague = shelf.makes("Friends", FRIENDS, words, "fr"), Shelf(party)
    link = shelf.gets(f"/sets/{id}/gift", "PUT")["link"]
    gift = {"key": link.partition("/shelf#gift=")[2]}
    assert shelf.gets(f"/sets/{id}/gift", "PUT")["link"] == link
    assert outcome(Shelf(party, gift["key"]).ask("GET")) == "no_such_shelf"
    seen = party.http.post("/api/gifts", json=gift).json()
    assert seen == {"name": "Friends", "language": "fr", "pictures": 4, "words": 2}
    copies = {
        colleague: colleague.gets("/gifts", "POST", json=gift),
        shelf: shelf.gets(f"/sets/{id}/copies", "POST", json={"name": "Friends 2"}),
    }
    entries, pictures = shelf.gets(f"/sets/{id}")["entries"], shelf.pictures(id)
    shelf.gets(f"/sets/{id}/pictures?file=secret-ida.jpg", "DELETE")
    assert [each["picture"] for each in shelf.gets(f"/sets/{id}")["entries"]] == ["cat", None]
    shelf.ask("DELETE", f"/sets/{id}/gift").raise_for_status()
    assert outcome(colleague.ask("POST", "/gifts", json=gift)) == "bad_link"
    shelf.ask("DELETE", f"/sets/{id}").raise_for_status()
    for holder, copy in copies.items():
        assert (holder.gets(f"/sets/{copy['id']}")["entries"], copy["given"]) == (entries, False)
        assert holder.pictures(copy["id"]) == pictures
