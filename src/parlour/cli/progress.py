"""A bar for long work, shown only on a terminal."""

from rich.console import Console
from rich.progress import BarColumn, Progress


def progress_bar(label: str) -> Progress:
    console = Console(stderr=True)
    return Progress(
        label, BarColumn(), console=console, transient=True, disable=not console.is_terminal
    )
