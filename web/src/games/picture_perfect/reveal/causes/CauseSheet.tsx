import { useState } from "preact/hooks";
import { classes } from "../../../../ui/classes";
import { Sheet } from "../../../../ui/components/Sheet";
import { nameOf } from "../../names";
import { wording } from "../../parts/Letter";
import { Points, WishTick } from "../../parts/Points";
import type { Cause, Letter } from "../../types";
import { say as game, show } from "../../words";
import { causeInWords, say } from "../words";
import { CausePicture } from "./CausePicture";
import styles from "./CauseSheet.module.css";
import type { Inspection } from "./inspecting";
import { Remark } from "./Mood";

/** Why each of a guest's wishes is met or not. The chosen one is shown on the photo. */
export function CauseSheet(props: Inspection & { letter: Letter; onClose: () => void }) {
  const { photo, name, letter, onClose } = props;
  const { guest, envelope } = letter;
  const [worth, reaction] = [photo.worth[guest], photo.reactions[guest]];
  const [chosen, choose] = useState(props.wish ?? Math.max(worth?.met.indexOf(false) ?? 0, 0));
  if (!worth || !reaction) return null;
  const causeOf = (wish: number) => reaction.causes[wish] as Cause;
  const vips = envelope.vips ?? 0;
  return (
    <Sheet
      class={styles.causeSheet}
      title={say(name ? "guest_in" : "guest_in_best", { guest: nameOf(guest), name: name ?? "" })}
      onClose={onClose}
    >
      <div class={styles.causes}>
        <CausePicture photo={photo} guest={guest} cause={causeOf(chosen)} met={worth.met[chosen]} />
        <div class={styles.reasons}>
          {envelope.wishes.map((wish, index) => (
            <button
              key={index}
              type="button"
              class={styles.reason}
              aria-pressed={index === chosen}
              onClick={() => choose(index)}
            >
              <WishTick met={worth.met[index] === true} index={index} />
              <span>
                <small>{show(...wording(wish))}</small> {causeInWords(causeOf(index), photo.sight)}
              </span>
            </button>
          ))}
          <p class={classes("beside", styles.outcome)}>
            <Remark guest={guest} beams={reaction.beams} />
            <Points points={worth.points} />
          </p>
          {(worth.beside_thief || vips > 0) && (
            <p class={styles.extras}>
              {worth.beside_thief && <span>{game("beside_thief")}</span>}
              {vips > 0 && <span>{game("vips", { count: vips, times: vips + 1 })}</span>}
            </p>
          )}
        </div>
      </div>
    </Sheet>
  );
}
