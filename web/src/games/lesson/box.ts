import lid from "../../art/lid.svg";
import type { Box } from "../../shell/games";
import { afterErasing, materialFile } from "../../shell/net/address";
import { phrasebook } from "../../ui/i18n/phrasebook";
import english from "../../words/en/lesson-box.json";
import styles from "./box.module.css";
import type { View } from "./types";
import { holdPictures } from "./word/holding";

const { say } = phrasebook("lesson-box", english);

export const lesson: Box = {
  id: "lesson",
  get name() {
    return say("name");
  },
  tagline: () => say("tagline"),
  players: { least: 1, most: 41 },
  chapter: "word",
  homework: () => import("./homework/Homework"),
  lid,
  classes: { box: styles.lesson, title: styles.lessonTitle },
  open: () => import("./screens"),
  fetchAhead: ({ material, view }) => {
    const { files, erased } = view as View;
    holdPictures(files.map((file) => afterErasing(materialFile(material, file), erased)));
  },
};
