// What the screens work out from a report.
import { language, locale } from "../../../ui/i18n/language";
import type { Attempt, GridPicture, Pupil, Report, ReportCell, ReportSummary } from "./types";
import { sayOfReports as say } from "./words";

export type Shown = "first" | "best";

export interface MixUp {
  picture: GridPicture;
  pupils: Pupil[];
}

export const HARDEST = 5;

export const attemptOf = (pupil: Pupil, shown: Shown): Attempt => pupil[shown] ?? pupil.first;

export const cellOf = (pupil: Pupil, shown: Shown, place: number) =>
  attemptOf(pupil, shown).cells[place] as ReportCell;

export const hardestOf = ({ columns }: Report) =>
  columns.filter((word) => word.knew < word.asked).slice(0, HARDEST);

export function countsOf({ rows }: Report, shown: Shown, place: number) {
  const marks = rows.map((pupil) => cellOf(pupil, shown, place).mark);
  return {
    asked: marks.filter((mark) => mark !== "absent").length,
    knew: marks.filter((mark) => mark === "right" || mark === "slow").length,
  };
}

/** What was tapped first in place of a word's picture, the commonest first. */
export function mixUpsOf({ rows }: Report, place: number): MixUp[] {
  const found = new Map<string, MixUp>();
  for (const pupil of rows) {
    const picture = cellOf(pupil, "first", place).instead?.[0];
    if (!picture) continue;
    const key = picture.file || picture.text;
    found.set(key, { picture, pupils: [...(found.get(key)?.pupils ?? []), pupil] });
  }
  return [...found.values()].sort((one, other) => other.pupils.length - one.pupils.length);
}

export function inRegisterOrder(pupils: Pupil[]): Pupil[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  return [...pupils].sort(
    (one, other) => (one.team ?? 0) - (other.team ?? 0) || compare(one.name, other.name),
  );
}

export const nameOf = ({ name, kind }: ReportSummary) => name || say(kind);

export const timeOf = ({ made }: ReportSummary) =>
  new Date(made * 1000).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

export function sizeOf({ kind, finished, pupils, words, asked, knew }: ReportSummary): string {
  const parts = [
    say("pupils", { count: pupils }),
    say("words", { count: words }),
    asked > 0 && say("share", { share: knew / asked }),
    kind === "lesson" && !finished && say("unfinished"),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function notesOn({ team, removed, now_called, late, first }: Pupil): string[] {
  const notes = [
    typeof team === "number" && say("team", { number: team + 1 }),
    removed && say("removed"),
    now_called && say("now_called", { name: `\u2068${now_called}\u2069` }),
    late && say("late"),
    !first.finished && say("unfinished"),
  ];
  return notes.filter((note): note is string => Boolean(note));
}
