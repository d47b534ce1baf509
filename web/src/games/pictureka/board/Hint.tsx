import { Lightbulb } from "lucide";
import { Icon } from "../../../ui/components/Icon";
import { useTable } from "../table";
import { placedAt } from "./Board";
import { boxRound } from "./geometry";
import styles from "./Hint.module.css";

/** A lit frame round the hinted row or tile. Its bulb fades, so as to hide nothing. */
export function Hint() {
  const { phase } = useTable();
  if (phase.type !== "racing" || phase.hinted.length === 0) return null;
  const [[left, top], [right, bottom]] = boxRound(phase.hinted);
  const size = { width: `${right - left}px`, height: `${bottom - top}px` };
  return (
    <div
      key={phase.hinted.length}
      class={styles.hintFrame}
      style={{ ...placedAt([left, top]), ...size }}
    >
      <span>
        <Icon of={Lightbulb} />
      </span>
    </div>
  );
}
