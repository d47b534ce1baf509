import { language } from "../../ui/i18n/language";
import type { CardFace } from "./types";
import { say } from "./words";

type Names = Record<"pictures" | "categories", Record<string, string>>;

const FOLDER = "../../../../src/parlour/games/pictureka/board/data/languages";
const CATALOGUES = import.meta.glob<Names>(
  "../../../../src/parlour/games/pictureka/board/data/languages/*.json",
  { import: "default" },
);
let names: Names = { pictures: {}, categories: {} };

export async function loadNames(): Promise<void> {
  names = (await CATALOGUES[`${FOLDER}/${language}.json`]?.()) ?? names;
}

const looked = (table: Record<string, string>, id: string) =>
  Object.hasOwn(table, id) ? table[id] : undefined;

/** A pack's pictures have only the names that its maker gave them. */
export const nameOfPicture = (id: string, english: string): string =>
  looked(names.pictures, id) ?? english;

export const textOf = ({ colour, subject, text }: CardFace): string =>
  colour === "blue" ? nameOfPicture(subject, text) : (looked(names.categories, subject) ?? text);

/** A mission begins with a capital, which only German keeps in mid-sentence. */
export function inSentence(card: CardFace): string {
  const text = textOf(card);
  // A pack's picture has no subject, and may be of somebody: "the Grandma" would not do.
  if (card.colour === "blue") return card.subject ? say("a_picture", { name: text }) : text;
  return language === "de" ? text : text.charAt(0).toLowerCase() + text.slice(1);
}
