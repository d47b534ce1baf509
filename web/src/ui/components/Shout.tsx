import type { ComponentChildren } from "preact";
import styles from "./Shout.module.css";

/** A cry across the table, with the badge and name of whoever made it. */
export function Shout(props: { cry: string; name: string; children: ComponentChildren }) {
  return (
    <p class={styles.shout}>
      {props.children}
      <span>
        <b class="display">{props.cry}</b>
        <span>{props.name}</span>
      </span>
    </p>
  );
}
