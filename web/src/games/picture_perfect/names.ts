import { phrasebook } from "../../ui/i18n/phrasebook";
import english from "../../words/en/cast.json";

const { say } = phrasebook("cast", english);

/** A decoration's id is its kind and a number; a figure's is just its own. */
export const kindOf = (item: string): string => item.replace(/-\d+$/, "");
export const isDecoration = (item: string): boolean => kindOf(item) !== item;

export const nameOf = (item: string): string => say(kindOf(item) as keyof typeof english);
