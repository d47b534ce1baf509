import type { GameScreens } from "../../shell/games";
import { AgeQuestion, AgesUnsaid } from "./family/Ages";
import { Handicaps } from "./lobby/Handicaps";
import { Options, wayOf } from "./lobby/Options";
import { Rules } from "./lobby/Rules";
import { Play } from "./play/Play";
import { Hindsight } from "./replay/Replay";
import { OwnTeam, TeamMark } from "./scores/teams";
import { InMenu } from "./sketching/Gallery";

export { loadNames } from "./names";

export const screens: GameScreens = {
  Play,
  Hindsight,
  Options,
  Rules,
  SeatMark: TeamMark,
  Welcome: OwnTeam,
  Question: AgeQuestion,
  BeforeStart: AgesUnsaid,
  wayOf,
  Handicaps,
  showsCheers: true,
  InMenu,
  sharesScreens: true,
};
