import type { GameScreens } from "../../shell/games";
import { Options, wayOf } from "./lobby/Options";
import { Rules } from "./lobby/Rules";
import { AfterABreak } from "./play/AfterABreak";
import { Play } from "./play/Play";
import { Hindsight } from "./replay/Replay";

export const screens: GameScreens = {
  Play,
  Hindsight,
  Options,
  wayOf,
  Rules,
  AfterABreak,
  sharesScreens: false,
};
