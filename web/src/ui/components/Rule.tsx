import "./Rule.css";
import type { ComponentChildren } from "preact";

/** One line of a rules reminder. */
export function Rule({ sign, children }: { sign: ComponentChildren; children: ComponentChildren }) {
  return (
    <li class="rule">
      {sign}
      <p>{children}</p>
    </li>
  );
}
