import { useId } from "preact/hooks";
import { classes } from "../../../../ui/classes";
import type { Photo, Theft } from "../../types";
import { Peephole } from "../photo/Peephole";
import { useSpots } from "../photo/spots";
import styles from "./Spotlight.module.css";

// In spaces.
const BEAM = 0.68;
const PEEPHOLE = 0.38;
const APART = 0.95;
const GEM = "M-6-9H6L11-2 0 11-11-2ZM-11-2H11M-3-9-5-2 0 11 5-2 3-9";
const EVERYWHERE = { x: -10, y: -10, width: 20, height: 20 };

/** Darkens a photo but for a thief, who peeps through her cover, and flies the loot to her. */
export function Spotlight({ photo, theft }: { photo: Photo; theft: Theft }) {
  const id = useId();
  const spotOf = useSpots(photo);
  const [stands, victim] = [spotOf(theft.thief), spotOf(theft.victim)];
  if (!stands || !theft.thief) return null;
  const faceOf = (figure: string) => photo.sight.find((each) => each.figure === figure)?.face;
  const spotted = ["seen", "partly"].includes(faceOf(theft.thief) ?? "");
  // Often she is right behind her victim, so she leans out.
  const thief = { ...stands };
  if (victim && Math.hypot(stands.x - victim.x, stands.y - victim.y) < APART) {
    const side = Math.abs(victim.x) > 1.5 ? -victim.x : stands.x - victim.x;
    thief.x = victim.x + APART * (Math.sign(side) || 1);
  }
  const beam = { r: BEAM, fill: `url(#${id}-soft)` };
  return (
    <g key={theft.thief} data-spotlight={theft.thief}>
      <radialGradient id={`${id}-soft`}>
        <stop offset="0.8" />
        <stop offset="1" stop-opacity="0" />
      </radialGradient>
      <mask id={id}>
        <rect {...EVERYWHERE} fill="#fff" />
        <circle class={styles.beam} cx={stands.x} cy={stands.y} {...beam} />
        {victim && <circle class={styles.later} cx={victim.x} cy={victim.y + 0.1} {...beam} />}
      </mask>
      <rect {...EVERYWHERE} class={styles.night} mask={`url(#${id})`} />
      {victim && theft.victim && faceOf(theft.victim) !== "seen" && (
        <Peephole
          class={classes(styles.later, styles.robbed)}
          figure={theft.victim}
          at={victim}
          radius={PEEPHOLE}
        />
      )}
      {spotted ? (
        <circle class={styles.spotted} cx={thief.x} cy={thief.y} r={PEEPHOLE} />
      ) : (
        <g class={styles.peeping} style={{ "--x": `${stands.x - thief.x}px` }}>
          <Peephole figure={theft.thief} at={thief} radius={PEEPHOLE} />
        </g>
      )}
      {victim && (
        <g transform={`translate(${thief.x} ${thief.y + PEEPHOLE})`}>
          <g
            class={styles.flying}
            style={{ "--x": `${victim.x - thief.x}px`, "--y": `${victim.y - thief.y}px` }}
          >
            <path d={GEM} transform="scale(0.016)" />
          </g>
        </g>
      )}
    </g>
  );
}
