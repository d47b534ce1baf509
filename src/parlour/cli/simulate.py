"""`parlour simulate`"""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Annotated, Any

import typer
from msgspec import Struct, ValidationError, convert, inspect, json, structs
from rich.console import Console
from rich.progress import track
from rich.table import Table

from parlour.cli.failure import WrongUsage
from parlour.engine import simulation
from parlour.engine.game import AnyGame
from parlour.engine.match import Match
from parlour.engine.refusal import Refusal
from parlour.engine.table import Finished, Level
from parlour.games.registry import GAMES, game_called

USUAL_PLAYERS = 4
SPELLINGS = {"yes": "true", "on": "true", "no": "false", "off": "false", "none": "null"}


class Summary(Struct):
    game: str
    seed: int
    bots: Sequence[Level]
    games: int
    finished: int
    wins: list[int]
    mean_score: list[float]
    mean_minutes: float


def simulate(
    game: Annotated[str, typer.Argument(help=" or ".join(GAMES))],
    players: Annotated[
        int | None,
        typer.Option(min=1, max=100, help=f"By default, one for each level, or {USUAL_PLAYERS}."),
    ] = None,
    games: Annotated[int, typer.Option(min=1)] = 100,
    seed: int = 0,
    bots: Annotated[
        str, typer.Option(help=f"{', '.join(Level)}: one for all, or seat by seat with commas.")
    ] = "normal",
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="One of the lobby's options.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play bots against each other, with no server and no waiting."""
    terminal = Console(stderr=True)
    try:
        rules, levels = game_called(game), _levels(bots, players)
        matches = simulation.simulate(rules, _options(rules, option or []), levels, games, seed)
        shown = track(
            matches,
            "Playing",
            games,
            console=terminal,
            transient=True,
            disable=not terminal.is_terminal,
        )
        summary = _summary(game, seed, levels, shown)
    except Refusal as refusal:
        raise WrongUsage(refusal.reason) from refusal
    if as_json:
        print(json.encode(summary).decode())
    else:
        _print_table(summary)


def _levels(bots: str, players: int | None) -> list[Level]:
    try:
        levels = [Level(name.strip().lower()) for name in bots.split(",")]
    except ValueError as error:
        raise WrongUsage(f"--bots takes {', '.join(Level)}, not {bots!r}.") from error
    if len(levels) == 1:
        return levels * (players or USUAL_PLAYERS)
    if players not in (None, len(levels)):
        raise WrongUsage(f"--bots names {len(levels)} seats, but --players is {players}.")
    return levels


def _options(game: AnyGame, pairs: Sequence[str]) -> Any:
    kinds = {field.name: field.type for field in structs.fields(game.options_type)}
    chosen = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals or name not in kinds:
            raise WrongUsage(
                f"--option takes NAME=VALUE, with one of {', '.join(kinds)}, not {pair!r}."
            )
        try:
            word = value.strip().lower()
            chosen[name] = convert(SPELLINGS.get(word, word), kinds[name], strict=False)
        except ValidationError as error:
            cause = _choices(kinds[name]) or error
            raise WrongUsage(f"Option {name} cannot be {value!r}: {cause}.") from error
    return game.options_type(**chosen)


def _choices(kind: Any) -> str | None:
    match inspect.type_info(kind):
        case inspect.EnumType(cls=values) | inspect.LiteralType(values=values):
            return f"choose one of {', '.join(map(str, values))}"
    return None


def _summary(game: str, seed: int, levels: Sequence[Level], matches: Iterable[Match]) -> Summary:
    ends = [(match.status, match.at) for match in matches]
    results = [status for status, _ in ends if isinstance(status, Finished)]
    seats = range(len(levels))
    return Summary(
        game=game,
        seed=seed,
        bots=levels,
        games=len(ends),
        finished=len(results),
        wins=[sum(seat in result.winners for result in results) for seat in seats],
        mean_score=[round(fmean([r.scores[seat] for r in results] or [0]), 3) for seat in seats],
        mean_minutes=round(fmean(at for _, at in ends) / 60_000, 1),
    )


def _print_table(summary: Summary) -> None:
    table = Table("Seat", "Bot", box=None)
    for heading in ("Wins", "Mean score"):
        table.add_column(heading, justify="right")
    for seat, level in enumerate(summary.bots):
        table.add_row(
            str(seat + 1), level, str(summary.wins[seat]), f"{summary.mean_score[seat]:.2f}"
        )
    Console().print(table)
    print(
        f"{summary.finished} of {summary.games} games finished, "
        f"in {summary.mean_minutes} minutes of table time each on average."
    )
