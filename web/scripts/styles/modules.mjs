// How the names in a CSS Module are scoped. Both builds and the check go by this.
import { readFileSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import postcss from "postcss";
import selectors from "postcss-selector-parser";

export const SOURCE = fileURLToPath(new URL("../../src", import.meta.url));

export const parse = (file) => postcss.parse(readFileSync(file, "utf8"), { from: file });

export function classesIn(selector) {
  const names = [];
  selectors((root) => root.walkClasses(({ value }) => void names.push(value))).processSync(
    selector,
  );
  return names;
}

/** The classes and keyframes that a sheet names. */
export function namesIn(sheet) {
  const names = new Set();
  sheet.walk((node) => {
    if (node.type === "atrule" && node.name === "keyframes") names.add(node.params);
    if (node.type !== "rule" || node.parent.name === "keyframes") return;
    for (const name of classesIn(node.selector)) names.add(name);
  });
  return names;
}

// The page's id, and the classes for its shape and state, which scripts set.
const PAGE = ["parlour", "tall", "flat", "wide", "large-text", "by-keys"];

/** These mean the same in every module. */
export const GLOBAL = new Set([...PAGE, ...namesIn(parse(`${SOURCE}/ui/styles/base.css`))]);

/** `tile` in Board.module.css is `Board_tile`. */
export const scoped = (name, file) =>
  GLOBAL.has(name) ? name : `${basename(file).split(".")[0]}_${name}`;

/** For `@value … from`. The usual loader would copy the other sheet into this one. */
class Loader {
  finalSource = "";

  async fetch(path, importer) {
    const file = resolve(dirname(importer), path);
    return Object.fromEntries([...namesIn(parse(file))].map((name) => [name, scoped(name, file)]));
  }
}

export const modules = { generateScopedName: scoped, localsConvention: "camelCaseOnly", Loader };
