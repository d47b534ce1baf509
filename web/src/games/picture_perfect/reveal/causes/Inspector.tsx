import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useTable } from "../../table";
import { PhotoSheet } from "../photo/PhotoSheet";
import { CauseSheet } from "./CauseSheet";
import { Inspect, type Inspection } from "./inspecting";

/**
 * Keeps a sheet open however far the reveal goes on behind it, even to the result. While the host
 * reads one, the reveal waits.
 */
export function Inspector({ children }: { children: ComponentChildren }) {
  const { view, phase, paused, actAsHost } = useTable();
  const [open, setOpen] = useState<Inspection[]>([]);
  const holding = useRef(false);
  const mayHold = view.host_offers.includes("hold") && !paused;
  const photos = "photos" in phase ? [...phase.photos, "best" in phase && phase.best] : [];
  const latest = ({ photo }: Inspection) =>
    photos.find((each) => each && each.picture === photo.picture);

  const inspect = (what: Inspection) => {
    setOpen([...open.filter(latest), what]);
    if (!mayHold || phase.type !== "revealing" || phase.held) return;
    holding.current = true;
    actAsHost({ type: "hold", held: true });
  };
  const close = (what: Inspection) => {
    const rest = open.filter((each) => each !== what);
    setOpen(rest);
    if (rest.length > 0 || !holding.current) return;
    holding.current = false;
    if (mayHold) actAsHost({ type: "hold", held: false });
  };
  return (
    <Inspect.Provider value={inspect}>
      {children}
      {open.map((what, depth) => {
        const [photo, { letter }] = [latest(what), what];
        if (!photo) return null;
        return letter ? (
          <CauseSheet key={depth} {...what} letter={letter} onClose={() => close(what)} />
        ) : (
          <PhotoSheet key={depth} photo={photo} name={what.name} onClose={() => close(what)} />
        );
      })}
    </Inspect.Provider>
  );
}
