import { phrasebook } from "../ui/phrasebook";
import english from "../words/en/shell.json";

export const { say, show } = phrasebook("shell", english);
