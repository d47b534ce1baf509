// What a screen reader is told as the game goes on. The prompt line speaks for itself.
import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../../ui/a11y/Announcer";
import { tell } from "../../../ui/a11y/access";
import { cardInWords } from "../exchange/Card";
import { itemsInWords, newsLines } from "../exchange/News";
import { say as trade } from "../exchange/words";
import { say as heist, stepsOf } from "../heist/words";
import { nameOf } from "../names";
import { letterInWords, metInWords } from "../parts/Letter";
import { fateOf } from "../reveal/thefts/Thefts";
import { lineOf, say as tellOf } from "../reveal/words";
import { type Table, useTable } from "../table";
import type { Bidding, Photo, Revealing } from "../types";
import { say } from "../words";
import { title } from "./Bar";

/** Something that is so, under a name. It is told when it first becomes so. */
type Fact = [name: string, words: string];

function ofBidding({ view, seat }: Table, { lot, calls }: Bidding): Fact[] {
  const [first = "", second] = lot.stacks.map((each) => itemsInWords(each) || trade("empty_stack"));
  const name = seat(lot.seller).name;
  const offer = second
    ? tell("on_offer_either", { name, first, second })
    : tell("on_offer", { name, first });
  const bids = calls.flatMap(({ seat: bidder, amount }) =>
    amount === null ? [] : say("deed_bid_made", { name: seat(bidder).name, amount }),
  );
  return [offer, ...bids].map((words) => [`step ${view.step}`, words]);
}

function ofReveal({ me, seat, view }: Table, reveal: Revealing): Fact[] {
  const { photos, letters, shown, theft, leaders } = reveal;
  if (shown === 0) return [];
  const letter = shown === letters.length ? letters.at(-1) : undefined;
  const scoreOf = (photo: Photo, number: number) => {
    const { worth, reactions, haul, total } = photo;
    if (theft ? theft.seat !== number : !letter && !view.options.auctions) return [];
    const [name, guest] = [seat(number).name, letter && worth[letter.guest]];
    const points = (letter ? guest?.points : theft ? haul?.loot : haul?.decorations) ?? 0;
    const own = number === me && letter && guest;
    const [fate, why] = theft ? fateOf(theft, photo) : [];
    return [
      own && metInWords(letter.guest, guest.met),
      own && guest.beside_thief && tell("thief_costs"),
      fate && tell("robberies", { name, robberies: fate }),
      why,
      tell(number === me ? "you_score" : "scores", { name, points, total }),
      own && lineOf(letter.guest, reactions[letter.guest]?.beams === true),
    ];
  };
  const scores = photos.map(scoreOf);
  const mineFirst = me === undefined ? scores : [...scores.splice(me, 1), ...scores];
  const lead = reveal.new_leader && tellOf("new_leader", { name: seat(leaders[0] ?? 0).name });
  const words = [letter && letterInWords(letter), ...mineFirst.flat(), lead];
  return [[`step ${view.step}`, words.filter(Boolean).join(" ")]];
}

function factsOf(table: Table): Fact[] {
  const { view, phase, seat, exchanging } = table;
  if (phase.type === "over") return [];
  const facts: Fact[] = [["title", title(table, false)]];
  if (view.exchange && exchanging) {
    const round = `round ${view.round}`;
    facts.push([round, cardInWords(table, view.exchange.card)]);
    for (const [index, words] of newsLines(table, view.exchange, trade).entries())
      facts.push([`${round} news ${index}`, words]);
  }
  if (phase.type === "bidding") facts.push(...ofBidding(table, phase));
  if (phase.type === "revealing") facts.push(...ofReveal(table, phase));
  if (phase.type === "briefing")
    for (const key of stepsOf(table)) facts.push([key, heist(key, { count: table.sand })]);
  if (phase.type === "shooting") {
    for (const each of phase.finished)
      facts.push([`photo ${each}`, say("deed_snapped", { name: seat(each).name })]);
    if (phase.stopped_by !== null)
      facts.push(["stop", say("deed_stop_called", { name: seat(phase.stopped_by).name })]);
  }
  if (view.desk?.open) {
    const { open, mat } = view.desk;
    const unplaced = !mat.poses.some((pose) => pose.figure === open.guest);
    const hint = unplaced && phase.type === "arranging";
    facts.push(["letter", letterInWords(open)]);
    if (hint) facts.push(["hint", tell("press_again", { name: nameOf(open.guest) })]);
  }
  return facts;
}

export function useNarration(): void {
  const table = useTable();
  const told = useRef<string[]>([]);
  useEffect(() => {
    const facts = factsOf(table);
    for (const fact of facts) if (!told.current.includes(`${fact}`)) announce(fact[1]);
    told.current = facts.map(String);
  });
}
