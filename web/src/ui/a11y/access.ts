import english from "../../words/en/access.json";
import { phrasebook } from "../i18n/phrasebook";

/** Words for what is otherwise only seen, and for the keys. */
export const { say: tell, show: tellInBold } = phrasebook("access", english);
