import type { Photo } from "../../types";
import { say } from "../../words";
import { figuresIn, isTied } from "./standings";
import styles from "./TieBreak.module.css";

/** Says what decides between photos with equal points. */
export function TieBreak({ photo, among }: { photo: Photo; among: Photo[] }) {
  if (!isTied(photo, among)) return null;
  return <span class={styles.tieBreak}>{say("tie_break", { count: figuresIn(photo) })}</span>;
}
