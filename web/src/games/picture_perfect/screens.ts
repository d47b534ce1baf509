import type { GameScreens } from "../registry";
import { AfterABreak } from "./AfterABreak";
import { Options } from "./Options";
import { Play } from "./Play";
import { Rules } from "./Rules";

export const screens: GameScreens = { Play, Options, Rules, AfterABreak, sharesScreens: false };
