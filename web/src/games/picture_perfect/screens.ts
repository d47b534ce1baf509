import type { GameScreens } from "../registry";
import { AfterABreak } from "./AfterABreak";
import { Hindsight } from "./Hindsight";
import { Options } from "./Options";
import { Play } from "./Play";
import { Rules } from "./Rules";

export const screens: GameScreens = {
  Play,
  Hindsight,
  Options,
  Rules,
  AfterABreak,
  sharesScreens: false,
};
