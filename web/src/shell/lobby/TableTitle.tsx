import { Pencil } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/components/Icon";
import { boxOf } from "../games";
import { TableNameSheet } from "../home/TableName";
import { sayOfTables } from "../home/words";
import { useVisit } from "../room/visit";
import styles from "./TableTitle.module.css";

/** The table's name over its game's. The owner presses it to name the table. */
export function TableTitle() {
  const { room } = useVisit();
  const [naming, setNaming] = useState(false);
  const game = boxOf(room.game).name;
  const words = room.name ? (
    <span class={styles.named}>
      <bdi>{room.name}</bdi> <small class="quiet">{game}</small>
    </span>
  ) : (
    <span>{game}</span>
  );
  return (
    <>
      <h1 class={classes("grow", styles.title)}>
        {room.owner ? (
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
