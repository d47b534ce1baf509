import { language } from "../../ui/i18n/language";
import { promptText, sayOfSketching } from "./sketching/words";
import type { CardFace } from "./types";
import { say } from "./words";

type Names = Record<"pictures" | "categories", Record<string, string>>;

const FOLDER = "../../../../src/parlour/games/pictureka/board/data/languages";
const CATALOGUES = import.meta.glob<Names>(
  "../../../../src/parlour/games/pictureka/board/data/languages/*.json",
  { import: "default" },
);
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
let names: Names = { pictures: {}, categories: {} };

export async function loadNames(): Promise<void> {
  names = (await CATALOGUES[`${FOLDER}/${language}.json`]?.()) ?? names;
}

const looked = (table: Record<string, string>, id: string) =>
  Object.hasOwn(table, id) ? table[id] : undefined;

/** A pack's pictures have only the names that its maker gave them. */
export const nameOfPicture = (id: string, english: string): string =>
  looked(names.pictures, id) ?? english;

/** A set's word is shown and spoken as it was typed, whatever the device's language. */
export const isTyped = (card: CardFace): boolean => typeof card.language === "string";

export function textOf(card: CardFace): string {
  const { colour, subject, text } = card;
  if (card.credit)
    return card.credit.prompt ? promptText(card.credit.prompt) : sayOfSketching("a_drawing");
  if (card.deleted) return say("deleted_picture", { colour });
  if (!text) return say("this_picture");
  if (isTyped(card)) return text;
  return colour === "blue"
    ? nameOfPicture(subject, text)
    : (looked(names.categories, subject) ?? text);
}

/** Of `textOf`, where it is not the device's. */
export const languageOf = (card: CardFace): string | undefined => card.language || undefined;

/** A mission begins with a capital, which only German keeps in mid-sentence. */
export function inSentence(card: CardFace): string {
  if (card.credit) return sayOfSketching("the_drawing");
  const text = textOf(card);
  // Isolated, or the sentence's own punctuation and numbers would be drawn into the word.
  if (isTyped(card)) return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
  // A pack's picture has no subject, and may be of somebody: "the Grandma" would not do.
  if (card.colour === "blue") return card.subject ? say("a_picture", { name: text }) : text;
  return language === "de" ? text : text.charAt(0).toLowerCase() + text.slice(1);
}
