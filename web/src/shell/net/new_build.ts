// Reloads a page that has outlasted an upgrade of its server.
import { recallInTab, rememberInTab } from "../../ui/storage";

const LOOK_EVERY = 500; // ms
const NOT_TEXT = ["checkbox", "radio", "range", "file"];

const typedIn = new WeakSet<EventTarget>();
addEventListener("input", ({ target }) => target && typedIn.add(target), true);

const holdsTypedText = () =>
  [...document.querySelectorAll<HTMLInputElement>("input, textarea")].some(
    (field) => typedIn.has(field) && !NOT_TEXT.includes(field.type) && field.value !== "",
  );

/** Once for each build, since a cache or another node may hand out the same page again. */
function isFirstTry(build: string): boolean {
  const key = `reloaded_for.${build}`;
  if (recallInTab(key)) return false;
  rememberInTab(key, "yes");
  return recallInTab(key) !== null; // without storage, it could reload for ever
}

let waiting: number | undefined;

/** It waits until nothing that was typed or sent would be lost. */
export function reloadUnlessBuildIs(build: string, isSettled: () => boolean): void {
  clearInterval(waiting);
  const own = document.documentElement.dataset.build; // Vite's own server gives none
  if (!own || own === build) return;
  waiting = setInterval(() => {
    if (!isSettled() || holdsTypedText()) return;
    clearInterval(waiting);
    if (isFirstTry(build)) location.reload();
  }, LOOK_EVERY);
}
