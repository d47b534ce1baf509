import { recall, remember } from "../../ui/storage";
import type { PlayView } from "../types";

function recalled<T>(key: string): Partial<T> {
  try {
    return JSON.parse(recall(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

const idOf = (code: string, play: PlayView) => `${code}/${play.number}`;

/** Whether this device had begun the same daily game before, and so knows its answers. */
export function noteAttempt(code: string, play: PlayView): boolean {
  if (!play.day) return false;
  const [id, key] = [idOf(code, play), `daily.${play.game}`];
  const first = recalled<{ day: string; id: string }>(key);
  if (first.day !== play.day) remember(key, JSON.stringify({ day: play.day, id }));
  return first.day === play.day && first.id !== id;
}

/** Files a solo result on this device. Filing it again, after a reload, changes nothing. */
export function fileResult(code: string, play: PlayView, score: number) {
  const [id, bestKey, repeat] = [idOf(code, play), `best.${play.game}`, noteAttempt(code, play)];
  const kept = recalled<{ id: string; score: number }>(bestKey);
  const beaten = !repeat && score > (kept.score ?? 0);
  if (beaten) remember(bestKey, JSON.stringify({ id, score }));
  return {
    repeat,
    best: beaten ? score : kept.score || undefined,
    isBest: beaten || kept.id === id,
  };
}
