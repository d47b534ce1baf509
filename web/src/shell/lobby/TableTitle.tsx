import { Pencil } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/components/Icon";
import { boxOf, isForClasses } from "../games";
import { TableNameSheet } from "../home/TableName";
import { sayOfTables } from "../home/words";
import { useVisit } from "../room/visit";
import styles from "./TableTitle.module.css";

/** The table's name over its game's. */
export function TableTitle() {
  const { room } = useVisit();
  const [naming, setNaming] = useState(false);
  const game = boxOf(room.game).name;
  // Reports and homework go by a class's name, so a teacher is asked for it.
  const asksName = room.owner && isForClasses(room.game);
  const name = room.name ?? (asksName && sayOfTables("name_class"));
  const words = name ? (
    <span class={styles.named}>
      <bdi>{name}</bdi> <small class="quiet">{game}</small>
    </span>
  ) : (
    <span>{game}</span>
  );
  return (
    <>
      <h1 class={classes("grow", styles.title)}>
        {asksName ? (
          <button
            type="button"
            title={sayOfTables(room.name ? "rename" : "give_name")}
            onClick={() => setNaming(true)}
          >
            {words}
            <Icon of={Pencil} />
          </button>
        ) : (
          words
        )}
      </h1>
      {naming && room.owner && <TableNameSheet onClose={() => setNaming(false)} />}
    </>
  );
}
