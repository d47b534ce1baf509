import "./FaceMark.css";
import { Contrast, Eye, EyeClosed, TriangleAlert } from "lucide";
import { Icon } from "../../ui/Icon";
import type { Look } from "./types";

const ICONS = {
  seen: Eye,
  partly: Contrast,
  hidden: EyeClosed,
  screened: EyeClosed,
  lost: TriangleAlert,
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
