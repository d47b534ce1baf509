import { classes } from "../../../../ui/classes";
import { Portrait } from "../../parts/Portrait";
import type { Photo } from "../../types";
import type { Spot } from "../photo/spots";
import { lineOf } from "../words";
import styles from "./Mood.module.css";

const SPARKLE = "M0-10Q1.5-1.5 10 0 1.5 1.5 0 10-1.5 1.5-10 0-1.5-1.5 0-10Z";
const HEART = "M0 8C-13-1-7-11 0-4 7-11 13-1 0 8Z";
const CLOUD = "M-15 7a7 7 0 0 1-1-14 9 9 0 0 1 15-5 8 8 0 0 1 13 4 7.5 7.5 0 0 1 3 15Z";
const RAIN = "M-11 11l-2 6M-2 11l-3 9M7 11l-2 6M15 11l-3 8";

/** Sparkles or a rain cloud, round a face at the origin that is about 40 across. */
function Signs({ beams }: { beams: boolean }) {
  return beams ? (
    <>
      <path d={SPARKLE} transform="translate(-44 -20) scale(1.4)" />
      <path d={SPARKLE} transform="translate(47 12)" />
      <path d={SPARKLE} transform="translate(-46 14) scale(.7)" />
      <path class={styles.heart} d={HEART} transform="translate(41 -27) rotate(15) scale(1.7)" />
    </>
  ) : (
    <g transform="translate(36 -32) scale(1.2)">
      <path class={styles.rain} d={RAIN} />
      <path class={styles.cloud} d={CLOUD} />
    </g>
  );
}

/** What a guest makes of a photo, drawn in it. */
export function Mood({ at, beams }: { at: Spot; beams: boolean }) {
  return (
    <g transform={`translate(${at.x} ${at.y}) scale(${at.scale / 100})`}>
      <g class={styles.mood} data-mood={beams ? "beams" : "sulks"}>
        <Signs beams={beams} />
      </g>
    </g>
  );
}

/** The same in the guest's own words. */
export function Line({ guest, beams, ...rest }: { guest: string; beams: boolean; class?: string }) {
  return (
    <q class={classes(styles.line, !beams && styles.sulky, rest.class)}>{lineOf(guest, beams)}</q>
  );
}

/** Each of a guest's two lines is said once: in the viewer's photo, or where it is best earned. */
export function speaksIn(
  photos: Photo[],
  guest: string,
  beams: boolean,
  me?: number,
): number | undefined {
  const pleasure = (number: number) => photos[number]?.worth[guest]?.points ?? 0;
  const alike = [...photos.keys()]
    .filter((number) => photos[number]?.reactions[guest]?.beams === beams)
    .sort((a, b) => (pleasure(b) - pleasure(a)) * (beams ? 1 : -1));
  return alike.find((number) => number === me) ?? alike[0];
}

export function Remark({ guest, beams }: { guest: string; beams: boolean }) {
  return (
    <>
      <span class={styles.speaker}>
        <Portrait of={guest} round />
        <svg class={styles.signs} viewBox="-45 -45 90 90" aria-hidden="true">
          <Signs beams={beams} />
        </svg>
      </span>
      <Line guest={guest} beams={beams} />
    </>
  );
}
