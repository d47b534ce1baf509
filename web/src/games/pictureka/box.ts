import "./box.css";
import lid from "../../art/lid.svg";
import { phrasebook } from "../../ui/phrasebook";
import type { Box } from "../registry";

const { say } = phrasebook({
  tagline: "Spot it before they do",
  solo: "Twelve cards against the sand",
});

export const pictureka: Box = {
  id: "pictureka",
  name: "Pictureka!",
  tagline: say("tagline"),
  players: { least: 2, most: 12 },
  solo: say("solo"),
  lid,
  open: () => import("./screens"),
};
