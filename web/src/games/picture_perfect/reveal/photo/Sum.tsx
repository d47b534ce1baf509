import { useContext } from "preact/hooks";
import { nameOf } from "../../names";
import { Points, signed } from "../../parts/Points";
import { Portrait } from "../../parts/Portrait";
import { useTable } from "../../table";
import type { Photo } from "../../types";
import { say } from "../../words";
import { Inspect } from "../causes/inspecting";
import styles from "./Sum.module.css";

/** Each guest's points, and everything that makes up a photo's total. */
export function Sum({ photo, name }: { photo: Photo; name?: string }) {
  const { worth, haul, total } = photo;
  const inspect = useContext(Inspect);
  const { view, phase } = useTable();
  const letters = "letters" in phase ? phase.letters : [];
  const guests = Object.values(worth).reduce((sum, each) => sum + each.points, 0);
  const more = phase.type === "revealing" && phase.shown < phase.last;
  const line = (label: string, points: number) => (
    <div>
      <dt>{label}</dt>
      <dd>
        <Points points={points} />
      </dd>
    </div>
  );
  return (
    <>
      <ul class={styles.guestPoints}>
        {Object.entries(worth).map(([guest, { points }]) => (
          <li key={guest}>
            <button
              type="button"
              onClick={() =>
                inspect({ photo, name, letter: letters.find((each) => each.guest === guest) })
              }
            >
              <Portrait of={guest} round />
              <span class="unseen">{nameOf(guest)}</span>
              <Points points={points} />
            </button>
          </li>
        ))}
      </ul>
      <dl class={styles.photoSum}>
        {line(say("guests"), guests)}
        {haul &&
          view.thieves.length > 0 &&
          line(say("theft_count", { count: haul.robberies.length }), haul.loot)}
        {haul &&
          haul.decorations > 0 &&
          line(say("decoration_count", { count: haul.decorations }), haul.decorations)}
        <div>
          <dt>{say(more ? "total_so_far" : "total")}</dt>
          <dd>
            <b class="display">{total < 0 ? signed(total) : total}</b>
          </dd>
        </div>
      </dl>
    </>
  );
}
