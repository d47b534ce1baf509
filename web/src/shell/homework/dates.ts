// Homework is due at an instant: the end of the day that its owner chose, where she is.
import { locale } from "../../ui/i18n/language";
import { sayOfHomework } from "./words";

const dateOf = (time: number) => new Date(time * 1000);

/** From a date field's value. */
export const endOf = (day: string): string | null =>
  day ? new Date(`${day}T23:59:59`).toISOString() : null;

/** For a date field. */
export function dayOf(due: number | null): string {
  if (due === null) return "";
  const offset = dateOf(due).getTimezoneOffset() * 60;
  return dateOf(due - offset)
    .toISOString()
    .slice(0, 10);
}

export function dueNote({ due, closed }: { due: number | null; closed: boolean }): string {
  if (closed) return sayOfHomework("closed");
  if (due === null) return "";
  const day = dateOf(due)
    .toLocaleDateString(locale, { weekday: "long", day: "numeric", month: "long" })
    // The number stays on its month's line.
    .replace(/\d\.? | \d+$/, (part) => part.replace(" ", "\u00a0"));
  return sayOfHomework(dateOf(due).getTime() < Date.now() ? "was_due" : "due", { day });
}
