"""What stands in for the printer."""

import threading

import pytest

from parlour.games.pictureka.printing import book
from testkit.site import PATIENCE


class Printer:
    """Stands in for the slow part, and takes as long as the test likes."""

    def __init__(self):
        self.orders, self.begun, self.finish = [], threading.Event(), threading.Event()
        self.finish.set()
        self.refusal = None

    def __call__(self, order):
        self.orders.append(order)
        self.begun.set()
        assert self.finish.wait(PATIENCE)
        if self.refusal:
            raise self.refusal
        return book.Book(b"%PDF", [])


@pytest.fixture
def printer(monkeypatch):
    monkeypatch.setattr(book, "make_book", printer := Printer())
    yield printer
    printer.finish.set()
