import { Lightbulb } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { announce } from "../a11y/Announcer";
import { classes } from "../classes";
import { Icon } from "./Icon";
import styles from "./Pointer.module.css";

/** A word of advice in a first game. */
export interface Advice {
  words: ComponentChildren;
  /** Names the part of the screen that the game's styles then light up. */
  at?: string;
}

/** The line that says what is going on. Advice takes its place. */
export function PromptLine(props: { advice?: Advice | null; children: ComponentChildren }) {
  const { advice } = props;
  const line = useRef<HTMLParagraphElement>(null);
  // A status is read out when it changes, but not when it comes with a new screen.
  useEffect(() => announce(line.current?.textContent), []);
  return (
    <p class="prompt" role="status" ref={line}>
      {advice ? (
        <span class={classes("paper beside", styles.pointer)} data-at={advice.at}>
          <Icon of={Lightbulb} />
          <span>{advice.words}</span>
        </span>
      ) : (
        <span>{props.children}</span>
      )}
    </p>
  );
}
