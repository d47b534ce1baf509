import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { toast } from "../../ui/components/Toasts";
import { spokenFor, wakeSpeaker } from "../../ui/sound";
import { sayOfFar } from "../far/words";
import { boxOf, useScreens } from "../games";
import { AwaitingHost } from "../join/AwaitingHost";
import { Lobby } from "../lobby/Lobby";
import { dropFragment, isFar, keyInAddress, type Role, takeOccasion } from "../net/address";
import { forgetRoom } from "../net/api";
import { Connection } from "../net/connection";
import { rememberRole } from "../net/last_role";
import { isLocal, useNetwork } from "../net/network";
import { reasonFor } from "../net/refusals";
import { Shut, Waiting } from "../parts/Notice";
import type { RoomInfo } from "../types";
import { say } from "../words";
import { keepAwake } from "./awake";
import { Interruptions } from "./Interruptions";
import { closeSheets, MenuSheets } from "./Menu";
import { useNews } from "./news";
import styles from "./Room.module.css";
import { VisitContext } from "./visit";

interface Props {
  code: string;
  info: RoomInfo | null;
  role: Role;
  token: string | null;
  onUnseated: () => void;
  onNewInvitation: () => void;
}

export function Room({ code, info, role, token, onUnseated, onNewInvitation }: Props) {
  const [connection] = useState(
    () =>
      new Connection(code, {
        type: "hello",
        token,
        cookie: true,
        big_screen: role === "screen",
        watching: role !== "player",
      }),
  );
  useEffect(() => () => connection.close(), [connection]);
  useEffect(() => {
    // Nobody touches a television, and the tap that led here may be enough for its browser.
    if (role === "screen") wakeSpeaker();
  }, [role]);
  const [room, goodbye] = [connection.room.value, connection.goodbye.value];
  const excuse = connection.excuse.value ? reasonFor(connection.excuse.value) : undefined;
  const game = room?.play?.game ?? room?.game ?? info?.game;
  const screens = useScreens(game);
  // Its video is slow to start, so the game's own code goes first.
  const loaded = screens !== undefined;
  useEffect(() => (loaded ? keepAwake() : undefined), [loaded]);

  const [occasion, setOccasion] = useState(takeOccasion);
  const arrived = room !== null;
  useEffect(() => {
    if (!arrived || !occasion) return;
    connection.act({ action: { type: "start", ...occasion } }).then((refusal) => {
      if (refusal) toast(reasonFor(refusal));
      setOccasion(undefined);
    });
  }, [arrived, occasion, connection]);

  // A teacher comes back to lead, whatever another window has shown.
  const ofFriends = arrived && !room.is_class;
  useLayoutEffect(() => {
    if (!ofFriends) return;
    const note = () => rememberRole(room.code, role);
    note();
    if (role !== "screen") return;
    // Back may bring the big screen out of the browser's cache.
    addEventListener("pageshow", note);
    return () => removeEventListener("pageshow", note);
  }, [ofFriends, role]);

  const play = room?.play;
  useLayoutEffect(closeSheets, [play?.number]);
  useLayoutEffect(() => {
    if (play && !play.finished) boxOf(play.game).fetchAhead(play);
  }, [play?.material, (play?.view as { erased?: number } | undefined)?.erased]);

  // A host with no seat is at the front of a class.
  const led = room?.host === false && !room.seats.some((seat) => seat.host);
  const elsewhere = room?.big_screen === true || led;
  const unseated = goodbye?.error === "bad_token" || room?.person === null;
  useEffect(() => {
    if (unseated) onUnseated();
  }, [unseated]);
  useNews(room);

  const [member, invitation] = [room?.member, room?.member ? room.invitation : undefined];
  const stale =
    info !== null && member && (info.role === "waiting" || info.invitation !== invitation);
  useEffect(() => {
    if (stale) onNewInvitation();
  }, [stale, invitation]);
  // On the server's own computer, invitations hold an address that changes with its network.
  const following = isLocal(location.href) && !!info?.link && connection.online.value && !goodbye;
  const network = useNetwork(code, following);
  useEffect(() => {
    if (network && !info?.link.startsWith(network.site)) onNewInvitation();
  }, [network]);
  useEffect(() => {
    if (member && keyInAddress()) dropFragment();
  }, [member]);
  useEffect(() => {
    if (room?.private && !navigator.cookieEnabled) toast(say("needs_cookies"));
  }, [room?.private]);
  const deleted = arrived && goodbye?.error === "no_such_room";
  useEffect(() => {
    if (deleted) forgetRoom(code);
  }, [deleted, code]);
  useEffect(() => {
    spokenFor.value = role !== "screen" && elsewhere;
    if (game) document.title = [room?.name, boxOf(game).name, code].filter(Boolean).join(" · ");
  }, [role, elsewhere, game, code, room?.name]);

  if (info && goodbye && !unseated) {
    return deleted ? (
      <Shut reason={say("room_deleted")}>{false}</Shut>
    ) : (
      <Shut reason={reasonFor(goodbye)} />
    );
  }
  if (!info || !room || !screens || unseated) return <Waiting reason={excuse} />;
  if (occasion && !room.play) return <Waiting reason={say("dealing")} />;
  return (
    <VisitContext.Provider value={{ room, role, info, screens, connection }}>
      {room.waiting ? (
        <AwaitingHost />
      ) : room.play ? (
        <screens.Play key={room.play.number} />
      ) : (
        <Lobby />
      )}
      {!room.waiting && <MenuSheets />}
      {!room.waiting && <Interruptions />}
      {!connection.online.value && (
        <p class={styles.offline} role="status">
          {excuse ?? (isFar() ? sayOfFar("reconnecting") : say("reconnecting"))}
        </p>
      )}
    </VisitContext.Provider>
  );
}
