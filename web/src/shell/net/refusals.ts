import { signal } from "@preact/signals";
import type { Problem } from "../types";
import { loadBook, type Translate } from "./server_words";

// A signal, so that a reason that is on screen before its book has come is drawn again.
const translate = signal<Translate | null>(null);

export const refusalsLoaded = loadBook("refusals").then((loaded) => {
  translate.value = loaded;
});

/** In this device's language, or else in the server's English. */
export const reasonFor = (problem: Problem): string =>
  translate.value?.(problem) ?? problem.message;
