"""The `parlour` command. It imports next to nothing until it is ready for Ctrl-C."""

import os
import signal
import sys

INTERRUPTED = 130


def main() -> None:
    # Libraries that are being imported turn a KeyboardInterrupt into other errors, or lose it.
    before = signal.getsignal(signal.SIGINT)
    if before is signal.default_int_handler:
        signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    from parlour.cli.app import run

    try:
        signal.signal(signal.SIGINT, before)
        status = run(sys.argv[1:])
    except KeyboardInterrupt:
        status = INTERRUPTED
    sys.exit(status)
