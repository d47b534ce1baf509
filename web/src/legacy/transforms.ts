// `translate`, `rotate` and `scale` came in Chromium 104. Before that, each is kept in a custom
// property, and `transform` is put together from them. The build and the browser both use this.

/** In the order in which they apply. */
export const PARTS = ["translate", "rotate", "scale", "transform"] as const;
export type Part = (typeof PARTS)[number];

const NOTHING = {
  translate: "translate(0)",
  rotate: "rotate(0deg)",
  scale: "scale(1)",
  transform: "scale(1)",
};

export const isPart = (name: string): name is Part => PARTS.includes(name as Part);

/** `translate: 1px 2px` as `translate(1px, 2px)`. */
export function asFunction(part: Part, value: string): string {
  if (value === "" || value === "none") return NOTHING[part];
  if (part === "transform") return value;
  let depth = 0;
  const commas = value.trim().replace(/[()]|\s+/g, (mark) => {
    depth += Number(mark === "(") - Number(mark === ")");
    return depth === 0 && mark !== ")" ? ", " : mark;
  });
  return `${part}(${commas})`;
}

/** A whole `transform`. Any part that is not given is the element's own. */
export function composed(given: Partial<Record<Part, unknown>> = {}): string {
  return PARTS.map((part) =>
    part in given ? asFunction(part, `${given[part]}`) : `var(--legacy-${part}, ${NOTHING[part]})`,
  ).join(" ");
}
