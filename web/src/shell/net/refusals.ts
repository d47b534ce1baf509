import { language, translation } from "../../ui/i18n/language";
import type { Problem } from "../types";

/** The server explains in English, with particulars. Other languages have a sentence for each code. */
export const reasonFor = ({ error, message }: Problem): string =>
  (language !== "en" && translation("refusals", error)) || message;
