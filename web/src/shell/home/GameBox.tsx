import { ChevronRight } from "lucide";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/components/Icon";
import type { Box } from "../games";
import { say } from "../words";
import styles from "./GameBox.module.css";

export function Lid({ box }: { box: Box }) {
  return (
    <span class={styles.lid}>
      <img src={box.lid} alt="" />
      <span class={classes("display", styles.lidTitle, box.classes.title)}>{box.name}</span>
    </span>
  );
}

export function GameBox({ box, onOpen }: { box: Box; onOpen: () => void }) {
  return (
    <button type="button" class={classes(styles.gameBox, box.classes.box)} onClick={onOpen}>
      <Lid box={box} />
      <span class={styles.boxBand}>
        <span class="grow">{box.tagline()}</span>
        <b>{say("players", box.players)}</b>
        <Icon of={ChevronRight} />
      </span>
    </button>
  );
}
