"""A class shares one address, and one pupil cannot use up what the others need of it."""

from contextlib import ExitStack, closing
from dataclasses import replace

from parlour.rooms.services.limits import DAY, SHARES, Rate
from testkit.access import uploads
from testkit.hosting import forwarded, outcome
from testkit.limits import LIFTED
from testkit.party import Party, http_client
from tests.server.pack_host import Host

ROOM = {"game": "pictureka", "name": "Ada"}


def starts_and_ends(owner):
    """How many games it got through."""
    for count in range(200):
        if (answer := owner.tries("start")) != "done":
            assert answer == "too_busy"
            return count
        owner.does("end", seat=-1)
    raise AssertionError("It was never refused.")


def test_starting_games_in_a_loop_is_bounded_and_leaves_the_teacher_her_share(hosted):
    party = hosted(limits=replace(LIFTED, stored_bytes=Rate(5_000_000, DAY)))
    teacher, _ = party.join("Ada"), party.join("Bo")
    games = []
    for _ in range(12):
        with closing(Party(party.site)) as own:
            pest, _ = own.join("Pest"), own.join("Pest")
            games.append(starts_and_ends(pest))
    assert games[0] > 10
    assert games[-3:] == [0, 0, 0]
    assert starts_and_ends(teacher) > 0


def test_a_pupil_who_opens_every_room_leaves_the_teacher_some(hosted):
    site = hosted(limits=replace(LIFTED, rooms=Rate(30, DAY))).site
    with (
        http_client(site.url, cookies=True) as teacher,
        http_client(site.url, cookies=True) as pest,
    ):

        def opens(browser, times):
            return [outcome(browser.post("/api/rooms", json=ROOM)) for _ in range(times)].count(201)

        assert (opens(teacher, 1), opens(pest, 40), opens(teacher, 9)) == (1, 29, 3)


def test_a_flood_of_knocks_does_not_shut_the_door_on_the_invited(hosted):
    party = hosted(limits=replace(LIFTED, entries=Rate(3, 60)))
    ada = party.join("Ada")
    ada.does("set_private", private=True)
    assert [outcome(party.knock("Pest")) for _ in range(4)][-1] == "too_busy"
    assert party.join("Bo", key=party.key(ada)).view["member"]


def test_a_guest_who_guesses_at_photos_uses_up_only_their_own(hosted):
    party = hosted(limits=replace(LIFTED, drawings=Rate(1, 60)))
    ada, bo = party.start()
    ada.does("end", seat=-1)
    ada.does("to_lobby")
    guesses = [outcome(party.ask("GET", "/games/1/guess.jpg", by)) for by in (bo, bo, ada)]
    assert guesses == ["not_found", "too_busy", "not_found"]


def test_an_invitation_works_from_an_address_that_has_used_up_its_guesses(hosted):
    party = hosted(limits=replace(LIFTED, wrong_codes=Rate(1, 60)))
    ada, school = party.join("Ada"), forwarded("192.0.2.9")
    ada.does("set_private", private=True)
    party.http.get("/api/rooms/AAAA", headers=school)
    keys = ("a guess", party.key(ada))
    replies = [party.ask("GET", headers={**school, "x-parlour-key": key}) for key in keys]
    assert list(map(outcome, replies)) == ["too_busy", 200]


def test_uploads_that_never_end_leave_the_teacher_one(hosted):
    party = hosted(limits=replace(LIFTED, uploads_at_once=1))
    teacher = party.join("Ada")
    with ExitStack() as stack:
        pests = [Host(stack.enter_context(closing(Party(party.site)))) for _ in range(SHARES)]
        for pest in pests[:-1]:
            stack.enter_context(pest.begins("slow.zip", 1000))
        assert outcome(pests[-1].asks("POST", "pictures?file=a.jpg", content=b"a")) == "too_busy"
        uploads(party, teacher)
