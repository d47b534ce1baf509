import { phrasebook } from "../../ui/phrasebook";
import english from "../../words/en/pictureka.json";

export const { say, show } = phrasebook("pictureka", english);
