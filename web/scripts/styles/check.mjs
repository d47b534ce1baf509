// Checks the CSS Modules, and writes their types, so that tsc knows which classes each has.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { classesIn, GLOBAL, namesIn, parse, SOURCE, scoped } from "./modules.mjs";

const [source = SOURCE] = process.argv.slice(2);
const TYPES = resolve(source, "../node_modules/.cache/style-types"); // a root in tsconfig.json
const files = readdirSync(source, { recursive: true }).map((file) => file.replaceAll("\\", "/"));
const faults = [];
const scopedIn = new Map();

const camelCase = (name) => name.replace(/[-_]+(\w)/g, (_, letter) => letter.toUpperCase());

/** The names that a module gives to the classes of others. */
function imported(file, sheet) {
  const aliases = new Set();
  sheet.walkAtRules("value", ({ params }) => {
    const [, list, path] = params.match(/^(.+?)\s+from\s+"(.+)"$/s);
    const theirs = namesIn(parse(resolve(source, dirname(file), path)));
    for (const [name, alias] of list.split(",").map((each) => each.trim().split(/\s+as\s+/))) {
      if (!theirs.has(name)) faults.push(`${file}: ${path} has no class ${name}.`);
      aliases.add(alias);
    }
  });
  return aliases;
}

function checkModule(file) {
  const sheet = parse(resolve(source, file));
  const aliases = imported(file, sheet);
  const isOwn = (name) => !GLOBAL.has(name) && !aliases.has(name);
  const own = new Set();
  const anchored = (node, selector) =>
    classesIn(selector).some(isOwn) || (node.parent && everyAnchored(node.parent));
  const everyAnchored = (node) => (node.selectors ?? [""]).every((each) => anchored(node, each));
  sheet.walkRules((rule) => {
    if (rule.parent.name === "keyframes") return;
    for (const name of classesIn(rule.selector).filter(isOwn)) own.add(name);
    if (rule.some(({ type }) => type === "decl") && !everyAnchored(rule))
      faults.push(`${file}: ${rule.selector} has no class of this module, so it styles others.`);
  });
  for (const name of own) {
    if (/^[A-Z]/.test(name)) faults.push(`${file}: no @value imports ${name}.`);
    const other = scopedIn.get(scoped(name, file));
    if (other) faults.push(`${file} and ${other} both make the class ${scoped(name, file)}.`);
    scopedIn.set(scoped(name, file), file);
  }
  const members = [...own].map((name) => `  readonly ${camelCase(name)}: string;\n`).join("");
  const types = resolve(TYPES, `${file}.d.ts`);
  mkdirSync(dirname(types), { recursive: true });
  writeFileSync(types, `declare const styles: {\n${members}};\nexport default styles;\n`);
}

/** A class written out in markup is not scoped, so it can only be a global one. */
function checkMarkup(file) {
  const text = readFileSync(resolve(source, file), "utf8");
  for (const [, names] of text.matchAll(/\bclass=(?:\{classes\(\s*)?"([^"]*)"/g)) {
    for (const name of names.split(" ").filter((each) => !GLOBAL.has(each)))
      faults.push(`${file}: ${name} is not a global class.`);
  }
}

rmSync(TYPES, { recursive: true, force: true });
for (const file of files) {
  if (file.endsWith(".module.css")) checkModule(file);
  else if (file.endsWith(".tsx")) checkMarkup(file);
  else if (file.endsWith(".css") && !/^(ui\/styles|legacy)\//.test(file))
    faults.push(`${file} is global. Name it .module.css.`);
}
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
