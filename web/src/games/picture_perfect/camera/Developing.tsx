import { PlayArea } from "../../../shell/room/PlayArea";
import { classes } from "../../../ui/classes";
import { useDesk } from "../desk/desk";
import { MatInWords } from "../desk/Places";
import { Progress } from "../heist/Progress";
import { TheftSand } from "../heist/TheftSand";
import { Bar } from "../play/Bar";
import printStyles from "../reveal/photo/Print.module.css";
import { lensOf } from "../scene/lens";
import { Framed } from "../scene/Scene";
import { useTable } from "../table";
import { show } from "../words";
import styles from "./Developing.module.css";
import viewfinderStyles from "./Viewfinder.module.css";

/** The photo that has been taken, while the others take theirs. */
export function Developing() {
  const { stage, stealing, awaitedNames } = useTable();
  const { mat, camera } = useDesk();
  return (
    <>
      <Bar prompt={show("photo_taken", { names: awaitedNames() })} />
      <PlayArea>
        <div class={styles.taken}>
          <div class={classes(viewfinderStyles.finderWell, styles.drying)}>
            <div class={classes(printStyles.print, printStyles.developing)}>
              <MatInWords />
              <Framed mat={mat} lens={lensOf(stage, camera)} />
            </div>
          </div>
          {stealing && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it
            <div class={styles.others} tabIndex={0}>
              <TheftSand />
              <Progress />
            </div>
          )}
        </div>
      </PlayArea>
    </>
  );
}
