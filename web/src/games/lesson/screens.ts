import type { GameScreens } from "../../shell/games";
import { Options, TeamGame } from "./lobby/Options";
import { Rules } from "./lobby/Rules";
import { Hindsight } from "./play/Front";
import { Play } from "./play/Play";
import { TeamMark } from "./teams";

export const screens: GameScreens = {
  Play,
  Hindsight,
  Options,
  Instead: { game: "pictureka", Button: TeamGame },
  Rules,
  SeatMark: TeamMark,
  sharesScreens: false,
};
