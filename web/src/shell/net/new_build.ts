// Reloads a page that has outlasted an upgrade of its server.

const LOOK_EVERY = 500; // ms
const TRIED = "parlour.reloaded_for";
const NOT_TEXT = ["checkbox", "radio", "range", "file"];

const typedIn = new WeakSet<EventTarget>();
addEventListener("input", ({ target }) => target && typedIn.add(target), true);

const holdsTypedText = () =>
  [...document.querySelectorAll<HTMLInputElement>("input, textarea")].some(
    (field) => typedIn.has(field) && !NOT_TEXT.includes(field.type) && field.value !== "",
  );

/** Once for each build, since a cache or another node may hand out the same page again. */
function isFirstTry(build: string): boolean {
  try {
    if (sessionStorage.getItem(`${TRIED}.${build}`)) return false;
    sessionStorage.setItem(`${TRIED}.${build}`, "yes");
    return true;
  } catch {
    return false;
  }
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
