import "./Shout.css";
import type { ComponentChildren } from "preact";

/** A cry across the table, with the badge and name of whoever made it. */
export function Shout(props: { cry: string; name: string; children: ComponentChildren }) {
  return (
    <p class="shout">
      {props.children}
      <span>
        <b class="display">{props.cry}</b>
        <span>{props.name}</span>
      </span>
    </p>
  );
}
