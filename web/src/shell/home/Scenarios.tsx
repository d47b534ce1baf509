import { CalendarDays, GraduationCap, UserRound } from "lucide";
import { Icon } from "../../ui/components/Icon";
import type { Box } from "../games";
import type { Occasion } from "../types";
import { say } from "../words";
import styles from "./Scenarios.module.css";

const ICONS = { first: GraduationCap, daily: CalendarDays, solo: UserRound };

interface Props {
  box: Box;
  occasions: Occasion[];
  /** Without it, each button submits the form that it is in, with its occasion as the value. */
  onChoose?: (occasion: Occasion) => void;
}

/** The games that need no setting up. */
export function Scenarios({ box, occasions, onChoose }: Props) {
  return (
    <div class={styles.outings}>
      {occasions.map((occasion) => (
        <button
          key={occasion}
          type={onChoose ? "button" : "submit"}
          class="button"
          value={occasion}
          onClick={() => onChoose?.(occasion)}
        >
          <Icon of={ICONS[occasion]} />
          <span>
            {say(`outing_${occasion}`)}
            <small class="quiet">
              {occasion === "solo" ? box.solo() : say(`outing_${occasion}_note`)}
            </small>
          </span>
        </button>
      ))}
    </div>
  );
}
