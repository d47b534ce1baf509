import { phrasebook } from "../../../ui/i18n/phrasebook";
import english from "../../../words/en/exchanges.json";

export const { say, show } = phrasebook("exchanges", english);
