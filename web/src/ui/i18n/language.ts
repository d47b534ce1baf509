import { recall, remember } from "../storage";

/** Each in its own words. */
export const LANGUAGES = {
  en: "English",
  de: "Deutsch",
  fr: "Français",
  es: "Español",
  nl: "Nederlands",
};
export type Language = keyof typeof LANGUAGES;
type Books = Record<string, Record<string, string>>;

const wanted = [recall("language") ?? "", ...navigator.languages].map(
  (tag) => tag.split("-")[0] ?? "",
);
export const language = (wanted.find((each) => Object.hasOwn(LANGUAGES, each)) ?? "en") as Language;

/** The language with the browser's region, for dates. Intl throws on a tag such as en-US@posix. */
export const locale =
  navigator.languages.find((tag) => /^\w\w-[A-Z]{2}$/.test(tag) && tag.startsWith(language)) ??
  language;

const TRANSLATIONS = import.meta.glob<Books>("../../words/*.ts", { import: "default" });
let books: Books = {};

/** If the words cannot be fetched, the page is in English. */
export async function loadLanguage(): Promise<void> {
  books = (await TRANSLATIONS[`../../words/${language}.ts`]?.().catch(() => null)) ?? {};
  if (Object.keys(books).length > 0) document.documentElement.lang = language;
}

export const translation = (book: string, key: string): string | undefined =>
  books[`./${language}/${book}.json`]?.[key];

/** A reload loses nothing, since a game is kept by the server. */
export function speakIn(chosen: Language): undefined {
  remember("language", chosen);
  location.reload();
}
