import { phrasebook } from "../../../ui/phrasebook";
import english from "../../../words/en/packs.json";

export const { say } = phrasebook("packs", english);
