import type { ComponentChildren } from "preact";
import styles from "./Rule.module.css";

/** One line of a rules reminder. */
export function Rule({ sign, children }: { sign: ComponentChildren; children: ComponentChildren }) {
  return (
    <li class={styles.rule}>
      {sign}
      <p>{children}</p>
    </li>
  );
}
