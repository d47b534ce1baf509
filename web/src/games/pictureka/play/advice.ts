import type { Advice } from "../../../ui/components/Pointer";
import { phrasebook } from "../../../ui/i18n/phrasebook";
import english from "../../../words/en/pictureka-advice.json";
import { inSentence } from "../names";
import type { Table } from "../table";

const { show } = phrasebook("pictureka-advice", english);

/** What a newcomer needs to know just now, if anything. */
export function adviceFor({ view, phase, offer, playsFor, nameOf }: Table): Advice | null {
  const mine = "attempt" in phase && phase.attempt && playsFor(phase.attempt.side);
  switch (phase.type) {
    case "rolling":
      return offer("roll") && view.turn <= view.sides.length
        ? { words: show("roll"), at: "controls" }
        : null;
    case "briefing":
      if (mine) return { words: show(phase.card.colour === "red" ? "red" : "green") };
      return playsFor(null) ? { words: show("along", { name: nameOf(phase.attempt.side) }) } : null;
    case "searching": {
      const { finds, target } = phase.attempt;
      const values = { left: target - finds.length, what: inSentence(phase.card) };
      if (!mine || finds.length > 0) return null;
      return phase.locks.length
        ? { words: show("wrong", values) }
        : { words: show("look", values), at: "grid" };
    }
    case "countdown":
      return { words: show("blue") };
    case "racing":
      return offer("tap") && !phase.hinted.length
        ? { words: show("race", { what: inSentence(phase.card) }), at: "card" }
        : null;
    case "rearranging": {
      const symbol = phase.back.symbol ?? "flip";
      return offer(symbol) ? { words: show("symbol", { symbol }), at: "card" } : null;
    }
    case "bidding":
      return offer("bid") ? { words: show("bid"), at: "controls" } : null;
    case "appealing":
      return offer("appeal") ? { words: show(phase.on_honour ? "honour" : "appeal") } : null;
    case "verdict":
      return mine && phase.colour === "green"
        ? { words: show(phase.loss ? "missed" : "kept") }
        : null;
    default:
      return null;
  }
}
