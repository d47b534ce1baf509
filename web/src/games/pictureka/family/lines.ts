// What is written and said at each step of a family game, where that differs.
import type { ComponentChildren } from "preact";
import { listed } from "../../../ui/i18n/phrasebook";
import { cellOf } from "../board/geometry";
import { inSentence, textOf } from "../names";
import type { Table } from "../table";
import type { Searching, Verdict } from "../types";
import { show } from "../words";
import { leftFor, ownSides } from "./needs";
import { sayOfFamily, showOfFamily } from "./words";

const MOST_NAMED = 2; // in a line that a phone has room for

function keepers({ nameOf }: Table, { shared_by = [] }: Verdict) {
  const sides = [...new Set(shared_by)];
  return { names: listed(sides.map(nameOf)), count: sides.length };
}

export function familyPrompt(table: Table): ComponentChildren {
  const { phase, offer, nameOf, sideOf } = table;
  switch (phase.type) {
    case "drawing":
      return showOfFamily("drawing");
    case "bidding": {
      const bid = offer("bid");
      if (!bid) return showOfFamily("bidding");
      return showOfFamily("your_bid", { name: nameOf(bid.side ?? sideOf(bid.seat)) });
    }
    case "briefing":
      return showOfFamily(phase.card.colour === "blue" ? "briefing_blue" : "briefing");
    case "searching":
      return searchPrompt(table, phase);
    case "verdict":
      return phase.shared_by?.length ? keptPrompt(table, phase) : undefined;
    default:
      return undefined;
  }
}

function keptPrompt(table: Table, verdict: Verdict) {
  const kept = keepers(table, verdict);
  if (kept.count === verdict.attempt?.counts.length) return showOfFamily("all_kept");
  return showOfFamily(kept.count > MOST_NAMED ? "many_kept" : "kept", kept);
}

function searchPrompt(table: Table, { attempt, card, hint, last_call }: Searching) {
  const own = ownSides(table, attempt);
  const left = own.reduce((sum, side) => sum + leftFor(attempt, side), 0);
  const [what, [place]] = [inSentence(card), hint?.places ?? []];
  if (own.length > 0 && left === 0) return showOfFamily("done");
  if (card.colour === "blue" && card.text && table.view.options.blue_cards === "spoken")
    return show(hint ? "listen_hint" : "listen");
  if (hint && place !== undefined)
    return show(hint.places.length > 1 ? "hint_row" : "hint_tile", { what, row: cellOf(place)[1] });
  const count = own.length === 1 && card.colour !== "blue" ? left : 0;
  return showOfFamily(last_call ? "last_call" : "search", { what, count });
}

/** Undefined leaves it to the usual narration. */
export function familyLine(table: Table): string | null | undefined {
  const { phase, nameOf, playsFor } = table;
  switch (phase.type) {
    case "bidding":
      return sayOfFamily("spoken_bid");
    case "briefing": {
      const { card, attempt } = phase;
      // A word card is there to be read, and a spoken one says itself.
      if (card.colour === "blue") return card.image ? textOf(card) : null;
      const orders = (attempt.needs ?? []).flatMap((count, side) =>
        playsFor(side) ? sayOfFamily("spoken_need", { name: nameOf(side), count }) : [],
      );
      return [`${textOf(card)}.`, ...orders].join(" ");
    }
    case "searching":
      if (!phase.hint?.places.length) return null;
      return sayOfFamily(phase.hint.places.length > 1 ? "spoken_row" : "spoken_hint");
    case "verdict":
      return phase.shared_by?.length
        ? sayOfFamily("spoken_kept", keepers(table, phase))
        : undefined;
    default:
      return undefined;
  }
}
