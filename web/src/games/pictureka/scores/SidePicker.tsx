import { useTable } from "../table";
import { say } from "../words";
import { SideBadge } from "./Scores";
import styles from "./SidePicker.module.css";

interface Props {
  sides: number[];
  chosen: number;
  onChoose: (side: number) => void;
}

export function SidePicker({ sides, chosen, onChoose }: Props) {
  const { nameOf } = useTable();
  return (
    <fieldset class={styles.sidePicker} aria-label={say("tap_for")}>
      <span aria-hidden="true">{say("tap_for")}</span>
      {sides.map((side) => (
        <button
          key={side}
          type="button"
          class="button"
          aria-label={nameOf(side)}
          aria-pressed={side === chosen}
          onClick={() => onChoose(side)}
        >
          <SideBadge side={side} />
        </button>
      ))}
    </fieldset>
  );
}
