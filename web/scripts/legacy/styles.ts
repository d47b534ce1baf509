// Rewrites the style sheets for Chromium 79. What needs a script is marked for src/legacy.
import isPseudoClass from "@csstools/postcss-is-pseudo-class";
import { selectorSpecificity } from "@csstools/selector-specificity";
import { type AtRule, type Declaration, list, type Plugin, type Rule } from "postcss";
import logical from "postcss-logical";
import nesting from "postcss-nesting";
import selectorNot from "postcss-selector-not";
import selectors, { type Node, type Pseudo } from "postcss-selector-parser";
import { asFunction, composed, isPart } from "../../src/legacy/transforms.ts";

const CONTAINER_UNITS: Record<string, string> = {
  cqw: "var(--legacy-cqw)",
  cqi: "var(--legacy-cqw)",
  cqh: "var(--legacy-cqh)",
  cqb: "var(--legacy-cqh)",
  cqmin: "min(var(--legacy-cqw), var(--legacy-cqh))",
  cqmax: "max(var(--legacy-cqw), var(--legacy-cqh))",
};

function lowerValue({ prop, value }: Declaration): string {
  if (/^(align|justify|place)-/.test(prop))
    return value.replace(/(?<![\w-])(start|end)\b/g, "flex-$1").replace(/\b(un)?safe /g, "");
  if (/^overflow(-[xy])?$/.test(prop)) return value.replaceAll("clip", "hidden");
  if (/^(transition|will-change)/.test(prop)) {
    // A browser that has these properties still uses them for inline styles.
    const both = (each: string) => [each, each.replace(/^(translate|rotate|scale)\b/, "transform")];
    return [...new Set(list.comma(value).flatMap(both))].join(", ");
  }
  return value
    .replace(/(?<=\d)[dsl](v[hw])\b/g, "$1")
    .replace(
      /(-?[\d.]+)(cq[a-z]+)/g,
      (_, count, unit) => `calc(${count} * ${CONTAINER_UNITS[unit]})`,
    );
}

function lowerTransforms(rule: Rule): void {
  const parts = rule.nodes.filter((node) => node.type === "decl" && isPart(node.prop));
  if (parts.length === 0) return;
  const given = Object.fromEntries((parts as Declaration[]).map((each) => [each.prop, each.value]));
  for (const part of parts) part.remove();
  if ((rule.parent as AtRule).name === "keyframes") {
    rule.append({ prop: "transform", value: composed(given) });
    return;
  }
  for (const [part, value] of Object.entries(given)) {
    if (isPart(part)) rule.append({ prop: `--legacy-${part}`, value: asFunction(part, value) });
  }
  rule.append({ prop: "transform", value: composed() });
}

/** A container's units are for what is inside it, and not for itself. */
function lowerContainer(declaration: Declaration): void {
  const [rule, type] = [declaration.parent as Rule, declaration.value];
  declaration.replaceWith({ prop: "--legacy-container", value: type });
  if (type === "size") rule.append({ prop: "contain", value: "size" });
  const inside = rule.selectors.flatMap((each) =>
    [" > *", "::before", "::after"].map((end) => each + end),
  );
  const units = rule.cloneAfter({ selectors: inside, nodes: [] });
  for (const unit of { size: ["cqw", "cqh"], "inline-size": ["cqw"] }[type] ?? [])
    units.append({ prop: `--legacy-${unit}`, value: `var(--legacy-own-${unit}, 0px)` });
}

/** The classes and tag of the element that a :has() asks about. */
function subjectOf(has: Node): string {
  let subject = "";
  for (let node = has.prev(); node; node = node.prev()) {
    if (node.type === "combinator") return subject || "*";
    if (node.type === "class" || node.type === "tag") subject = `${node}`.trim() + subject;
  }
  const outer = has.parent?.parent;
  return subject || (outer?.type === "pseudo" ? subjectOf(outer as Node) : "*");
}

function lowerHas(has: Pseudo): void {
  const question = [subjectOf(has), ...has.nodes.map((each) => `${each}`.trim())];
  const mark = `[data-has~="${encodeURIComponent(JSON.stringify(question))}"]`;
  // Repeated, to weigh as much as what it replaces. The old :not() takes only one.
  const weight = has.parent?.parent?.type === "pseudo" ? 1 : selectorSpecificity(has).b;
  has.replaceWith(selectors.string({ value: mark.repeat(Math.max(weight, 1)) }));
}

const withoutHas = selectors((root) =>
  root.walkPseudos((pseudo) => {
    if (pseudo.value === ":has") lowerHas(pseudo);
  }),
);

const before: Plugin = {
  postcssPlugin: "legacy-names",
  Once(root) {
    root.walkRules((rule) => {
      rule.selector = rule.selector
        .replaceAll(":focus-visible", ":focus")
        .replaceAll(":where(", ":is(");
    });
    // On a big screen the container is most of the window.
    root.walkAtRules("container", (query) => {
      query.name = "media";
    });
  },
};

const after: Plugin = {
  postcssPlugin: "legacy-layout",
  OnceExit(root) {
    root.walkDecls("align-content", (align) => {
      if (align.value.startsWith("safe ")) align.cloneBefore({ prop: "--legacy-safe", value: "1" });
    });
    root.walkDecls((declaration) => {
      declaration.value = lowerValue(declaration);
    });
    root.walkRules((rule) => {
      if (rule.selector.includes(":has(")) rule.selector = withoutHas.processSync(rule.selector);
      // What is left of :is() is a lone path, as in `.large-text :is(.home footer)`.
      rule.selector = rule.selector.replace(/(?<= ):is\(((?:[^(),]|\([^()]*\))*)\)/g, "$1");
      lowerTransforms(rule);
    });
    root.walkDecls("aspect-ratio", (ratio) => void ratio.cloneBefore({ prop: "--legacy-ratio" }));
    root.walkDecls("container-type", lowerContainer);
    root.walkDecls("overflow-wrap", (wrap) => {
      if (wrap.value === "anywhere") wrap.assign({ prop: "word-break", value: "break-word" });
    });
    // Vite asks of each declaration which file it is from.
    root.walkDecls((declaration) => {
      declaration.source ??= root.source;
    });
  },
};

export const legacyStyles = [
  before,
  nesting({ edition: "2021", noIsPseudoSelector: true }),
  isPseudoClass(),
  selectorNot(),
  logical(),
  after,
];
