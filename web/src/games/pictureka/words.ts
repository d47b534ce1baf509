import { phrasebook } from "../../ui/phrasebook";
import english from "../../words/en/pictureka.json";

export const inSentence = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

export const { say, show } = phrasebook("pictureka", english);
