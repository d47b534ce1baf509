import type { ComponentChildren } from "preact";
import { classes } from "../../../ui/classes";
import { listed } from "../../../ui/phrasebook";
import { isDecoration, nameOf } from "../names";
import { useTable } from "../table";
import { say } from "../words";
import { carriedItem, carriedOver, useCarry } from "./carrying";
import { useDesk } from "./desk";
import { itemsAt } from "./edits";

interface Props {
  place: string;
  style: Record<string, string>;
  children?: ComponentChildren;
}

/** A space or a spot of the table, on the mat or on its plan. */
export function PlaceButton({ place, style, children }: Props) {
  const { stage } = useTable();
  const { mat, touch, lifted, chosen } = useDesk();
  const carry = useCarry();
  const items = itemsAt(mat, place);
  const inHand = carriedItem.value ?? lifted;
  const onTable = stage.table_spots.includes(place);
  const suits = inHand !== null && isDecoration(inHand) === onTable;
  const name = listed(items.map(nameOf));
  return (
    <button
      type="button"
      class={classes(
        "place",
        onTable && "spot",
        suits && "suits",
        items.length === 0 && "free",
        carriedOver.value === place && "under-hand",
        chosen && items.includes(chosen) && "chosen",
      )}
      style={style}
      data-place={place}
      aria-label={say(name ? "space_with" : "space", { place, name })}
      onPointerDown={carry(items.at(-1))}
      onClick={() => touch(place)}
    >
      {children}
    </button>
  );
}
