import "./FaceMark.css";
import { Contrast, Eye, EyeClosed, type IconNode, TriangleAlert } from "lucide";
import { Icon } from "../../ui/Icon";
import type { Look } from "./types";

/** With one element to every icon, a changed mark leaves the rest of the page's styles alone. */
function inOneStroke(icon: IconNode): IconNode {
  const parts = icon.map(([tag, { d, cx, cy, r }]) =>
    tag === "circle" ? `M${cx} ${cy}m${r} 0a${r} ${r} 0 1 0 0 .001z` : `M0 0${d}`,
  );
  return [["path", { d: parts.join("") }]];
}

const ICONS = {
  seen: inOneStroke(Eye),
  partly: inOneStroke(Contrast),
  hidden: inOneStroke(EyeClosed),
  screened: inOneStroke(EyeClosed),
  lost: inOneStroke(TriangleAlert),
};

export type Marking = keyof typeof ICONS;

export const markingOf = (look: Look): Marking => (look.lost ? "lost" : look.face);

/** Each has a shape of its own, so that colour is never needed. */
export function FaceMark({ of, style }: { of: Marking; style?: Record<string, string> }) {
  return (
    <span class={`face-mark ${of}`} style={style}>
      <Icon of={ICONS[of]} />
    </span>
  );
}
