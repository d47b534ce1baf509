// The way from a tray or an envelope to the mat and back, and what keys do on the mat.

import { useId } from "preact/hooks";
import { focusIn, land } from "../../../ui/a11y/focus";
import { ARROWS, useRoving, type Way } from "../../../ui/a11y/roving";
import { clamp } from "../../../ui/clamp";
import shootPlanStyles from "../camera/ShootPlan.module.css";
import { useTable } from "../table";
import { useDesk } from "./desk";
import { itemsAt, standOf } from "./edits";
import matViewStyles from "./MatView.module.css";
import planStyles from "./Plan.module.css";

const MAT = `:is(.${matViewStyles.matView}, .${planStyles.plan})`;

let cameFrom: Element | null = null;

/** Moves the focus to the mat: to this place, or else to the last one visited. */
export function goToMat(place?: string): void {
  cameFrom = document.activeElement;
  focusIn(place ? `${MAT} [data-place=${place}]` : MAT);
}

/** A frame later, when its drawer has opened. */
export function goToTray(tray: "guests" | "decorations"): void {
  requestAnimationFrame(() => focusIn(`[data-tray=${tray}]`));
}

function goBack(): void {
  const mat = document.activeElement;
  if (cameFrom instanceof HTMLElement) cameFrom.focus();
  // A spare leaves its tray when it is placed, and a drawer may have been shut.
  if (document.activeElement === mat && !focusIn(`.${shootPlanStyles.spares}`)) land();
}

function acrossTheMat(places: HTMLElement[], from: HTMLElement, [right, down]: Way) {
  const here = from.dataset.place ?? "";
  const next = String.fromCharCode(here.charCodeAt(0) + right, here.charCodeAt(1) - down);
  return places.find((each) => each.dataset.place === next);
}

/** Attributes for the element that holds the places' buttons. */
export function useMatKeys() {
  const { furthest_nudge: furthest } = useTable().stage;
  const { mat, lifted, single, nudge, takeOff } = useDesk();
  const roving = useRoving<HTMLDivElement>(acrossTheMat);
  const onKeyDown = (event: KeyboardEvent) => {
    const item = itemsAt(mat, (event.target as HTMLElement).dataset.place ?? "").at(-1);
    const sideways = event.shiftKey && ARROWS[event.key]?.[0];
    if (event.key === "Escape") {
      if (lifted) single(lifted);
      goBack();
    } else if (event.key === "Delete" || event.key === "Backspace") {
      if (item) takeOff(item);
    } else if (sideways) {
      const to = item ? (standOf(mat, item)?.nudge ?? 0) + sideways : 0;
      if (item) nudge(item, clamp(to, -furthest, furthest));
    } else {
      return roving.onKeyDown(event);
    }
    event.preventDefault();
  };
  return { ...roving, onKeyDown, "aria-describedby": useId() };
}
