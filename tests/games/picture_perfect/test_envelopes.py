import pytest

from parlour.games.picture_perfect.model import actions as a
from parlour.games.picture_perfect.pieces.cards import Card
from tests.games.picture_perfect.table import RulesTable


def pass_left(table):
    return table.turn(Card.PASS_LEFT).picks(Ada="ruby", Bo="otto", Cy="amber")


def notebook(table, name):
    return {letter.guest: letter.envelope for letter in table.desk(name).notebook}


def test_a_player_reads_their_envelopes_one_at_a_time(table):
    assert table.desk("Ada").open is None
    assert table.reads("Ada", "ruby") == table.state.envelopes["ruby"]
    assert table.reads("Ada", "iris") == table.state.envelopes["iris"]
    assert table.does("Ada", a.Open(None)).desk("Ada").open is None


@pytest.mark.parametrize("guest", ["otto", "palm", "wren", "nobody"])
def test_an_envelope_held_by_someone_else_or_by_nobody_cannot_be_read(table, guest):
    with table.refuses("not_your_envelope", "do not hold"):
        table.reads("Ada", guest)


def test_an_empty_hand_has_nothing_to_read(table):
    with table.hold(Bo="otto").refuses("not_your_envelope", "no envelope"):
        table.reads("Ada", "otto")


def test_an_envelope_can_be_read_until_it_leaves_and_then_is_gone_from_the_screen(table):
    table.turn(Card.PASS_LEFT).picks(Ada="ruby").reads("Ada", "ruby")
    table.picks(Bo="otto", Cy="amber")
    assert (table.desk("Ada").open, table.desk("Ada").notebook) == (None, ())
    with table.refuses("not_your_envelope"):
        table.reads("Ada", "ruby")


def test_an_envelope_received_opens_only_in_the_next_arrange_step(table):
    with pass_left(table).refuses("still_sealed", "next Arrange step"):
        table.reads("Bo", "ruby")
    assert table.settle().reads("Bo", "ruby") == table.state.envelopes["ruby"]


def test_without_a_theft_envelopes_stay_open_until_the_photo(table):
    assert table.shoot().reads("Ada", "ruby") == table.state.envelopes["ruby"]


def test_later_readers_find_every_vip_card(table):
    pass_left(table.does("Ada", a.SlipVip("ruby"))).settle()
    assert table.reads("Bo", "ruby").vips == 1
    assert table.does("Bo", a.SlipVip("ruby")).desk("Bo").open.envelope.vips == 2


def test_a_player_has_one_vip_card(table):
    with table.does("Ada", a.SlipVip("ruby")).refuses("vip_used"):
        table.does("Ada", a.SlipVip("iris"))


def test_a_vip_card_goes_only_into_an_envelope_in_hand_and_not_one_on_loan(table):
    table.turn(Card.OPEN_HOUSE).settle()
    for guest in ("otto", "palm"):
        with table.refuses("not_your_envelope"):
            table.does("Ada", a.SlipVip(guest))


def test_a_vip_card_waits_for_an_arrange_step(table):
    with table.turn(Card.PASS_LEFT).refuses("not_now", "while arranging"):
        table.does("Ada", a.SlipVip("ruby"))


def test_round_six_is_the_last_chance_for_a_vip_card(table):
    table.rig(round=6).does("Ada", a.SlipVip("ruby")).turn(Card.OPEN_HOUSE).settle()
    with table.refuses("not_now", "rounds 1 to 6"):
        table.does("Bo", a.SlipVip("otto"))


def test_a_borrower_cannot_watch_the_holder_slip_in_a_vip_card():
    table = RulesTable(notebook=True).hold(Ada="ruby", Bo="otto", Cy="amber")
    table.turn(Card.A_PEEK).picks(Ada="otto", Bo="ruby", Cy="ruby").settle().reads("Bo", "ruby")
    before = table.view("Bo")
    assert table.does("Ada", a.SlipVip("ruby")).view("Bo") == before
    assert table.reads("Cy", "ruby").vips == 0
    table.turn(Card.PASS_LEFT).settle()
    assert table.reads("Bo", "ruby").vips == 1


def test_the_notebook_keeps_what_was_read_as_it_was_then():
    table = RulesTable(notebook=True).hold(Ada="ruby iris", Bo="otto felix", Cy="amber poppy")
    as_read = table.reads("Ada", "ruby")
    pass_left(table).settle().does("Bo", a.SlipVip("ruby"))
    assert notebook(table, "Ada") == {"ruby": as_read}
    assert notebook(table, "Bo") == {}


def test_a_second_reading_brings_the_notebook_up_to_date():
    table = RulesTable(notebook=True).hold(Ada="ruby iris")
    table.reads("Ada", "ruby")
    table.does("Ada", a.Open("iris")).does("Ada", a.SlipVip("ruby")).reads("Ada", "ruby")
    assert notebook(table, "Ada")["ruby"].vips == 1
