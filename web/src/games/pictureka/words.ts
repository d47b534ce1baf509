import { phrasebook } from "../../ui/i18n/phrasebook";
import english from "../../words/en/pictureka.json";

export const { say, show } = phrasebook("pictureka", english);
