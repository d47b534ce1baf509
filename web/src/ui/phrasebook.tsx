import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChildren } from "preact";

import { language, translation } from "./language";

type Values = Record<string, string | number | boolean>;

/** Looks up ICU messages. Values, such as names, are only ever text, whatever they hold. */
export function phrasebook<Key extends string>(book: string, english: Record<Key, string>) {
  const compiled = new Map<Key, IntlMessageFormat>();
  const message = (key: Key) => {
    const known =
      compiled.get(key) ?? new IntlMessageFormat(translation(book, key) ?? english[key], language);
    compiled.set(key, known);
    return known;
  };
  return {
    say: (key: Key, values?: Values): string =>
      String(message(key).format<string>({ ...values, b: (parts) => parts.join("") })),
    /** The same, with its `<b>` parts in bold. */
    show: (key: Key, values?: Values): ComponentChildren =>
      message(key).format<ComponentChildren>({ ...values, b: (parts) => <b>{parts}</b> }),
  };
}

export function listed(names: string[]): string {
  return new Intl.ListFormat(language).format(names);
}

/** From a date such as 2027-03-14. */
export function longDate(day: string): string {
  return new Date(day).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" });
}
