import { phrasebook } from "../ui/i18n/phrasebook";
import english from "../words/en/shell.json";

export const { say, show } = phrasebook("shell", english);
