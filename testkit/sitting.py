"""A Party at Picture Perfect, whose people do the least that takes the game on."""

import asyncio

from testkit.party import MOST_STEPS

SHOT = {
    "mat": {"poses": [{"figure": "ruby", "space": "A1"}], "stacks": []},
    "camera": {"x": 0, "y": 2.6},
}


def game_in(view):
    return view["play"]["view"]


class Sitting:
    """`people` join unless the party has its players already."""

    def __init__(self, party, people=("Ada", "Bo"), bots=(), **options):
        self.party = party
        host, *_ = party.players or [party.join(name) for name in people]
        host.does("choose_game", game="picture-perfect")
        for level in bots:
            host.does("add_bot", level=level)
        host.does("set_options", options=options)
        host.does("start")

    @property
    def players(self):
        return self.party.players

    @property
    def game(self):
        return game_in(self.players[0].look())

    def until(self, phase):
        for _ in range(MOST_STEPS):
            if self.game["phase"]["type"] == phase:
                return self.players
            self.step()
        raise AssertionError(f"The game never came to {phase}.")

    def step(self):
        """Someone who is waited for acts, or else time runs on."""
        for seat, player in enumerate(self.players):
            if seat in (game := game_in(player.look()))["awaited"]:
                return _least_move(player, game)
        site = self.party.site
        site.run(_thought_out(site.room(self.party.code)))
        return site.advance(max((self.party.play.next_due or 0) - site.clock.now(), 0))


async def _thought_out(room):
    """A conclusion is shown to nobody, so there is no message to wait for."""
    while room.play.match.thoughts:  # noqa: ASYNC110
        await asyncio.sleep(0.002)


def _least_move(player, game):
    desk, phase = game["desk"], game["phase"]
    if "stash" in desk["offers"]:
        player.does("stash", envelope=desk["readable"][0])
    elif "choose" in desk["offers"]:
        player.does("choose", picks=list(range(phase["ask"]["count"])))
    elif "divide" in desk["offers"]:
        items = [item for choice in phase["ask"]["choices"] for item in choice["items"]]
        player.does("divide", stacks=[items[::2], items[1::2]])
    elif "snap" in desk["offers"]:
        player.does("snap", **SHOT)
    else:
        player.does("pass" if "pass" in desk["offers"] else "ready")
