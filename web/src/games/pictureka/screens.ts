import "./large_text.css";
import type { GameScreens } from "../registry";
import { Handicaps } from "./Handicaps";
import { Hindsight } from "./Hindsight";
import { Options } from "./Options";
import { Play } from "./Play";
import { Rules } from "./Rules";
import { OwnTeam, TeamMark } from "./teams";

export { loadNames } from "./names";

export const screens: GameScreens = {
  Play,
  Hindsight,
  Options,
  Rules,
  SeatMark: TeamMark,
  Welcome: OwnTeam,
  Handicaps,
  sharesScreens: true,
};
