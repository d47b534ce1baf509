import { afterErasing, materialFile } from "../../shell/net/address";
import { HOST_SEAT, useGame } from "../../shell/room/visit";
import type { SeatView } from "../../shell/types";
import { letterOf } from "./teams";
import type { Action, View } from "./types";
import { say } from "./words";

// The screen has moved on by then, and shows the answer.
const OBVIOUS = ["too_late"];

export function useLesson() {
  const { play, paused, send } = useGame();
  const view = play.view as View;
  const seat = (number: number) => play.seats[number] as SeatView;
  const inTeams = view.teams.length > 0;
  return {
    view,
    paused,
    seat,
    inTeams,
    /** Of a leader, which is a seat or a team. */
    nameOf: (who: number) => (inTeams ? say("team", { letter: letterOf(who) }) : seat(who).name),
    address: (file: string) => afterErasing(materialFile(play.material, file), view.erased),
    lead: (action: Action) => send({ action: { ...action }, seat: HOST_SEAT }, OBVIOUS),
    answer: (spot: number, reaction?: number) =>
      send({ action: { type: "answer", number: view.number, spot }, reaction }, OBVIOUS),
  };
}
