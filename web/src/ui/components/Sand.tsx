import { useId } from "preact/hooks";
import { useAnnounced } from "../a11y/Announcer";
import { tell } from "../a11y/access";
import { clamp } from "../clamp";
import { classes } from "../classes";
import { say } from "../i18n/words";
import styles from "./Sand.module.css";

export const HURRY = 5; // seconds
const CALLED_OUT = [60, 30, 10, HURRY];

const GLASS = "M13 9h34c0 22-13 25-14 33 1 8 14 11 14 33H13c0-22 13-25 14-33-1-8-14-11-14-33z";

/** A sand timer, with its seconds beside it. Times are in milliseconds. */
export function Sand({ left, whole, running }: { left: number; whole: number; running: boolean }) {
  const glass = useId();
  const count = Math.ceil(clamp(left, 0, whole) / 1000);
  const share = clamp(left / whole, 0, 1);
  useAnnounced(running && CALLED_OUT.includes(count) && tell("seconds_left", { count }));
  const heap = 75 - 27 * (1 - share);
  return (
    <div
      class={classes(
        styles.sand,
        running && styles.running,
        running && count <= HURRY && styles.hurry,
      )}
      role="timer"
    >
      <svg viewBox="0 0 60 84" aria-hidden="true" stroke="var(--ink)" stroke-width="1.5">
        <clipPath id={glass}>
          <path d={GLASS} />
        </clipPath>
        <path d={GLASS} fill="#e3f3ef" />
        <g clip-path={`url(#${glass})`} fill="var(--sand)" stroke="none">
          <path d={`M0 ${42 - 27 * share ** 0.7}h60V42H0z`} />
          <path d={`M0 84V${heap + 14}L30 ${heap}l30 14V84z`} />
          {running && share > 0 && <path d="M29.200 41h1.600v34h-1.600z" />}
        </g>
        <path d={GLASS} fill="none" />
        <path d="M18 14c.5 6 2 10 4 13" stroke="#fff" stroke-width="2" stroke-linecap="round" />
        <path d="M5 8h4v68H5zM51 8h4v68h-4z" fill="var(--dark-brass)" />
        <path d="M2 1h56v8H2zM2 75h56v8H2z" fill="var(--brass)" stroke-linejoin="round" />
      </svg>
      <p>
        <b class="display">{count}</b> <span class="quiet">{say("seconds", { count })}</span>
      </p>
    </div>
  );
}
