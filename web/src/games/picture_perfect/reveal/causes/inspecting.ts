import { createContext } from "preact";
import type { Letter, Photo } from "../../types";

/** What a tap has asked to see, as it was then: a photo, or one guest's wishes in it. */
export interface Inspection {
  photo: Photo;
  /** Whose it is. The best found is nobody's. */
  name?: string;
  letter?: Letter;
  wish?: number;
}

export const Inspect = createContext<(what: Inspection) => void>(() => {});
