import "./Room.css";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { boxOf, useScreens } from "../games/registry";
import { spokenFor, wakeSpeaker } from "../ui/sound";
import { toast } from "../ui/Toasts";
import { type Role, takeOccasion } from "./address";
import { keepAwake } from "./awake";
import { noteAttempt } from "./bests";
import { Connection } from "./connection";
import { Interruptions } from "./Interruptions";
import { Lobby } from "./Lobby";
import { Notice, Waiting } from "./Notice";
import { reasonFor } from "./refusals";
import type { Doorplate } from "./types";
import { VisitContext } from "./visit";
import { say } from "./words";

interface Props {
  code: string;
  plate: Doorplate | null;
  role: Role;
  token: string | null;
  onUnseated: () => void;
}

export function Room({ code, plate, role, token, onUnseated }: Props) {
  const [connection] = useState(
    () => new Connection(code, { type: "hello", token, big_screen: role === "screen" }),
  );
  useEffect(() => () => connection.close(), [connection]);
  useEffect(() => {
    // Nobody touches a television, and the tap that led here may be enough for its browser.
    if (role === "screen") wakeSpeaker();
  }, [role]);
  const [room, goodbye] = [connection.room.value, connection.goodbye.value];
  const excuse = connection.excuse.value ? reasonFor(connection.excuse.value) : undefined;
  const game = room?.play?.game ?? room?.game ?? plate?.game;
  const screens = useScreens(game);
  // Its video is slow to start, so the game's own code goes first.
  const loaded = screens !== undefined;
  useEffect(() => (loaded ? keepAwake() : undefined), [loaded]);

  const [occasion, setOccasion] = useState(takeOccasion);
  const arrived = room !== null;
  useEffect(() => {
    if (!arrived || !occasion) return;
    connection.act({ action: { type: "start", occasion } }).then((refusal) => {
      if (refusal) toast(reasonFor(refusal));
      setOccasion(undefined);
    });
  }, [arrived, occasion, connection]);

  const play = room?.play;
  useLayoutEffect(() => {
    if (play && !play.finished) boxOf(play.game).fetchAhead(play);
  }, [play?.material]);
  useEffect(() => {
    if (play?.seats.some((seat) => seat.mine)) noteAttempt(code, play);
  }, [play, code]);

  // A host with no seat is at the front of a class.
  const led = room?.host === false && !room.seats.some((seat) => seat.host);
  const elsewhere = room?.big_screen === true || led;
  const unseated =
    token !== null &&
    (goodbye?.error === "bad_token" || (room?.member === false && room.claiming === null));
  useEffect(() => {
    if (unseated) onUnseated();
  }, [unseated, onUnseated]);
  useEffect(() => {
    spokenFor.value = role !== "screen" && elsewhere;
    if (game) document.title = `${boxOf(game).name} · ${code}`;
  }, [role, elsewhere, game, code]);

  if (plate && goodbye && !unseated) {
    return (
      <Notice>
        <p class="paper">{reasonFor(goodbye)}</p>
      </Notice>
    );
  }
  if (!plate || !room || !screens) return <Waiting reason={excuse} />;
  if (occasion && !room.play) return <Waiting reason={say("dealing")} />;
  return (
    <VisitContext.Provider value={{ room, role, plate, screens, connection }}>
      {room.play ? <screens.Play key={room.play.number} /> : <Lobby />}
      <Interruptions />
      {!connection.online.value && (
        <p class="offline" role="status">
          {excuse ?? say("reconnecting")}
        </p>
      )}
    </VisitContext.Provider>
  );
}
