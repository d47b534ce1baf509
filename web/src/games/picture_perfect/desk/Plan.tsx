import { MarkOf } from "../camera/MarkOf";
import type { Sight } from "../camera/sight";
import { isDecoration } from "../names";
import { Portrait } from "../parts/Portrait";
import { useTable } from "../table";
import { say } from "../words";
import { useInHand } from "./carrying";
import { useDesk } from "./desk";
import { itemsAt } from "./edits";
import { useMatKeys } from "./keys";
import { KeysHint, PlaceButton } from "./Places";
import styles from "./Plan.module.css";

/** The mat from above, since the viewfinder is too foreshortened to place things in. */
export function Plan({ sight }: { sight: Sight }) {
  const { stage, sprite } = useTable();
  const { mat } = useDesk();
  const keys = useMatKeys();
  /** In hundredths of a cell to a space: as large as lets the stack fit. */
  const scaleFor = (items: string[]) =>
    95 /
    Math.max(
      1,
      items.reduce((sum, item) => sum + sprite(item).height, 0),
    );
  return (
    <div
      class={styles.plan}
      data-in-hand={useInHand()}
      {...keys}
      role="toolbar"
      aria-label={say("plan")}
    >
      <div class={styles.planTable} />
      {[...stage.spaces, ...stage.table_spots].map((place) => {
        const [items, cell] = [
          itemsAt(mat, place),
          `${5 - Number(place[1])} / ${"ABCDE".indexOf(place[0] ?? "") + 1}`,
        ];
        const [first] = items;
        return (
          <PlaceButton key={place} place={place} style={{ gridArea: cell }}>
            {first && !isDecoration(first) && <Portrait of={first} />}
            {first && isDecoration(first) && (
              <span class={styles.planStack}>
                {items.map((item) => (
                  <img
                    key={item}
                    src={sprite(item).href}
                    alt=""
                    style={{ height: `${sprite(item).height * scaleFor(items)}%` }}
                  />
                ))}
              </span>
            )}
            {first && (
              <span class="overlay">
                <MarkOf figure={first} looks={sight.settled} />
              </span>
            )}
          </PlaceButton>
        );
      })}
      <KeysHint id={keys["aria-describedby"]} />
    </div>
  );
}
