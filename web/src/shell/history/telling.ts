import { listed, longDate } from "../../ui/i18n/phrasebook";
import { boxOf } from "../games";
import type { PastGame, Who } from "../types";
import { say } from "./words";

const MOST_NAMED = 3;
const MOST_SCORES = 4;

export function namesOf(players: Who[]): string {
  const names = players.map((player) => player.name);
  if (names.length <= MOST_NAMED) return listed(names);
  const count = names.length - (MOST_NAMED - 1);
  return listed([...names.slice(0, MOST_NAMED - 1), say("others", { count })]);
}

export const winnersOf = (game: PastGame): Who[] =>
  game.sides.filter((side) => side.won).flatMap((side) => side.players);

export const isAlone = (game: PastGame) => game.occasion === "solo" || game.occasion === "daily";

export function headline(game: PastGame): string {
  const [best] = game.sides;
  if (game.called_off || !best) return say("called_off");
  if (isAlone(game)) {
    const score = say(game.unit, { count: best.score });
    return say("scored", { name: namesOf(best.players), score });
  }
  if (game.sides.length === 1) return say(best.won ? "beat_the_sand" : "sand_won");
  const winners = winnersOf(game);
  if (winners.length === 0) return say("nobody_won");
  const shared = game.sides.filter((side) => side.won).length > 1;
  return say(shared ? "shared" : "won", { name: namesOf(winners), count: winners.length });
}

/** Which game it was, and its scores or its occasion. */
export function details(game: PastGame): string {
  const { name } = boxOf(game.game);
  if (game.occasion)
    return `${name} · ${say(game.occasion, { day: game.day ? longDate(game.day) : "" })}`;
  if (game.called_off) return name;
  const scores = game.sides.slice(0, MOST_SCORES).map((side) => side.score);
  if (scores.length === 1) return `${name} · ${say("together")}`;
  // A dash between them would be taken for a minus.
  return `${name} · ${scores.join("\u00a0:\u00a0")}`;
}
