import type { ComponentChildren } from "preact";
import { tell } from "../../../ui/a11y/access";
import { isKeyed } from "../../../ui/a11y/focus";
import { classes } from "../../../ui/classes";
import { isDecoration, nameOf } from "../names";
import { matInWords, placeInWords } from "../parts/describing";
import { InWords } from "../parts/InWords";
import { useTable } from "../table";
import { show } from "../words";
import { useCarry } from "./carrying";
import { useDesk } from "./desk";
import { itemsAt } from "./edits";
import matViewStyles from "./MatView.module.css";

interface Props {
  place: string;
  style: Record<string, string>;
  children?: ComponentChildren;
}

/** A space or a spot of the table, on the mat or on its plan. */
export function PlaceButton({ place, style, children }: Props) {
  const { stage } = useTable();
  const { mat, touch, chosen } = useDesk();
  const carry = useCarry();
  const items = itemsAt(mat, place);
  const onTable = stage.table_spots.includes(place);
  return (
    <button
      type="button"
      class={classes(
        matViewStyles.place,
        onTable && matViewStyles.spot,
        items.length === 0 && matViewStyles.free,
        chosen && items.includes(chosen) && matViewStyles.chosen,
      )}
      style={style}
      data-place={place}
      aria-label={placeInWords(stage, mat, place)}
      onPointerDown={carry(items.at(-1))}
      onClick={(click) => touch(place, isKeyed(click))}
    >
      {children}
    </button>
  );
}

export const placingPrompt = (item: string): ComponentChildren =>
  show(isDecoration(item) ? "do_decorate" : "do_place", { name: nameOf(item) });

/** The keys, which are shown only while they are in use. */
export function KeysHint({ id }: { id: string }) {
  return (
    <p class={matViewStyles.keysHint} id={id}>
      {tell("mat_keys")}
    </p>
  );
}

export function MatInWords() {
  return <InWords label={tell("mat_in_words")} lines={matInWords(useDesk().mat)} />;
}
