import styles from "./TextSticker.module.css";

/** How many letters wide a text must be set, to stay about square and break no word. */
export function lettersAcross(text: string): number {
  const longest = Math.max(...text.split(/\s+/).map((word) => word.length));
  return Math.min(Math.max(longest, Math.sqrt(text.length * 2.4), 4), 16);
}

/** A text in place of a picture. It is sized by the nearest CSS container. */
export function TextSticker({ text, decorative }: { text: string; decorative?: boolean }) {
  return (
    <span
      class={styles.label}
      style={{ "--letters": lettersAcross(text) }}
      dir="auto"
      translate={false}
      aria-hidden={decorative}
      data-text={decorative ? text : undefined}
    >
      {!decorative && text}
    </span>
  );
}
