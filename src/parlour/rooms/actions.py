"""What a device asks of a room over its socket: moves, requests and previews."""

import logging
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from parlour.engine.refusal import Refusal
from parlour.engine.types import Millis, Seat, Viewer
from parlour.rooms import lobby_actions
from parlour.rooms.commit.receipts import brief
from parlour.rooms.lobby import requests
from parlour.rooms.lobby.chosen_pack import chosen_pack
from parlour.rooms.lobby.leaving import person_with
from parlour.rooms.lobby.roles import Right, Role, may, only_watching, require
from parlour.rooms.play.dealing import deal
from parlour.rooms.play.play import Pause, Play, parsed
from parlour.rooms.play.solo_notes import start_of
from parlour.rooms.record import Record
from parlour.rooms.room import Room
from parlour.rooms.services.limits import moved, not_stored, room_spent, still_uploading
from parlour.rooms.services.services import Services
from parlour.rooms.sync.presence import Session
from parlour.store.cluster import Unavailable
from parlour.store.store import Receipt

log = logging.getLogger(__name__)


class IncomingAction(Struct, frozen=True):
    """An action as it came from a device."""

    id: str
    action: dict[str, Any]
    seat: Seat | None = None
    reaction: Millis | None = None
    round_trip: Millis = 0
    barred: Refusal | None = None
    """Its answer, unless it is a repeat and has had one."""
    game: int | None = None


class Actions:
    """One connection's."""

    def __init__(self, room: Room, services: Services, session: Session) -> None:
        self._room, self._services, self._session = room, services, session

    def act(self, incoming: IncomingAction, tell: Callable[[Refusal | None], None]) -> None:
        """`tell` is called straight after the patches, so that both leave in one packet."""

        async def answer(now: Millis) -> None:
            refusal = await self._answer(incoming, now)
            on_old_news = refusal and self._room.writer.outdated
            tell(moved() if on_old_news else refusal)

        self._room.in_turn(answer)

    def preview(self, seat: Seat | None, query: dict[str, Any]) -> Any:
        """It changes nothing, so it need not queue."""
        require(self._session.role, Right.PLAY, self._room.record)
        if (play := self._room.play) is None:
            raise Refusal("no_game.not_started")
        try:
            return play.preview(self._viewer(play), seat, query)
        except Refusal:
            raise
        except Exception as error:
            raise self._fault("answer a preview") from error

    async def _answer(self, incoming: IncomingAction, now: Millis) -> Refusal | None:
        room, session = self._room, self._session
        receipt = None if session.came_as is None else Receipt(session.came_as, incoming.id)
        if receipt and receipt in room.receipts:
            return room.receipts[receipt]
        if incoming.barred:
            return incoming.barred
        if receipt is None or session.person is None:
            return only_watching()
        await room.scheduler.catch_up(room, now)
        refusal = None
        try:
            if room.waits_for_store:
                raise not_stored()
            if incoming.game is not None and not (room.play and room.play.number == incoming.game):
                raise Refusal("too_late.game")
            if incoming.action.get("type") in requests.REQUEST_TAGS:
                await self._request(parsed(incoming.action, requests.Request), receipt, now)
            else:
                await self._move(incoming, receipt, now)
        except Refusal as error:
            refusal = brief(error)
        except Unavailable:
            refusal = not_stored()
        except Exception:
            refusal = self._fault("carry out an action")
        if receipt not in room.receipts:
            room.receipts.unstored(receipt, refusal)
        return refusal

    def _fault(self, task: str) -> Refusal:
        log.exception("Room %s failed to %s", self._room.record.code, task)
        return Refusal("server_fault")

    def _role(self) -> Role:
        return self._room.deputy.raised(self._session.role, self._session.person)

    def _viewer(self, play: Play) -> Viewer:
        hosts = may(self._role(), Right.RUN_TABLE, self._room.record)
        return play.viewer(self._session.person, hosts)

    async def _move(self, incoming: IncomingAction, receipt: Receipt, now: Millis) -> None:
        room, session = self._room, self._session
        require(session.role, Right.PLAY, room.record)
        play, limits = room.play, self._services.limits
        action = parsed(
            incoming.action, (play.match.game if play else room.record.rules).action_type
        )
        if play is None:
            raise Refusal("no_game.not_started")
        viewer = self._viewer(play)
        move = play.move(viewer, incoming.seat, action, now, incoming.reaction, incoming.round_trip)
        entry = play.match.decide(move, self._services.chance)
        if entry.events:
            spent = session.role < Role.OWNER and room.moves[receipt.person] >= limits.moves
            spent |= play.match.length >= limits.entries_in_a_game
            if spent and not play.after(entry).finished:
                raise room_spent()
            await room.commit(play=play.attended([move.seat], now), entry=entry, receipt=receipt)
            room.moves[receipt.person] += 1

    async def _request(self, request: requests.Request, receipt: Receipt, now: Millis) -> None:
        room, session = self._room, self._session
        before, services = room.record, self._services
        lobby_actions.check(request, before, receipt.person, self._role(), room.under_way)
        if isinstance(request, requests.InPlay):
            await self._request_in_play(request, receipt, now)
            return
        if isinstance(request, requests.ExpectPictures):
            session.sends_pictures = request.coming
            room.presence.recount()
            room.changed()
            return
        if isinstance(request, requests.Start | requests.ChooseGame) and room.is_uploading:
            raise still_uploading()
        if room.code in services.far_rooms.codes:
            if request == requests.SetPrivate(False):
                raise Refusal("stays_private.far")
            if isinstance(request, requests.MakeOwner):  # who might be unable to renew or stop it
                raise Refusal("not_now.far")
        holds_pictures = isinstance(request, requests.SetPrivate) and (
            room.is_uploading or await services.store.packs.any_in(before.code)
        )
        context = lobby_actions.Context(
            person_with(before, receipt.person),
            session.token_hash or "",
            room.presence.people,
            holds_pictures,
        )
        record = lobby_actions.arrange(before, request, context)
        if isinstance(request, requests.Start):
            services.quota.check_game(session.spender)
            await self._start(record, request, receipt)
        elif record != before:
            handed_on = isinstance(request, requests.MakeOwner)
            await room.commit(record=record, receipt=receipt, leaves_shelf=handed_on)
            if any(each.why == "removed" for each in set(record.ended) - set(before.ended)):
                log.info("Room %s had someone removed", room.code)
            if handed_on or chosen_pack(record) != chosen_pack(before):
                await room.check_pack()

    async def _request_in_play(
        self, request: requests.InPlay, receipt: Receipt, now: Millis
    ) -> None:
        room = self._room
        if (play := room.play) is None or play.finished:
            raise Refusal("no_game")
        role, record = self._role(), room.record
        if isinstance(request, requests.Pause | requests.Resume) and play.led_by_host:
            require(role, Right.RUN_TABLE, record)
        match request:
            case requests.Pause():
                play = play.paused(now, Pause.ASKED)
            case requests.Resume():
                play = play.resumed(now)
            case requests.CallStandIn(chair):
                owners = any(each.id == chair for each in record.chairs_of(record.owner))
                insists = may(role, Right.CHANGE_OWNERS_SEAT if owners else Right.RUN_TABLE, record)
                play = play.calling_stand_in(chair, room.presence.players, insists, now)
            case requests.StillHere():
                play = play.attended(play.viewer(receipt.person), now)
        await room.commit(play=play, receipt=receipt)

    async def _start(self, record: Record, start: requests.Start, receipt: Receipt) -> None:
        room = self._room
        room.dealing = True
        room.changed()
        await room.check_pack()
        try:
            today = self._services.today()
            game, play, entry = await deal(self._services, record, start, today)
            solo = start_of(play, record, today, self._session.token_hash)
            play = play.resumed(self._services.clock.now())
            await room.commit(
                record=record, game=game, play=play, entry=entry, receipt=receipt, solo=solo
            )
            self._services.quota.charge_game(self._session.spender, game, room.moves.total())
            self._services.files.trim_soon()
            room.moves.clear()
        finally:
            room.dealing = False
            room.changed()
