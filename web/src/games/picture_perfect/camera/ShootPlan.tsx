import { useDesk } from "../desk/desk";
import { Plan } from "../desk/Plan";
import { Tray } from "../desk/Tray";
import { useTable } from "../table";
import { say } from "../words";
import styles from "./ShootPlan.module.css";
import type { Sight } from "./sight";

/** The mat from above, and a tray of the thieves and all that is not on it. */
export function ShootPlan({ sight }: { sight: Sight }) {
  const { view, stealing } = useTable();
  const { owned, isPlaced, stopped } = useDesk();
  // In a theft, what hides a thief must be at hand. Otherwise a guest matters most.
  const rest = view.thieves.length > 0 ? [...owned, ...view.guests] : [...view.guests, ...owned];
  const spares = [...view.thieves, ...rest.filter((item) => !isPlaced(item))];
  return (
    <div class={styles.shootPlan}>
      <Plan sight={sight} />
      {/* It stays after "Stop!", so that the plan does not move under a thumb. */}
      <Tray
        class={styles.spares}
        items={spares}
        label={say("spare")}
        landing={stealing || undefined}
        inert={stopped}
      />
    </div>
  );
}
