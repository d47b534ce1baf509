"""Brings every visitor's screen up to date."""

from parlour.rooms.lobby.roles import Role
from parlour.rooms.play.play import Play
from parlour.rooms.record import Record
from parlour.rooms.sync.patches import Comparison
from parlour.rooms.sync.presence import Presence
from parlour.rooms.sync.views import Activity, ViewBase, ViewBases, room_views


class Broadcast:
    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._setting: object = None  # all that the bases were made from
        self._bases: dict[tuple[int | None, Role], ViewBase] = {}

    def show(self, record: Record, play: Play | None, activity: Activity) -> None:
        presence = self._presence
        sessions = presence.sessions
        if self._setting != (setting := (record, play and play.header, sessions, activity)):
            bases = ViewBases(record, play, presence, activity)
            viewers = {(session.person, session.role) for session in sessions}
            self._bases = {each: bases.of(*each) for each in viewers}
            self._setting = setting
        made = room_views(self._bases.values(), play, presence.players)
        views = dict(zip(self._bases, made, strict=True))
        comparison = Comparison()
        for session in sessions:
            old, session.shown = session.shown, views[session.person, session.role]
            if old is None:
                session.version += 1
                session.screen.show(session.version, session.shown)
            elif changes := comparison.between(old, session.shown):
                session.version += 1
                session.screen.patch(session.version, changes)
