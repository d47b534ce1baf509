"""Teams: the seats are dealt round two to eight sides."""

from parlour.engine.refusal import Refusal
from parlour.games.pictureka.model.options import Options
from parlour.games.pictureka.variants.variant import Variant


class Teams(Variant):
    has_team_mates = True

    def sides(self, options: Options, players: int) -> int:
        return max(options.teams, 2)

    def check(self, options: Options, players: int) -> None:
        super().check(options, players)
        sides = self.sides(options, players)
        if sides > players:
            raise Refusal("too_few_for_teams.sides", teams=sides)
        # In a class, one device may stand for a whole team.
        if sides == players == 2 and not options.host_leads:
            raise Refusal("too_few_for_teams.two")
