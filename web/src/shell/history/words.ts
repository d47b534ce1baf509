import { phrasebook } from "../../ui/i18n/phrasebook";
import english from "../../words/en/history.json";

export const { say, show } = phrasebook("history", english);
