import { phrasebook } from "../../ui/i18n/phrasebook";
import english from "../../words/en/tables.json";

export const { say: sayOfTables } = phrasebook("tables", english);
