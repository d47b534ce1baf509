import english from "../../words/en/ui.json";
import { phrasebook } from "./phrasebook";

export const { say } = phrasebook("ui", english);
