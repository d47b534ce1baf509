import lid from "../../art/lid.svg";
import type { Box } from "../../shell/games";
import { afterErasing } from "../../shell/net/address";
import { phrasebook } from "../../ui/i18n/phrasebook";
import { preload } from "../../ui/preload";
import english from "../../words/en/pictureka-box.json";
import styles from "./box.module.css";
import { faceAddress } from "./faces";
import type { View } from "./types";

const { say } = phrasebook("pictureka-box", english);

export const pictureka: Box = {
  id: "pictureka",
  name: "Pictureka!",
  tagline: () => say("tagline"),
  players: { least: 2, most: 40 },
  solo: () => say("solo"),
  chapter: "turn",
  print: async () => (await import("./lobby/PrintSheet")).PlainPrint,
  usesSets: true,
  lid,
  classes: { box: styles.pictureka, title: styles.picturekaTitle },
  open: async () => {
    const { screens, loadNames } = await import("./screens");
    await loadNames();
    return { screens };
  },
  fetchAhead: ({ material, view }) => {
    const { options, layout, erased } = view as View;
    if (options.draw_it_yourself) return; // whose faces are yet to be painted
    for (const { tile, side } of layout)
      preload(afterErasing(faceAddress(material, tile, side), erased));
  },
};
