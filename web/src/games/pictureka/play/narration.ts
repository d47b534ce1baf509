// What Read aloud says, so that a game can be played without reading.
import { useEffect, useRef } from "preact/hooks";
import { speak } from "../../../ui/a11y/speech";
import { listed, phrasebook } from "../../../ui/i18n/phrasebook";
import { ownVoice, soundOn } from "../../../ui/sound";
import english from "../../../words/en/spoken.json";
import { cellOf } from "../board/geometry";
import { familyLine } from "../family/lines";
import { inSentence, languageOf, textOf } from "../names";
import { promptText, sayOfSketching } from "../sketching/words";
import { type Table, useTable } from "../table";
import type { Over, Racing, Verdict } from "../types";
import { say } from "../words";

export const { say: spoken } = phrasebook("spoken", english);

/** A little one is read to by their own device, since their needs and hints are their own. */
const hasLittle = ({ view, playsFor }: Table) =>
  view.sides.some(({ age }, side) => age === "little" && playsFor(side));
const isRead = (table: Table) => table.view.options.read_aloud || hasLittle(table);

export function readAloud(table: Table, text: string, tag?: string): void {
  if (isRead(table) && soundOn.value) speak(text, tag);
}

/** Says each new step of the game once. */
export function useNarration(): void {
  const table = useTable();
  const said = useRef(new Set<string>());
  const text = isRead(table) && !table.paused ? lineFor(table) : null;
  const step = `${table.view.turn} ${table.phase.type}`;
  const little = hasLittle(table);
  useEffect(() => {
    ownVoice.value = little;
    return () => {
      ownVoice.value = false;
    };
  }, [little]);
  useEffect(() => said.current.clear(), [step]);
  useEffect(() => {
    // After a wrong buzz a race is as it was, which is no news.
    if (!text || said.current.has(text)) return;
    said.current.add(text);
    const card = "card" in table.phase ? table.phase.card : undefined;
    readAloud(table, text, card && text === textOf(card) ? languageOf(card) : undefined);
  }, [step, text]);
}

// A big screen may be speaking for everyone, so a line names whom it is for.
function lineFor(table: Table): string | null {
  const { view, phase, nameOf, together } = table;
  const addressed = (side: number, order: string) =>
    together || view.run ? order : spoken("addressed", { name: nameOf(side), order });
  const line = table.family ? familyLine(table) : undefined;
  if (line !== undefined) return line;
  switch (phase.type) {
    case "sketching": {
      const pad = phase.pads.find(({ until, prompt }) => until && prompt);
      if (!pad?.prompt) return null;
      const order = sayOfSketching("your_go", { name: table.seat(pad.seat).name });
      return `${order} ${promptText(pad.prompt)}`;
    }
    case "rolling":
      if (view.run || view.options.host_leads) return null;
      return addressed(view.roller, spoken(view.options.blue_only ? "draw" : "roll"));
    case "rearranging":
      return addressed(view.roller, spoken(phase.back.symbol ?? "flip"));
    case "bidding":
      return addressed(phase.bidder, spoken("bid", { standing: phase.least - 1 }));
    case "briefing":
      return say("spoken_mission", { target: phase.attempt.target, what: inSentence(phase.card) });
    case "countdown":
      return table.shared && !together ? spoken("buzz") : null;
    case "racing":
      return raceLine(table, phase);
    case "verdict":
      return verdictLine(table, phase);
    case "over":
      return view.run ? null : lastLine(table, phase);
    default:
      return null;
  }
}

function raceLine({ seat }: Table, { buzzers, hinted, card }: Racing): string | null {
  const [[buzzer], [first]] = [buzzers, hinted];
  if (buzzer) return spoken("addressed", { name: seat(buzzer.seat).name, order: spoken("point") });
  if (first !== undefined)
    return spoken(hinted.length > 1 ? "hint_row" : "hint_tile", { row: cellOf(first)[1] });
  // A word card is there to be read, and a spoken one says itself.
  return card.image ? textOf(card) : null;
}

function verdictLine({ nameOf, finder, together }: Table, { winner, claim }: Verdict): string {
  if (winner === null) return spoken(together ? "sand_takes" : "not_won");
  if (together) return spoken("we_found");
  return spoken("won", { name: claim ? finder(claim.seat, winner) : nameOf(winner) });
}

function lastLine({ view, nameOf, together }: Table, over: Over): string {
  const winners = view.sides.some((side) => side.cards.length > 0) ? over.winners : [];
  if (together && over.why !== "called_off") return say(winners.length ? "we_win" : "sand_wins");
  if (winners.length === 0) return say("nobody_wins");
  return say(winners.length > 1 ? "share_win" : "wins", { name: listed(winners.map(nameOf)) });
}
