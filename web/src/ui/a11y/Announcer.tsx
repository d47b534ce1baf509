import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

// Long enough to be read out, but no record of an envelope that has since changed hands.
const KEPT_FOR = 7000; // ms
const LEAST_KEPT = 5000; // lines that came together go together, since each going costs a frame

const lines = signal<{ id: number; text: string; at: number }[]>([]);
let count = 0;

/** Has a screen reader say these sentences, after whatever it is saying. */
export function announce(...sentences: (string | false | null | undefined)[]): void {
  const line = { id: count++, text: sentences.filter(Boolean).join(" "), at: Date.now() };
  if (!line.text) return;
  lines.value = [...lines.peek(), line];
  setTimeout(() => {
    if (lines.peek().includes(line))
      lines.value = lines.peek().filter((each) => each.at > line.at + KEPT_FOR - LEAST_KEPT);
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
