"""What people made is kept, and a wrong date deletes nothing."""

import time
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest

from parlour.rooms.services.limits import DAY
from testkit.access import uploads
from testkit.party import Party
from testkit.stores import execute, rows

YEAR = 365


@pytest.fixture
def date(site, monkeypatch):
    """Starts the server again with its date so many days from the true one."""

    def restart_at(days):
        site.stop()
        clock = SimpleNamespace(time=lambda: time.time() + days * DAY)
        for module in ("cleanup", "sqlite.writes", "shelf.packs"):
            monkeypatch.setattr(f"parlour.store.{module}.time", clock)
        site.start()

    return restart_at


def opens(site, work=lambda party, ada: None):
    with closing(Party(site)) as party:
        work(party, party.join("Ada"))
    return party.code


def left(site):
    return {code for (code,) in rows(site, "SELECT code FROM rooms")}


def test_a_room_with_pictures_or_words_is_kept_and_any_other_goes(site, date):
    def picks_and_looks_away(party, ada):
        ada.does("set_options", options={"targets": ["owl"]})
        ada.does("choose_game", game="picture-perfect")

    plain, kept = opens(site), {opens(site, uploads), opens(site, picks_and_looks_away)}
    for week in range(1, 15):
        date(7 * week)
    assert left(site) == {plain, *kept}
    date(7 * 15)
    assert left(site) == kept


def test_a_table_that_has_played_together_is_kept_and_one_persons_games_go(site, date):
    def together(party, ada, **start):
        party.join("Bo")
        ada.does("start", **start)

    def finished(party, ada):
        together(party, ada)
        ada.does("end", seat=-1)

    def deserted(party, ada):
        finished(party, ada)
        party.players[1].does("leave")

    def alone(occasion):
        return lambda party, ada: ada.does("start", occasion=occasion)

    first_together = partial(together, occasion="first")
    kept = {opens(site, work) for work in (together, finished, deserted, first_together)}
    others = {opens(site), opens(site, alone("solo")), opens(site, alone("first"))}
    assert left(site) == kept | others
    for week in range(1, 16):
        date(7 * week)
    assert left(site) == kept
    site._keep_days = 90
    date(7 * 15)
    date(7 * 15 + 2)
    assert left(site) == set()


@pytest.mark.parametrize("keep_days", [None, 30])
def test_a_date_that_was_years_behind_deletes_nothing(site, date, keep_days):
    site._keep_days = keep_days
    before = opens(site)
    date(-7 * YEAR)
    meanwhile = opens(site)
    execute(site, f"UPDATE rooms SET changed = {time.time() - 7 * YEAR * DAY}")  # as PostgreSQL's
    date(0)
    date(1)
    assert left(site) == {before, meanwhile}


@pytest.mark.parametrize("days", [10, 100, YEAR, 70 * YEAR])
def test_a_date_that_leaps_ahead_deletes_no_room_before_its_ninety_days(site, date, days):
    code = opens(site)
    for week in range(1, 13):
        date(7 * week)
    for day in (89, 89 + days, 89 + days, 89):
        date(day)
    assert left(site) == {code}


def test_keep_days_applies_to_every_room(site, date):
    site._keep_days = 3
    opens(site, uploads)
    date(4)
    assert (left(site), rows(site, "SELECT file FROM pictures")) == (set(), [])
