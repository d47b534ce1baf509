import type { GameScreens } from "../registry";
import { Hindsight } from "./Hindsight";
import { Options, TeamMark } from "./Options";
import { Play } from "./Play";
import { Rules } from "./Rules";

export const screens: GameScreens = {
  Play,
  Hindsight,
  Options,
  Rules,
  SeatMark: TeamMark,
  sharesScreens: true,
};
