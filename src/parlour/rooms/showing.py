"""Brings every visitor's screen up to date."""

from parlour.rooms.patches import Comparison
from parlour.rooms.play import Play
from parlour.rooms.presence import Presence
from parlour.rooms.record import Record
from parlour.rooms.view import Outlook, outlook, room_views


class Showing:
    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._version = 0
        self._setting: object = None  # all that the outlooks were made from
        self._outlooks: dict[int | None, Outlook] = {}

    def show(self, record: Record, play: Play | None, dealing: bool) -> None:
        presence = self._presence
        visitors = presence.visitors
        self._version += 1
        if self._setting != (setting := (record, play and play.header, visitors, dealing)):
            people = {visitor.person for visitor in visitors}
            self._outlooks = {
                each: outlook(record, play, presence, dealing, each) for each in people
            }
            self._setting = setting
        made = room_views(self._outlooks.values(), play, presence.people)
        views = dict(zip(self._outlooks, made, strict=True))
        comparison = Comparison()
        for visitor in visitors:
            old, visitor.shown = visitor.shown, views[visitor.person]
            if old is None:
                visitor.screen.show(self._version, visitor.shown)
            elif changes := comparison.between(old, visitor.shown):
                visitor.screen.patch(self._version, changes)
