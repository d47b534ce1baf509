import { recall, remember } from "../ui/remembered";
import type { PlayView } from "./types";

function recalled<T>(key: string): Partial<T> {
  try {
    return JSON.parse(recall(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** Files a solo result on this device. Filing it again, after a reload, changes nothing. */
export function fileResult(code: string, play: PlayView, score: number) {
  const [id, bestKey, dayKey] = [
    `${code}/${play.number}`,
    `best.${play.game}`,
    `daily.${play.game}`,
  ];
  const daily = recalled<{ day: string; id: string }>(dayKey);
  // Whoever has seen today's game knows its answers.
  const repeat = play.day !== null && daily.day === play.day && daily.id !== id;
  if (play.day && !repeat) remember(dayKey, JSON.stringify({ day: play.day, id }));
  const kept = recalled<{ id: string; score: number }>(bestKey);
  const beaten = !repeat && (kept.score === undefined || score > kept.score);
  if (beaten) remember(bestKey, JSON.stringify({ id, score }));
  return { repeat, best: beaten ? score : kept.score, isBest: beaten || kept.id === id };
}
