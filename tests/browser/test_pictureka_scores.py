"""Every side's score is in sight without scrolling, however the table is split."""

from contextlib import closing

import pytest

from testkit.browser.pictureka_table import PicturekaTable
from testkit.browser.screen import SCREENSHOTS, SIZES
from testkit.party import Party

OVERFLOW = """() => [...document.querySelectorAll(".Scores_scores, .Scores_score-strip")].map(
    (list) => Math.max(list.scrollWidth - list.clientWidth, list.scrollHeight - list.clientHeight)
)"""


@pytest.mark.parametrize(
    ("people", "teams"),
    [(4, None), (12, None), (12, 2), (9, 3), (39, 3), (8, 4), (16, 8)],
)
def test_all_scores_fit_every_screen(site, device, people, teams):
    with closing(Party(site)) as party:
        host = party.join("Ada")
        if teams:
            host.does("set_options", options={"teams": teams})
        bo = device().joins(party.code, "Bo")
        for number in range(people - 2):
            party.knock(f"Pupil {number}")
        host.does("start", bots=0)
        PicturekaTable(site, party.code, [bo]).shows("rolling")
        overflows = {}
        for size in SIZES:
            bo.resize(size)
            (overflows[size],) = bo.page.evaluate(OVERFLOW)
            if SCREENSHOTS:
                bo.page.screenshot(path=f"{SCREENSHOTS}/scores-{people}-{teams}-{size}.png")
        assert overflows == dict.fromkeys(SIZES, 0)
