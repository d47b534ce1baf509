import type { ComponentChildren } from "preact";
import { PromptLine } from "../../../ui/components/Pointer";
import { cellOf } from "../board/geometry";
import { familyPrompt } from "../family/lines";
import { inSentence } from "../names";
import { artistPrompt } from "../sketching/lines";
import { type Table, useTable } from "../table";
import type { Racing, Verdict } from "../types";
import { show } from "../words";
import { adviceFor } from "./advice";

/** One line on what is happening, and what this player should do. */
export function Prompt() {
  const table = useTable();
  return (
    <PromptLine advice={table.learning && !table.paused ? adviceFor(table) : null}>
      {table.paused
        ? show("paused")
        : artistPrompt(table) || (table.family && familyPrompt(table)) || promptFor(table)}
    </PromptLine>
  );
}

function promptFor(table: Table): ComponentChildren {
  const { view, phase, nameOf, offer, seatsOf, playsFor } = table;
  const roller = { name: nameOf(view.roller) };
  switch (phase.type) {
    case "rolling": {
      const away = seatsOf(view.roller).every((seat) => !seat.here);
      if (view.run)
        return show("run_ready", { count: view.run.cards.length, minutes: view.run.sand / 60_000 });
      if (table.together && offer("draw")) return show("draw_together");
      if (offer("roll")) return show("your_roll", roller);
      return offer("draw") ? show("your_draw", roller) : show("their_turn", { ...roller, away });
    }
    case "drawing":
      return view.run
        ? show("card_of", { turn: view.turn, turns: view.run.cards.length })
        : show("drawing", roller);
    case "rearranging": {
      const symbol = phase.back.symbol ?? "flip";
      if (!offer(symbol)) return show("they_rearrange", { ...roller, symbol });
      return [
        table.shared && !table.together && [show("addressed", roller), " "],
        show(`do_${symbol}`),
      ];
    }
    case "settling":
      return show("settling");
    case "bidding": {
      const values = { name: nameOf(phase.bidder), standing: phase.least - 1 };
      if (!offer("bid")) return show("their_bid", values);
      return show(values.standing ? "your_bid" : "your_first_bid", values);
    }
    case "briefing": {
      const { side, target } = phase.attempt;
      const values = { name: nameOf(side), target, seconds: phase.sand / 1000 };
      if (side === null) return show("all_briefing", values);
      return show(playsFor(side) ? "your_briefing" : "their_briefing", values);
    }
    case "searching": {
      const { side, target, finds } = phase.attempt;
      const values = { name: nameOf(side), left: target - finds.length };
      const what = inSentence(phase.card);
      if (side === null) return show("all_search", { target, what });
      if (offer("tap_along")) return show("search_along", { ...values, count: phase.along.length });
      return offer("tap") ? show("your_search", { ...values, what }) : show("their_search", values);
    }
    case "countdown":
      if (phase.behind) return show("head_start_on");
      return show(view.run ? "run_countdown" : "countdown");
    case "racing":
      return racePrompt(table, phase);
    case "appealing":
      return show(offer("appeal") ? "your_appeal" : "their_appeal", {
        name: nameOf(phase.attempt.side),
      });
    case "voting":
      return show(offer("vote") ? "your_vote" : "their_vote", { name: nameOf(phase.attempt.side) });
    case "verdict":
      return verdictPrompt(table, phase);
    case "sketching":
    case "over":
      return null;
  }
}

function racePrompt({ view, offer, seat, together }: Table, race: Racing): ComponentChildren {
  const what = inSentence(race.card);
  const buzzer = race.buzzers.map((each) => seat(each.seat)).find((each) => each.mine);
  if (view.run && view.options.blue_cards !== "spoken") return show("run_race", { what });
  if (race.claims.length > 0) return show("claimed");
  if (view.options.blue_cards === "spoken" && race.card.text)
    return show(race.hinted.length ? "listen_hint" : "listen");
  if (buzzer) return show("your_point", { name: buzzer.name, what });
  const [pointing] = race.buzzers;
  if (pointing && !offer("tap") && !offer("buzz"))
    return show("their_point", { name: seat(pointing.seat).name });
  const [first] = race.hinted;
  if (first !== undefined) {
    return show(race.hinted.length > 1 ? "hint_row" : "hint_tile", { what, row: cellOf(first)[1] });
  }
  if (together) return show("run_race", { what });
  return show(offer("buzz") ? "your_buzz" : offer("tap") ? "your_race" : "their_race", { what });
}

function verdictPrompt({ nameOf, finder, together }: Table, verdict: Verdict): ComponentChildren {
  const { claim, attempt, loss, reaction, winner } = verdict;
  // An answer whose picture was deleted has no ring.
  const ringed = verdict.missed.length > 0;
  if (claim)
    return show("won_race", {
      name: finder(claim.seat, winner ?? 0),
      seconds: (reaction ?? 0) / 1000,
    });
  if (attempt && verdict.rejected.length > 0)
    return show("appeal_failed", { name: nameOf(attempt.side), forfeit: verdict.forfeit !== null });
  if (together && loss && !verdict.forfeit)
    return show(attempt ? "sand_keeps_rest" : "sand_keeps", { ringed });
  if (attempt?.side === null) {
    return winner === null
      ? show(verdict.colour === "blue" ? "not_found" : "nobody_enough", { ringed })
      : show("won_scramble", { name: nameOf(winner), count: attempt.finds.length });
  }
  if (!attempt) return show(loss === "all_passed" ? "all_passed" : "not_found", { ringed });
  const values = {
    name: nameOf(attempt.side),
    found: attempt.finds.length,
    target: attempt.target,
    ringed,
  };
  return show(!loss ? "won_search" : verdict.forfeit ? "forfeit" : "too_few", values);
}
