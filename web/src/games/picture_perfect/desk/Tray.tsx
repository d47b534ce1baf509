import "./Tray.css";
import { Check } from "lucide";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { isDecoration, nameOf } from "../names";
import { Portrait } from "../Portrait";
import { useTable } from "../table";
import { say } from "../words";
import { useCarry } from "./carrying";
import { useDesk } from "./desk";

/** Figures or decorations, to drag or to tap. */
export function Tray({
  items,
  label,
  ...rest
}: {
  items: string[];
  label: string;
  class?: string;
}) {
  const { thieves } = useTable().view;
  const { chosen, pick, isPlaced } = useDesk();
  const carry = useCarry();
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
          aria-label={isPlaced(item) ? say("placed", { name: nameOf(item) }) : nameOf(item)}
          aria-pressed={item === chosen}
          title={nameOf(item)}
          onPointerDown={carry(item)}
          onClick={() => pick(item)}
        >
          <Portrait of={item} />
          {isPlaced(item) && <Icon of={Check} />}
        </button>
      ))}
    </fieldset>
  );
}
