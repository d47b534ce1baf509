// Reads [[ICU message, language, values]] and prints each as the browser would.
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const library = createRequire(new URL("../../web/", import.meta.url)).resolve("intl-messageformat");
const { IntlMessageFormat } = await import(pathToFileURL(library));

const formatted = JSON.parse(await text(process.stdin)).map(([message, language, values]) =>
  String(new IntlMessageFormat(message, language).format(values)),
);
console.log(JSON.stringify(formatted));
