import { phrasebook } from "../../ui/i18n/phrasebook";
import english from "../../words/en/picture-perfect.json";

export const { say, show } = phrasebook("picture-perfect", english);
