import { Crown, Sparkles } from "lucide";
import { classes } from "../../../../ui/classes";
import { Badge } from "../../../../ui/components/Badge";
import { Icon } from "../../../../ui/components/Icon";
import { Name } from "../../../../ui/components/Name";
import { Kept } from "../../parts/Points";
import { useTable } from "../../table";
import type { Over } from "../../types";
import { say } from "../../words";
import { Print } from "../photo/Print";
import printStyles from "../photo/Print.module.css";
import styles from "./Album.module.css";
import { ranked } from "./standings";
import { TieBreak } from "./TieBreak";

/** Everyone's photo, and `withBest` how each compares with the best found. */
export function Album({ over, withBest }: { over: Over; withBest?: boolean }) {
  const { seat } = useTable();
  if (over.photos.length === 0) return null;
  return (
    <ul class={styles.album} aria-label={say("album")}>
      {ranked(over.photos).map(({ photo, number }) => (
        <li
          key={number}
          class={classes(printStyles.print, over.winners.includes(number) && styles.winner)}
        >
          <Print photo={photo} name={seat(number).name} />
          <p class="beside">
            <Badge of={seat(number)} />
            <b class="grow clipped">
              <Name of={seat(number).name} />
            </b>
            {over.photos.length > 1 && over.winners.includes(number) && <Icon of={Crown} />}
            {photo.haul?.decorations ? <Kept count={photo.haul.decorations} /> : null}
            <b class="display">{photo.total}</b>
          </p>
          {withBest && typeof photo.share === "number" && (
            <p class={styles.share} style={{ "--share": `${Math.min(photo.share, 100)}%` }}>
              {say("share_of_best", { share: photo.share / 100 })}
            </p>
          )}
          <TieBreak photo={photo} among={over.photos} />
        </li>
      ))}
      {withBest && (
        <li class={classes(printStyles.print, styles.bestFound)}>
          {over.best ? (
            <Print photo={over.best} />
          ) : (
            <p class={printStyles.zoomed}>{say("seeking_best")}</p>
          )}
          <p class="beside">
            <Icon of={Sparkles} />
            <b class="grow clipped">{say("best_found")}</b>
            <b class="display">{over.best?.total}</b>
          </p>
          <p class={styles.share}>{say("best_found_note")}</p>
          {over.best && over.photos.some((photo) => photo.haul?.decorations) && (
            <p class={styles.share}>{say("decorations_aside")}</p>
          )}
        </li>
      )}
    </ul>
  );
}
