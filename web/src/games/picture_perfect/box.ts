import lid from "../../../../src/parlour/games/picture_perfect/art/lid.svg";
import type { Box } from "../../shell/games";
import { phrasebook } from "../../ui/i18n/phrasebook";
import { preload } from "../../ui/preload";
import english from "../../words/en/picture-perfect-box.json";
import styles from "./box.module.css";
import { fetchStage, spriteAddress } from "./kit";
import type { View } from "./types";

const { say } = phrasebook("picture-perfect-box", english);

export const picturePerfect: Box = {
  id: "picture-perfect",
  name: "Picture Perfect",
  tagline: () => say("tagline"),
  players: { least: 2, most: 6 },
  solo: () => say("solo"),
  chapter: "round",
  lid,
  classes: { box: styles.picturePerfect, title: styles.picturePerfectTitle },
  open: () => import("./screens"),
  fetchAhead: ({ material, view }) => {
    fetchStage(material);
    for (const kind of ["wall", "table-front", ...(view as View).guests]) {
      preload(spriteAddress(material, kind));
    }
  },
};
