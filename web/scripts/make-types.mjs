// Turns the schemas on standard input into each folder's types.ts. With --check it only compares.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const biome = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");
const settings = {
  bannerComment: "// Made from the Python types by `make types`. Do not edit.",
  additionalProperties: false,
  unreachableDefinitions: true,
  ignoreMinAndMaxItems: true,
  format: false,
};

/** Defaults would split a type in two, pairs are lists, and an object with no fields is a map. */
function plain(key, value) {
  if (key === "default" || key === "description") return undefined;
  if (value?.prefixItems) return { ...value, items: value.prefixItems[0] };
  const open = value?.type === "object" && !value.properties;
  return open ? { additionalProperties: true, ...value } : value;
}

const schemas = JSON.parse(await text(process.stdin), plain);
for (const [folder, { constants = {}, ...schema }] of Object.entries(schemas)) {
  const path = `src/${folder.replaceAll("-", "_")}/types.ts`;
  const made = await compile({ ...schema, type: "object" }, "Root", settings);
  const values = Object.entries(constants).map(
    ([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`,
  );
  const input = made
    .concat(...values)
    .replace(/^ \* This interface was referenced.*\n.*\n/gm, "")
    .replace(/^ \*\n \*\/$/gm, " */")
    .replace(/^\/\*\*\n \*\/\n/gm, "")
    .replace(/\bSymbol\b/g, "CardSymbol") // JavaScript has a Symbol of its own
    .replace(/^export interface Root \{\s*\}\n/m, "");
  const format = [biome, "format", `--stdin-file-path=${path}`];
  const types = execFileSync(process.execPath, format, { input, encoding: "utf8" });
  if (!process.argv.includes("--check")) {
    writeFileSync(path, types);
  } else if (!existsSync(path) || readFileSync(path, "utf8") !== types) {
    console.error(`web/${path} is out of date: run \`make types\`.`);
    process.exitCode = 1;
  }
}
