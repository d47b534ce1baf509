// Reads {key: ICU message} and prints what each message must be given. A bad one throws.
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const library = createRequire(new URL("../../web/", import.meta.url)).resolve("intl-messageformat");
const { IntlMessageFormat } = await import(pathToFileURL(library));
const [LITERAL, SELECT, PLURAL, POUND, TAG] = [0, 5, 6, 7, 8];

function* needs(parts) {
  for (const { type, value, options = {}, children = [] } of parts) {
    if (type === LITERAL || type === POUND) continue;
    yield type === TAG ? `<${value}>` : value;
    yield* needs(children);
    for (const [choice, option] of Object.entries(options)) {
      if (type === SELECT || (type === PLURAL && choice === "=0")) yield `${value}: ${choice}`;
      yield* needs(option.value);
    }
  }
}

const messages = Object.entries(JSON.parse(await text(process.stdin))).map(([key, message]) => {
  try {
    return [key, [...new Set(needs(new IntlMessageFormat(message, "en").getAst()))].sort()];
  } catch (error) {
    throw new Error(`${key}: ${error.message}`);
  }
});
console.log(JSON.stringify(Object.fromEntries(messages)));
