// Chromium before 84 knows `gap` only in grids. In flex boxes it is made of margins here.

type Side = "top" | "right" | "bottom" | "left";
type Margin = [element: HTMLElement, side: Side, value: string];

let margins: Margin[] = [];

export function lacksFlexGaps(): boolean {
  const box = document.body.appendChild(document.createElement("div"));
  box.style.cssText = "display: flex; flex-direction: column; row-gap: 1px";
  box.append(document.createElement("i"), document.createElement("i"));
  const height = box.scrollHeight;
  box.remove();
  return height === 0;
}

function isItem(node: Node): boolean {
  if (!(node instanceof Element)) return node instanceof Text && node.data.trim() !== "";
  const { display, position } = getComputedStyle(node);
  return display !== "none" && position !== "absolute" && position !== "fixed";
}

/** Null for bare text, and for a margin that is `auto`. */
function widened(item: Node, side: Side, gap: string): Margin | null {
  if (!(item instanceof Element)) return null;
  const own = `${item.computedStyleMap().get(`margin-${side}`)}`;
  return own === "auto" ? null : [item as HTMLElement, side, `calc(${own} + ${gap})`];
}

function marginsIn(box: HTMLElement): (Margin | null)[] {
  const { display, flexDirection, flexWrap, rowGap, columnGap } = getComputedStyle(box);
  if (!display.endsWith("flex")) return [];
  const items = [...box.childNodes].filter(isItem);
  if (flexDirection.endsWith("reverse")) items.reverse();
  const [gap, start, end]: [string, Side, Side] = flexDirection.startsWith("row")
    ? [columnGap, "left", "right"]
    : [rowGap, "top", "bottom"];
  if (gap === "normal") return [];
  const between = items
    .slice(1)
    .map((next, index) => widened(items[index] as Node, end, gap) ?? widened(next, start, gap));
  if (flexWrap === "nowrap" || end !== "right" || rowGap === "normal") return between;
  const boxes = items.filter((item) => item instanceof HTMLElement);
  const firstLineEnds = boxes[0] ? boxes[0].offsetTop + boxes[0].offsetHeight : 0;
  const wrapped = boxes.slice(1).filter((item) => item.offsetTop >= firstLineEnds);
  return [...between, ...wrapped.map((item) => widened(item, "top", rowGap))];
}

export function spaceOut(boxes: HTMLElement[]): void {
  for (const [element, side] of margins) element.style.removeProperty(`margin-${side}`);
  margins = boxes.flatMap(marginsIn).filter((margin) => margin !== null);
  for (const [element, side, value] of margins) element.style.setProperty(`margin-${side}`, value);
}
