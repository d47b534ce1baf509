import sheetStyles from "../components/Sheet.module.css";

// A browser drops the focus at the top of the page when what had it goes. It is picked up here.
// `data-same` names a control that takes over from another of that name, and `data-landing` marks
// the part of a screen where the next move is made.

const CONTROLS = [".main-button", "[tabindex='0']", "button"];

let holder: { element: HTMLElement; section: Element | null } | null = null;
/** Where the focus waits, until there is something better. */
let parked: Element | null = null;
let successor: string | undefined;
let byKeys = false;

const usable = (element: Element | null | undefined): element is HTMLElement =>
  element instanceof HTMLElement &&
  element.getClientRects().length > 0 &&
  !element.matches(":disabled") &&
  !element.closest("[inert]");

/** All that is outside an open sheet is inert. */
const all = (selector: string) => [
  ...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector),
];

/** Whether a click came from a key or a screen reader. */
export const isKeyed = (click: MouseEvent): boolean => click.detail === 0;

/** Focuses the chief control in the first such part of the page that has one. */
export function focusIn(selector: string): boolean {
  const control = all(selector)
    .flatMap((part) =>
      CONTROLS.flatMap((kind) => (part.matches(kind) ? [part] : [...part.querySelectorAll(kind)])),
    )
    .find((each) => usable(each) && each.ariaDisabled !== "true") as HTMLElement | undefined;
  control?.focus({ preventScroll: !byKeys });
  return control !== undefined;
}

export const land = (): boolean => focusIn("[data-landing]");

/** Lets the focus go from where it is, as soon as there is somewhere to land. */
export function releaseFocus(): void {
  [parked, successor] = [document.activeElement, undefined];
}

function recover(): void {
  const active = document.activeElement;
  const dropped = active?.matches("body, :disabled, [inert] *");
  const lost = dropped && holder && !usable(holder.element);
  if (lost) successor = holder?.element.dataset.same;
  else if (!parked || active !== parked) return;
  const successors = `[data-same="${successor}"]`;
  if (successor && focusIn(successors)) return;
  // A successor that is still disabled is waited for.
  if (!(successor && all(successors).length > 0) && land()) return;
  if (!lost) return;
  const fallbacks = [
    holder?.section,
    ...all(`.${sheetStyles.sheetBody}, .prompt[role=status]`),
    ...all("h1"),
  ];
  const fallback = fallbacks.find(usable);
  if (!fallback) return;
  if (!fallback.hasAttribute("tabindex")) fallback.tabIndex = -1;
  fallback.focus({ preventScroll: !byKeys });
  parked = fallback;
}

addEventListener("focusin", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  holder = { element: target, section: target.parentElement?.closest("section.stack") ?? null };
  if (target !== parked) parked = null;
});
// For what a style has hidden.
addEventListener("focusout", () => setTimeout(recover));
for (const type of ["keydown", "pointerdown"]) {
  addEventListener(
    type,
    ({ target }) => {
      byKeys = type === "keydown";
      // Typing a name is no sign of a keyboard: phones do it too.
      const typing = target instanceof HTMLInputElement && target.type === "text";
      document.documentElement.classList.toggle("by-keys", byKeys && !typing);
    },
    { capture: true },
  );
}
new MutationObserver(recover).observe(document.body, {
  subtree: true,
  childList: true,
  attributeFilter: ["disabled", "inert", "data-landing"],
});
