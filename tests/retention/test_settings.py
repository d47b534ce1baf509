"""What an owner has set up is not lost by looking at something else."""

from testkit.access import uploads
from testkit.hosting import eventually
from tests.server.pack_host import Host

IDA, OTTO = "pack:secret-ida.jpg", "pack:secret-otto.jpg"


def test_each_game_keeps_its_own_settings_and_words(party):
    ada = party.join("Ada")
    ada.does("set_options", options={"targets": ["owl"], "sand": 60})
    ada.does("choose_game", game="picture-perfect")
    ada.does("set_options", options={"sand": 120})
    (ada,) = party.restart()
    ada.does("choose_game", game="pictureka")
    assert (ada.view["options"]["targets"], ada.view["options"]["sand"]) == (["owl"], 60)
    ada.does("choose_game", game="picture-perfect")
    assert ada.view["options"]["sand"] == 120


def test_a_pack_keeps_its_picked_words_while_it_is_off_but_for_those_deleted(party):
    ada = party.join("Ada")
    uploads(party, ada)
    ada.does("set_options", options={"pack": "uploaded", "targets": ["owl", IDA, OTTO]})
    ada.does("set_options", options={"pack": None})
    assert ada.view["options"]["targets"] == ["owl"]
    party.ask("DELETE", "/pictures?file=secret-otto.jpg", ada).raise_for_status()
    ada.does("set_options", options={"pack": "uploaded"})
    assert ada.view["options"]["targets"] == ["owl", IDA]
    party.ask("DELETE", "/pictures?file=secret-ida.jpg", ada).raise_for_status()
    assert ada.look()["options"]["targets"] == ["owl"]


def test_no_game_starts_while_a_file_arrives_or_more_are_expected(party):
    ada = Host(party)
    party.join("Bo")
    with ada.begins("class.zip", 1000):
        assert ada.device.look()["obstacle"]["error"] == ada.device.tries("start") == "uploading"
    ada.device.until(lambda view: view["obstacle"] is None)
    other_tab = party.connect(ada.device.token)
    other_tab.does("expect_pictures", coming=True)
    assert ada.device.tries("start") == "uploading"
    other_tab.close()
    eventually(lambda: ada.device.tries("start") == "done")
