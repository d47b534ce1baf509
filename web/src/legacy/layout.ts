// Does by script what old browsers cannot do in CSS: :has(), container units, aspect-ratio, and
// gaps in flex boxes. It finds its work in the style sheets, where the build has marked it.
import { lacksFlexGaps, spaceOut } from "./flex_gaps";
import { markHas, readHas } from "./has";

const BY_HAND = { ratios: !CSS.supports("aspect-ratio", "1"), gaps: lacksFlexGaps() };

let rules: CSSStyleRule[] = [];
let measured = new Set<Element>();
let due = false;

function styleRules(list: CSSRuleList): CSSStyleRule[] {
  return [...list].flatMap((rule) => {
    if (rule instanceof CSSStyleRule) return [rule];
    return rule instanceof CSSGroupingRule ? styleRules(rule.cssRules) : [];
  });
}

/** The elements to which some rule gives one of these properties, at some size of window. */
function given(...properties: string[]): HTMLElement[] {
  const gives = ({ style }: CSSStyleRule) =>
    properties.some((name) => !["", "initial"].includes(style.getPropertyValue(name).trim()));
  const selectors = rules.filter(gives).map((rule) => rule.selectorText);
  return selectors.length ? [...document.querySelectorAll<HTMLElement>(selectors.join())] : [];
}

const heightened = new WeakSet<Element>();

function keepRatio(element: HTMLElement): void {
  const style = getComputedStyle(element);
  const [across, down = 1] = style.getPropertyValue("--legacy-ratio").split("/").map(Number);
  const height = (Number.parseFloat(style.width) * down) / (across || Number.NaN);
  if (height) {
    element.style.height = `${height}px`;
    heightened.add(element);
  } else if (heightened.delete(element)) {
    element.style.height = "";
  }
}

const resizing = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const element = target as HTMLElement;
    element.style.setProperty("--legacy-own-cqw", `${contentRect.width / 100}px`);
    element.style.setProperty("--legacy-own-cqh", `${contentRect.height / 100}px`);
    if (BY_HAND.ratios) keepRatio(element);
  }
  refreshSoon();
});

function refresh(): void {
  due = false;
  markHas();
  const now = new Set(given("--legacy-container", ...(BY_HAND.ratios ? ["--legacy-ratio"] : [])));
  for (const gone of measured) if (!now.has(gone as HTMLElement)) resizing.unobserve(gone);
  for (const come of now) if (!measured.has(come)) resizing.observe(come);
  measured = now;
  if (BY_HAND.gaps) spaceOut(given("gap", "row-gap", "column-gap"));
  if (BY_HAND.ratios) given("--legacy-ratio").forEach(keepRatio);
  // `safe center`: what overflows starts at the top, where it can be scrolled to.
  for (const box of given("--legacy-safe"))
    box.style.alignContent = box.scrollHeight > box.clientHeight ? "flex-start" : "";
}

function refreshSoon(): void {
  if (!due) requestAnimationFrame(refresh);
  due = true;
}

function readStyles(): void {
  rules = [...document.styleSheets].flatMap((sheet) => styleRules(sheet.cssRules));
  readHas(rules);
  refreshSoon();
}

readStyles();
document.addEventListener(
  "load",
  ({ target }) => target instanceof HTMLLinkElement && readStyles(),
  true,
);
for (const type of ["resize", "focusin", "focusout", "change"]) addEventListener(type, refreshSoon);
new MutationObserver((changes) => {
  // Those two are what this sets, and styles change at every frame of a drag.
  if (changes.some(({ attributeName }) => !["style", "data-has"].includes(attributeName ?? "")))
    refreshSoon();
}).observe(document.documentElement, { subtree: true, childList: true, attributes: true });
