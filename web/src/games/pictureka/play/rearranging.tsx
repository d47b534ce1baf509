import { Pointer } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/components/Icon";
import { overTile } from "../board/Board";
import boardStyles from "../board/Board.module.css";
import { PLACES } from "../board/geometry";
import { SYMBOLS } from "../mission/Card";
import { useTable } from "../table";
import type { Action } from "../types";
import { say } from "../words";

interface Choice {
  turn: number;
  place: number;
  quarters: number;
}

export type Rearranging = ReturnType<typeof useRearranging>;

/** A switch, flip or rotation, from the first tile touched until it is sent. */
export function useRearranging() {
  const { view, phase, offer, act } = useTable();
  const [latest, setChoice] = useState<Choice | null>(null);
  const symbol = phase.type === "rearranging" ? phase.back.symbol : null;
  const mine = symbol && offer(symbol);
  const choice = mine && latest?.turn === view.turn ? latest : null;
  const send = (action: Action) => mine && act(mine, action);

  const touch = (place: number) => {
    const again = choice?.place === place;
    if (symbol === "switch" && choice && !again) {
      send({ type: "switch", first: choice.place, second: place });
    } else if (symbol === "rotate") {
      setChoice({ turn: view.turn, place, quarters: again ? (choice.quarters + 1) % 4 : 1 });
    } else {
      setChoice(again ? null : { turn: view.turn, place, quarters: 0 });
      if (symbol === "flip") send({ type: "flip", place });
    }
  };
  return {
    symbol: mine ? symbol : null,
    chosen: choice?.place,
    touch,
    /** Null until a tile has been turned. */
    finish: choice?.quarters
      ? () => send({ type: "rotate", place: choice.place, quarters: choice.quarters })
      : null,
    layout: view.layout.map((lie, place) =>
      place === choice?.place ? { ...lie, turns: (lie.turns + choice.quarters) % 4 } : lie,
    ),
  };
}

export function TileButtons({ symbol, chosen, touch }: Rearranging) {
  if (!symbol) return null;
  // A switch wants another tile next, and a rotation the same one.
  const beckons = (place: number) =>
    chosen === undefined || (symbol === "rotate") === (place === chosen);
  return PLACES.map((place) => (
    <button
      key={place}
      type="button"
      class={classes(boardStyles.tileButton, place === chosen && boardStyles.chosen)}
      style={overTile(place)}
      aria-label={say("tile", { number: place + 1 })}
      aria-pressed={place === chosen}
      data-landing
      onClick={() => touch(place)}
    >
      <span>
        <Icon of={SYMBOLS[symbol]} />
        {beckons(place) && <Icon of={Pointer} />}
      </span>
    </button>
  ));
}
