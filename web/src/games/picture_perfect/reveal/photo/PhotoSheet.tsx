import { tell } from "../../../../ui/a11y/access";
import { classes } from "../../../../ui/classes";
import { Sheet } from "../../../../ui/components/Sheet";
import { InWords } from "../../parts/InWords";
import { lensOf } from "../../scene/lens";
import { Framed } from "../../scene/Scene";
import { useTable } from "../../table";
import type { Photo } from "../../types";
import { photoInWords, SaveLink, titleOf } from "./Print";
import styles from "./Print.module.css";
import { Sum } from "./Sum";

/** A photo whole, with its sum, ready to be saved. */
export function PhotoSheet(props: { photo: Photo; name?: string; onClose: () => void }) {
  const { photo, name, onClose } = props;
  const { stage } = useTable();
  return (
    <Sheet title={titleOf(name)} onClose={onClose}>
      <div class={classes(styles.print, styles.enlarged)}>
        <Framed mat={photo.mat} lens={lensOf(stage, photo.camera)} />
      </div>
      <InWords label={tell("photo_in_words")} lines={photoInWords(photo)} />
      <Sum photo={photo} name={name} />
      <SaveLink class="main-button" photo={photo} name={name} />
    </Sheet>
  );
}
