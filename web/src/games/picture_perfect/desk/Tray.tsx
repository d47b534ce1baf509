import "./Tray.css";
import { Check } from "lucide";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { isDecoration, nameOf } from "../names";
import { Points, signed } from "../Points";
import { Portrait } from "../Portrait";
import { useTable } from "../table";
import type { Worth } from "../types";
import { say } from "../words";
import { useCarry } from "./carrying";
import { useDesk } from "./desk";

/** Figures or decorations, to drag or to tap. */
export function Tray({
  items,
  label,
  worth,
  ...rest
}: {
  items: string[];
  label: string;
  /** Shown instead of a tick. */
  worth?: Record<string, Worth>;
  class?: string;
}) {
  const { thieves } = useTable().view;
  const { chosen, pick, isPlaced } = useDesk();
  const carry = useCarry();
  const labelOf = (item: string) => {
    const [name, points] = [nameOf(item), worth?.[item]?.points];
    if (points !== undefined) return `${name}, ${signed(points)}`;
    return isPlaced(item) ? say("placed", { name }) : name;
  };
  return (
    <fieldset class={classes("tray", rest.class)} aria-label={label}>
      {items.map((item) => (
        <button
          key={item}
          type="button"
          class={classes(
            isDecoration(item) && "decoration",
            isPlaced(item) && "placed",
            thieves.includes(item) && "thief",
          )}
          aria-label={labelOf(item)}
          aria-pressed={item === chosen}
          title={nameOf(item)}
          onPointerDown={carry(item)}
          onClick={() => pick(item)}
        >
          <Portrait of={item} />
          {worth?.[item] ? (
            <Points points={worth[item].points} />
          ) : (
            isPlaced(item) && <Icon of={Check} />
          )}
        </button>
      ))}
    </fieldset>
  );
}
