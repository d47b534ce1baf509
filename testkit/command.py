"""Runs the `parlour` command in this process."""

import sys
from typing import NamedTuple

import pytest

from parlour.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def complaint(self):
        """The one sentence on standard error, which is all that a failure may print."""
        assert self.out == ""
        (sentence,) = self.err.splitlines()
        return sentence


def run(capsys, *arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "argv", ["parlour", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
    return Outcome(ended.value.code or 0, *capsys.readouterr())
