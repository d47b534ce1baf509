import { useEffect, useRef } from "preact/hooks";
import { toast } from "../../../ui/components/Toasts";
import { fly } from "../../../ui/fly";
import { play } from "../../../ui/sound";
import type { Camera } from "../board/camera";
import { hintedIn } from "../board/Hint";
import cardStyles from "../mission/Card.module.css";
import missionStyles from "../mission/Mission.module.css";
import { type Table, useTable } from "../table";
import { say } from "../words";

const MIDDLE_TILE = 4;
const BEFORE_FLIGHT = 400; // ms

/** Sounds, movements and notices that mark a change, rather than show a state. */
export function useCues(camera: Camera): void {
  const table = useTable();
  const previous = useRef<Table | null>(null);
  useEffect(() => {
    const before = previous.current;
    previous.current = table;
    const { phase } = table;
    if (before?.phase.type !== phase.type) frame(camera, table, before);
    if (isNewHint(table, before)) camera.reveal(hintedIn(table), before !== null);
    if (before) sound(table, before);
    if (before && (table.view.erased ?? 0) > (before.view.erased ?? 0)) toast(say("erased"));
    if (
      before &&
      before.phase.type !== "verdict" &&
      phase.type === "verdict" &&
      phase.winner !== null
    ) {
      const card = document.querySelector(`.${missionStyles.missionCard} .${cardStyles.card}`);
      for (const side of phase.shared_by?.length ? new Set(phase.shared_by) : [phase.winner])
        fly(card, document.querySelector(`[data-side="${side}"]`), BEFORE_FLIGHT);
    }
  });
}

function frame(
  camera: Camera,
  { phase, offer, seatsOf, playsFor, view }: Table,
  before: Table | null,
): void {
  const seated = view.sides.flatMap((_, side) => seatsOf(side)).filter((seat) => seat.mine).length;
  const aboutToSearch =
    (phase.type === "briefing" && playsFor(phase.attempt.side)) ||
    (phase.type === "countdown" && seated === 1) ||
    offer("tap_along") ||
    (!before && offer("tap"));
  if (aboutToSearch && camera.cramped) camera.show(MIDDLE_TILE, before !== null);
  else if (["rolling", "rearranging", "settling", "verdict"].includes(phase.type))
    camera.show("whole");
}

const isNewHint = (table: Table, before: Table | null) =>
  hintedIn(table).length > 0 && `${hintedIn(table)}` !== `${before && hintedIn(before)}`;

const buzzersIn = ({ phase }: Table) => (phase.type === "racing" ? phase.buzzers.length : 0);

const isLastCall = ({ phase }: Table) => phase.type === "searching" && phase.last_call;

const findsIn = ({ phase }: Table) =>
  phase.type === "searching" ? phase.attempt.finds.length + phase.along.length : 0;

const missesIn = ({ phase, seat, bigScreen }: Table) =>
  ("locks" in phase ? phase.locks : [])
    .filter((lock) => bigScreen || seat(lock.seat).mine)
    .reduce((sum, lock) => sum + lock.misses, 0);

const awaited = ({ offer }: Table) =>
  ["roll", "draw", "switch", "flip", "rotate", "bid", "appeal", "vote"].find(offer);

function sound(table: Table, before: Table): void {
  const { phase } = table;
  if (awaited(table) && awaited(table) !== awaited(before)) play("turn");
  if (phase.type === before.phase.type) {
    if (findsIn(table) > findsIn(before)) play("find");
    if (missesIn(table) > missesIn(before)) play("miss");
    if (buzzersIn(table) > buzzersIn(before)) play("buzz");
    if (isNewHint(table, before)) play("hint");
    if (isLastCall(table) && !isLastCall(before)) play("buzz");
  } else if (phase.type === "drawing") {
    play(phase.rolls.length > 0 ? "roll" : "slide");
  } else if (phase.type === "briefing" || phase.type === "settling") {
    play(
      phase.type === "briefing" && phase.card.colour === "green" && !table.family
        ? "roll"
        : "slide",
    );
  } else if (phase.type === "searching" || phase.type === "racing") {
    play("go");
  } else if (phase.type === "verdict") {
    play(phase.winner === null ? "fail" : "card");
  }
}
