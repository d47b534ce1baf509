"""A class, a handicap, and the little ones' game."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from parlour.games.pictureka.model import state as s
from testkit.browser.pictureka_table import PicturekaTable, stack_decks
from testkit.party import Party
from tests.browser.lobby_steps import chooses, chooses_team_game

SOME_SIZES = ("phone", "laptop")
# Headless Chromium has no voices.
RECORD_SPEECH = """window.spoken = [];
speechSynthesis.speak = (speech) => {
    if (speech.text) spoken.push(speech.text);
    speech.onend?.();
}"""


@pytest.fixture
def pupils(site):
    """Those who need no browser."""
    with closing(Party(site)) as party:
        yield party


def switches(screen, name):
    screen.press(screen.page.get_by_role("switch", name=name))


def test_a_class_of_thirty_in_six_teams_plays_word_cards_at_the_teachers_pace(site, device, pupils):
    stack_decks(site, "light")
    teacher = device("laptop")
    pupils.code = code = teacher.hosts("Pictureka!", "Ms Lee")
    chooses_team_game(teacher)
    teacher.sees("0 of 40 seats")
    switches(teacher, "Typed names")
    for _ in range(2):
        teacher.press("Teams: more")
    teacher.page.get_by_label("Blue cards give").select_option(label="The word")
    table = PicturekaTable(site, code, [teacher])
    table.until(lambda: site.room(code).record.options.get("blue_cards") == "word")

    key = site.room(code).record.key
    pupil = device().visit(f"r/{code}#{key}")
    expect(pupil.button("Take a seat")).to_be_visible()
    expect(pupil.page.get_by_label("Your name")).to_have_count(0)
    pupil.press("Take a seat")
    pupil.sees("#1")
    pupil.sees("You are in Team Sun.")
    for _ in range(29):
        pupils.knock("Stinky", key=key)
    teacher.sees("#30")
    teacher.audit("class-lobby", SOME_SIZES)
    teacher.press("Start the game")
    table.screens.append(pupil)
    table.shows("rolling")
    assert [len(side) for side in table.state.sides] == [5] * 6

    table.rolls(teacher, "blue")
    table.wait_out("drawing")
    table.wait_out("countdown")
    table.shows("racing")
    for screen in table.screens:
        expect(screen.page.locator(".Mission_mission-card .Card_card-paper")).to_have_text(
            table.state.card.text
        )
        expect(screen.page.locator(".Mission_mission-card img")).to_have_count(0)
    teacher.audit("class-word", ("laptop", "tv"))
    pupil.audit("pupil-word", ("phone", "sideways"))
    teacher.press(
        teacher.page.locator(".SidePicker_side-picker").get_by_role("button", name="Team Leaf")
    )
    table.taps(teacher, table.matches()[0])
    table.until(lambda: table.state.phase.claims)
    site.advance(120_000)
    pupil.sees("Team Leaf found it")
    expect(pupil.page.locator(".Mission_mission-card img")).to_have_count(1)
    teacher.audit("class-verdict", ("laptop",))

    teacher.press("Next card")
    table.rolls(teacher, "green", 2)
    table.wait_out("drawing")
    table.wait_out("briefing")
    pupil.sees("Everyone searches")
    first, second, *_ = table.matches()
    table.finds(pupil, [first])
    expect(teacher.page.locator(".Mission_scramble .display")).to_have_text(["1", *"00000"])
    expect(teacher.page.locator(".Marks_ring[data-kind=found]")).to_have_count(0)
    teacher.audit("class-everyone", ("laptop",))
    pupil.audit("pupil-everyone", ("phone",))
    table.taps(pupil, second)
    teacher.sees("Team Sun found 2")

    expect(teacher.page.locator(".Scores_scores")).not_to_contain_text("Away")
    pupil.press("Menu")
    expect(pupil.button("Players")).to_be_visible()
    expect(pupil.button("Pause the game")).to_have_count(0)
    pupil.audit("pupil-menu", ("phone", "sideways"))
    pupil.press("Close")
    for button in ("Menu", "Pause the game"):
        teacher.press(button)
    pupil.sees("Paused")
    expect(pupil.button("Carry on")).to_have_count(0)
    for button in ("Carry on", "Menu", "End the game", "End the game"):
        teacher.press(button)
    expect(teacher.page.get_by_role("listitem").filter(has_text="Spotted")).to_contain_text(
        "Team Sun"
    )
    teacher.audit("class-result", ("laptop",))


def test_a_child_with_a_head_start_and_early_hints_beats_a_parent(site, device):
    stack_decks(site, "little")
    dad, child = device(), device("tablet")
    child.page.add_init_script(RECORD_SPEECH)
    code = dad.hosts("Pictureka!", "Dad")
    child.joins(code, "Pip")
    chooses(dad, "Little ones")
    dad.press(dad.page.get_by_role("button", name="Pip"))
    dad.page.get_by_label("Head start").select_option(label="20 seconds")
    table = PicturekaTable(site, code, [dad, child])
    table.until(lambda: site.room(code).record.chairs[1].handicap.head_start)
    switches(dad, "Early hints")
    dad.audit("handicap", SOME_SIZES)
    dad.press("Close")
    dad.says_who_is_youngest("Pip")
    expect(dad.page.get_by_label("Has a helping hand")).to_be_visible()
    dad.audit("little-lobby", SOME_SIZES)
    dad.press("Start the game")

    child.press("Take a card")
    table.wait_out("drawing")
    table.wait_out("countdown")
    dad.sees("Someone has a head start")
    expect(dad.page.locator(".Card_card.Card_face")).to_have_count(0)
    expect(child.page.locator(".Card_card.Card_face img")).to_be_visible()
    child.until("spoken.length > 1")
    assert child.page.evaluate("spoken") == ["Pip! Take a card.", table.state.card.text]
    site.advance(16_000)
    expect(child.page.locator(".Marks_ruled-out")).to_have_count(8)
    child.audit("little-race", ("tablet", "phone"))
    table.finds(child, table.matches())
    site.advance(1000)
    dad.sees("Pip found it")


def test_little_ones_play_together_with_examples_and_spoken_words(site, device):
    stack_decks(site, "little")
    tablet = device("tablet")
    tablet.page.add_init_script(RECORD_SPEECH)
    table = PicturekaTable(site, tablet.hosts("Pictureka!", "Mum"), [tablet])
    tablet.press("Add a player")
    tablet.page.get_by_label("Their name").fill("Pip")
    tablet.press("Add")
    chooses(tablet, "Little ones")
    switches(tablet, "All together")
    switches(tablet, "Blue only")
    tablet.press(tablet.page.get_by_role("button", name="More options"))
    tablet.page.get_by_label("Blue cards give").select_option(label="The spoken word")
    tablet.audit("little-options", ("phone",))
    tablet.press("Close")
    tablet.press("Start the game")

    table.rolls(tablet, "green", 2)
    table.wait_out("drawing")
    tablet.until("spoken.length > 1")
    said = [line.lower() for line in tablet.page.evaluate("spoken")]
    assert said == ["roll the die.", f"find 2: {table.state.card.text}".lower()]
    table.wait_out("briefing")
    expect(tablet.page.locator(".Mission_mission-card .Card_card-examples img")).to_have_count(4)
    tablet.audit("little-examples", ("tablet", "phone", "laptop"))
    table.wait_out("searching")
    tablet.sees("The sand takes this one")

    def next_race():
        table.wait_for_bots(lambda state: isinstance(state.phase, s.Rolling))
        table.rolls(tablet, "blue")
        table.wait_for_bots(lambda state: isinstance(state.phase, s.Racing))
        table.shows("racing")

    next_race()
    table.taps(tablet, table.matches()[0])
    table.until(lambda: not isinstance(table.state.phase, s.Racing) or table.state.phase.claims)
    table.wait_for_bots(lambda state: not isinstance(state.phase, s.Racing))
    tablet.sees("Everyone found it")
    tablet.audit("little-found", ("tablet", "phone", "laptop"))

    for _ in range(2):
        next_race()
        word = table.state.card.text
        expect(tablet.page.get_by_text(word, exact=True)).to_have_count(0)
        tablet.press("Hear it")
        assert tablet.page.evaluate("spoken.slice(-2)") == [word, word]
    tablet.page.evaluate("speechSynthesis.speak = (speech) => speech.onerror({}), 0")
    tablet.press("Hear it")
    expect(tablet.page.locator(".Card_card-word")).to_have_text(word)
    site.advance(70_000)
    tablet.sees("The sand wins")
