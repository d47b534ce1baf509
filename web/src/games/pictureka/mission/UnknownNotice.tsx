import "./UnknownNotice.css";
import { useSecondsUntil } from "../../../shell/room/game_clock";
import { useTable } from "../table";
import type { Offer } from "../types";
import { show } from "../words";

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
    <div class="stage high" aria-live="polite">
      {showing && <p class="unknown-notice">{show("unknown", { next })}</p>}
    </div>
  );
}
