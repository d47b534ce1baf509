import { classes } from "../../../ui/classes";
import printStyles from "../reveal/photo/Print.module.css";
import { lensOf } from "../scene/lens";
import { Framed } from "../scene/Scene";
import { useTable } from "../table";
import exchangeStyles from "./Exchange.module.css";

const CAMERA = { x: 0, y: 3.3 };
/** Where the guests loiter, from the tallest to the shortest. */
const SPOTS = ["B4", "D4", "C4", "A4", "E4", "C3", "A3", "E3", "B3", "D3", "A2", "E2", "A1", "E1"];

/** Onlookers see no mat, so they get the guests milling about instead. */
export function Waitroom() {
  const { view, stage, sprite } = useTable();
  const guests = view.guests
    .slice(-SPOTS.length)
    .sort((a, b) => sprite(b).height - sprite(a).height);
  const poses = guests.map((figure, index) => {
    const space = SPOTS[index] as string;
    const outward = Math.sign(stage.places[space]?.x || 1) * (Number(space[1]) % 2 ? 1 : -1);
    return { figure, space, nudge: outward * stage.furthest_nudge };
  });
  return (
    <div class={classes(printStyles.print, exchangeStyles.waitroom)}>
      <Framed
        mat={{ poses, stacks: [{ spot: "C1", decorations: ["cake-0"] }] }}
        lens={lensOf(stage, CAMERA)}
      />
    </div>
  );
}
