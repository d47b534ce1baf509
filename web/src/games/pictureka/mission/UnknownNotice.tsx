import { useSecondsUntil } from "../../../shell/room/game_clock";
import { classes } from "../../../ui/classes";
import { useTable } from "../table";
import type { Offer } from "../types";
import { show } from "../words";
import stageStyles from "./Stage.module.css";
import styles from "./UnknownNotice.module.css";

/** For a moment after a tap on a picture that Parlour cannot judge. */
export function UnknownNotice({ offer }: { offer: Offer }) {
  const { phase, seat, seatsOf } = useTable();
  const search = phase.type === "searching" ? phase : null;
  // A host who leads taps as a side's first player.
  const hostsSeat = offer.side == null ? undefined : seatsOf(offer.side)[0];
  const own = search?.unknown.filter((tap) => seat(tap.seat).mine || seat(tap.seat) === hostsSeat);
  const showing = useSecondsUntil(own?.at(-1)?.until ?? 0) > 0;
  if (!search) return null;
  const next = offer.action === "tap_along" ? "nothing" : search.has_voters ? "appeal" : "one";
  return (
    <div class={classes(stageStyles.stage, stageStyles.high)} aria-live="polite">
      {showing && <p class={styles.unknownNotice}>{show("unknown", { next })}</p>}
    </div>
  );
}
