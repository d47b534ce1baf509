import { IntlMessageFormat } from "intl-messageformat";
import type { ComponentChildren } from "preact";

import { language, locale, translation } from "./language";

type Values = Record<string, string | number | boolean>;

const ICU_SYNTAX = /[{<']/;

// Only date skeletons need this, and no message has one. It would start Intl, which takes
// a slow phone a sixth of a second, for a message that merely holds a name.
IntlMessageFormat.resolveLocale = () => undefined;

/** Looks up ICU messages. Values, such as names, are only ever text, whatever they hold. */
export function phrasebook<Key extends string>(book: string, english: Record<Key, string>) {
  const compiled = new Map<Key, IntlMessageFormat>();
  const format = <Part,>(
    key: Key,
    values: Values | undefined,
    b: (parts: (Part | string)[]) => Part,
  ) => {
    const text = translation(book, key) ?? english[key];
    // Most are plain, and need no parsing.
    if (!ICU_SYNTAX.test(text)) return text;
    const message = compiled.get(key) ?? new IntlMessageFormat(text, language);
    compiled.set(key, message);
    return message.format<Part>({ ...values, b });
  };
  return {
    say: (key: Key, values?: Values): string =>
      String(format<string>(key, values, (parts) => parts.join(""))),
    /** The same, with its `<b>` parts in bold. */
    show: (key: Key, values?: Values): ComponentChildren =>
      format<ComponentChildren>(key, values, (parts) => <b>{parts}</b>),
  };
}

let lists: Intl.ListFormat | undefined;

export function listed(names: string[]): string {
  lists ??= new Intl.ListFormat(language);
  return lists.format(names);
}

/** From a date such as 2027-03-14. */
export function longDate(day: string): string {
  return new Date(day).toLocaleDateString(locale, { dateStyle: "long", timeZone: "UTC" });
}
