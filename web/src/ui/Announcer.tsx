import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

// Long enough to be read out, but no record of an envelope that has since changed hands.
const KEPT_FOR = 7000; // ms

const lines = signal<{ id: number; text: string }[]>([]);
let count = 0;

/** Has a screen reader say these sentences, after whatever it is saying. */
export function announce(...sentences: (string | false | null | undefined)[]): void {
  const line = { id: count++, text: sentences.filter(Boolean).join(" ") };
  if (!line.text) return;
  lines.value = [...lines.peek(), line];
  setTimeout(() => {
    lines.value = lines.peek().filter((each) => each !== line);
  }, KEPT_FOR);
}

/** Announces a text at first, and whenever it changes. */
export function useAnnounced(text: string | false | null | undefined): void {
  useEffect(() => announce(text), [text]);
}

export function Announcer() {
  return (
    <div class="unseen" role="log" aria-live="polite">
      {lines.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
