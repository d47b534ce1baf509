import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { reasonFor } from "../../../shell/net/refusals";
import { useGame, useVisit } from "../../../shell/room/visit";
import { complain, dropComplaint } from "../../../ui/components/Toasts";
import { recallInTab, rememberInTab } from "../../../ui/storage";
import { useTable } from "../table";
import type { Desk } from "../types";
import { type Change, cameraAfter, isAim, matAfter } from "./changes";

/** Refusals that say nothing against the change itself. */
const TEMPORARY = ["paused", "too_fast", "not_stored", "disk_full", "closing"];
const RETRY_AFTER = 1000; // ms

// The tab's own storage outlasts a reload, and no second tab sends the same changes again.
// Where a browser forbids it, they last as long as the page.
const load = (key: string): Change[] => JSON.parse(recallInTab(key) ?? "[]");
const save = (key: string, changes: Change[]): void =>
  rememberInTab(key, changes.length > 0 ? JSON.stringify(changes) : null);

/**
 * The mat and the camera as the player has left them. Each change shows at once, and is kept
 * through a pause, a lost connection or a reload until the server has taken or refused it.
 */
export function useOutbox(desk: Desk, onRefused: (change: Change) => void) {
  const [{ connection }, { code, play }] = [useVisit(), useGame()];
  const { view, paused, offered, stopped } = useTable();
  const key = `unsent.${code}.${play.number}.${desk.seat}`;
  const [unsent, setUnsent] = useState(() => load(key));
  const [busy, setBusy] = useState(false);
  // After a refusal of several at once, they go one by one, so that only the bad one is lost.
  const suspects = useRef<Change[]>([]);
  const owned = view.holdings.decorations[desk.seat] as string[];
  const [open, canSend] = [offered("arrange"), connection.online.value && !paused];

  const send = async (first: Change) => {
    const end = suspects.current.includes(first)
      ? 1
      : unsent.findIndex((each) => isAim(each) !== isAim(first));
    const batch = end < 0 ? unsent : unsent.slice(0, end);
    const action = isAim(first)
      ? { type: "aim", camera: cameraAfter(desk.camera, batch) }
      : { type: "arrange", mat: matAfter(desk.mat, batch, owned) };
    setBusy(true);
    const refusal = await connection.act({ action });
    // A nudge that crossed with "Stop!" went with the thieves, and is sent again without them.
    if (refusal?.error === "stopped" && !stopped) return setBusy(false);
    // The shutter carries all that was on the screen, so what it overtook is not lost.
    if (refusal && !["paused", "photo_taken"].includes(refusal.error)) {
      if (batch.length === 1 || TEMPORARY.includes(refusal.error)) complain(reasonFor(refusal));
    }
    if (refusal && TEMPORARY.includes(refusal.error)) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER));
    } else if (refusal && batch.length > 1) {
      suspects.current = batch;
    } else {
      if (refusal) onRefused(first);
      setUnsent((all) => all.filter((each) => !batch.includes(each)));
    }
    setBusy(false);
  };

  useLayoutEffect(() => save(key, unsent), [key, unsent]);
  useLayoutEffect(() => {
    if (!unsent[0]) return;
    if (!open) setUnsent([]);
    else if (canSend && !busy) send(unsent[0]);
  }, [unsent, open, canSend, busy]);

  return {
    mat: useMemo(() => matAfter(desk.mat, unsent, owned), [desk.mat, unsent, owned]),
    camera: cameraAfter(desk.camera, unsent),
    post: (change: Change) => {
      dropComplaint();
      setUnsent((all) => [...all, change]);
    },
  };
}
