import { phrasebook } from "../../../ui/phrasebook";
import english from "../../../words/en/exchanges.json";

export const { say, show } = phrasebook("exchanges", english);
