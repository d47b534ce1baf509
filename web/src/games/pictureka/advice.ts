import type { Advice } from "../../ui/Pointer";
import { phrasebook } from "../../ui/phrasebook";
import type { Table } from "./table";
import { inSentence } from "./words";

const { show } = phrasebook({
  roll: "<b>Roll the die.</b> It picks a green, blue or red card, and each is a different kind of hunt.",
  green:
    "<b>Green is yours alone.</b> A second roll says how many to find before the sand runs out.",
  red: "<b>Yours was the top bid.</b> Find that many and keep the card. Fall short, and you lose one.",
  look: "<b>Tap {left}: {what}.</b> Drag and zoom to look around, or jump to a tile with the grid.",
  wrong: "<b>A wrong tap only costs a moment.</b> Tap {left} more: {what}.",
  along:
    "<b>This is {name}’s mission,</b> but you can search along, for glory. Nobody sees your taps.",
  blue: "<b>Blue is a race for everyone.</b> The picture on the card is on the board just once.",
  race: "<b>Tap the {what} first!</b> If nobody does, a hint comes after 30 seconds.",
  symbol:
    "<b>A symbol on the card’s back</b> changes the board first. {symbol, select, flip {Tap any tile to flip it.} other {Tap two tiles to switch them.}}",
  bid: "<b>Red is a gamble.</b> Bid how many you can find before you see the card. Three is modest.",
  appeal: "<b>Was a refused tap fair?</b> Choose it and appeal. The other people vote on it.",
  kept: "<b>You keep the card.</b> In a full game, the first to keep six wins.",
  missed: "<b>The rest are ringed.</b> A missed green card costs nothing.",
});

/** What a newcomer needs to know just now, if anything. */
export function adviceFor({ view, phase, offer, seatsOf, nameOf }: Table): Advice | null {
  const mine =
    "attempt" in phase && phase.attempt && seatsOf(phase.attempt.side).some((seat) => seat.mine);
  const seated = view.sides.some((_, side) => seatsOf(side).some((seat) => seat.mine));
  switch (phase.type) {
    case "rolling":
      return offer("roll") && view.turn <= view.sides.length
        ? { words: show("roll"), at: "controls" }
        : null;
    case "briefing":
      if (mine) return { words: show(phase.card.colour === "red" ? "red" : "green") };
      return seated ? { words: show("along", { name: nameOf(phase.attempt.side) }) } : null;
    case "searching": {
      const { finds, target } = phase.attempt;
      const values = { left: target - finds.length, what: inSentence(phase.card.text) };
      if (!mine || finds.length > 0) return null;
      return phase.locks.length
        ? { words: show("wrong", values) }
        : { words: show("look", values), at: "grid" };
    }
    case "countdown":
      return { words: show("blue") };
    case "racing":
      return offer("tap") && !phase.hinted.length
        ? { words: show("race", { what: phase.card.text }), at: "card" }
        : null;
    case "rearranging": {
      const symbol = phase.back.symbol ?? "flip";
      return offer(symbol) ? { words: show("symbol", { symbol }), at: "card" } : null;
    }
    case "bidding":
      return offer("bid") ? { words: show("bid"), at: "controls" } : null;
    case "appealing":
      return offer("appeal") ? { words: show("appeal") } : null;
    case "verdict":
      return mine && phase.colour === "green"
        ? { words: show(phase.loss ? "missed" : "kept") }
        : null;
    default:
      return null;
  }
}
