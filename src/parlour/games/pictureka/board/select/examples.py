"""A few pictures that show what a green or red card asks for, to those who cannot read it."""

from random import Random

from parlour.games.pictureka.board.catalogue.catalogue import Catalogue, Category, familiar_pictures
from parlour.games.pictureka.board.select.choose import Choice
from parlour.games.pictureka.board.select.targets import are_alike

EXAMPLES = 3


def choose_examples(choice: Choice, catalogue: Catalogue, random: Random) -> dict[str, list[str]]:
    """For each mission's category, by its id."""
    on_board = choice.pictures
    return {
        mission.category.id: _examples(mission.category, catalogue, on_board, random)
        for mission in choice.missions
    }


def _examples(
    category: Category, catalogue: Catalogue, on_board: set[str], random: Random
) -> list[str]:
    """A child has to know an example, and to see a kind of thing in the three, not one thing.

    One that is on the board gives a match away, and invites a search for just that picture.
    """
    shown = [catalogue.pictures[category.emblem]]
    left = [catalogue.pictures[each] for each in category.yes if each != category.emblem]
    random.shuffle(left)
    left.sort(key=lambda each: (each.id not in familiar_pictures(), each.id in on_board))
    left.sort(key=lambda each: bool(each.parts))
    while left and len(shown) <= EXAMPLES:
        fresh = (
            each for each in left if not (each.parts or any(are_alike(each, one) for one in shown))
        )
        shown.append(next(fresh, left[0]))
        left.remove(shown[-1])
    return [picture.id for picture in shown[1:]]
