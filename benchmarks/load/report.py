"""Tables in Markdown, padded so that they can be read in a terminal too."""

from collections import Counter
from collections.abc import Sequence
from math import nan

from testkit.load.measuring import Interval

Row = Sequence[str]

LATENCIES = "p50 / p99"
BYTES = "Bytes per move, all four players"
CORES = "Use of a core: server / workers / generator"
PROBLEMS = "Refusals and errors"


def print_table(caption: str, head: Row, rows: Sequence[Row]) -> None:
    widths = [max(map(len, column)) for column in zip(head, *rows, strict=True)]
    print(f"\n{caption}\n")
    for row in (head, ["-" * width for width in widths], *rows):
        cells = (cell.ljust(width) for cell, width in zip(row, widths, strict=True))
        print(f"| {' | '.join(cells)} |", flush=True)


def print_targets(*targets: tuple[str, str, str, bool]) -> None:
    """Each is a name, what was measured, the target, and whether it was met."""
    rows = [[*cells, verdict(met)] for *cells, met in targets]
    print_table("Parlour against its targets:", ["", "Measured", "Target", ""], rows)


def ratio(one: float, other: float) -> float:
    """In a very short run, a figure may be too small to measure."""
    return one / other if other else nan


def verdict(met: bool) -> str:
    return "met" if met else "missed"


def latencies(interval: Interval) -> str:
    return f"{interval.latency_ms(0.5):,.1f} / {interval.latency_ms(0.99):,.1f} ms"


def cores(interval: Interval) -> str:
    """The server's, its workers' and the generator's shares of one core."""
    used = (interval.cpu.server, interval.cpu.workers, interval.generator_cpu)
    return " / ".join(f"{each / interval.seconds:.0%}" for each in used)


def problems(*intervals: Interval) -> str:
    counts = sum((interval.problems for interval in intervals), Counter())
    return ", ".join(f"{count} {what}" for what, count in counts.most_common()) or "none"
