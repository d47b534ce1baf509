import { FaceMark } from "../parts/FaceMark";
import { type Looks, useMarking } from "./sight";

/** It is all that is rendered again when a face comes or goes. */
export function MarkOf({ figure, looks }: { figure: string; looks: Looks }) {
  const marking = useMarking(looks, figure);
  return marking && <FaceMark of={marking} />;
}
