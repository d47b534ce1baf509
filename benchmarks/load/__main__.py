"""The command line."""

import argparse
from contextlib import suppress
from pathlib import Path

import benchmarks.load
from benchmarks.load import machine
from benchmarks.load.parts import boards, growth, ratios, real_games
from benchmarks.load.servers import PEERS
from benchmarks.load.settings import Settings
from testkit.process.server import ROOT

try:
    from uvloop import run
except ImportError:
    from asyncio import run

PARTS = {
    "ratios": ratios.run,
    "evening": real_games.run_paced,
    "saturated": real_games.run_saturated,
    "growth": growth.run,
    "boards": boards.run,
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m benchmarks.load",
        description=benchmarks.load.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add, servers = parser.add_argument, list(ratios.CONTENDERS)
    add("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; by default all")
    add("--servers", nargs="+", choices=servers, default=servers, help="for the ratios")
    add("--rooms", type=int, help="in place of each part's own number")
    add("--seconds", type=float, help="in place of each timed interval's own length")
    add("--watch", metavar="COMMAND", help="to run beside each of Parlour's timed intervals")
    add("--data", type=Path, default=ROOT / ".bench", help="a folder on the disk to be measured")
    return parser


def _allow_many_sockets() -> None:
    """The servers inherit this."""
    with suppress(ImportError, ValueError):
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (min(most, 65_536) if most > 0 else 10_240, most)
        )


def main() -> None:
    parser = _parser()
    chosen = vars(parser.parse_args())
    parts, settings = chosen.pop("parts") or list(PARTS), Settings(**chosen)
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    with_peers = "ratios" in parts and set(settings.servers) != {"parlour"}
    if with_peers and not (PEERS / "node_modules").is_dir():
        parser.error("the peers are not installed: use `make bench`, or --servers parlour")
    _allow_many_sockets()
    with settings.folder() as folder:
        print(machine.describe(folder, with_peers), flush=True)
    for part in parts:
        run(PARTS[part](settings))


if __name__ == "__main__":
    main()
