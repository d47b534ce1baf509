import { useState } from "preact/hooks";
import { classes } from "../../../../ui/classes";
import { Sheet } from "../../../../ui/components/Sheet";
import { nameOf } from "../../names";
import { faceInWords } from "../../parts/describing";
import { Portrait } from "../../parts/Portrait";
import { useTable } from "../../table";
import type { Look, NearMiss as Miss, Photo } from "../../types";
import { CausePicture } from "../causes/CausePicture";
import { say } from "../words";
import styles from "./NearMiss.module.css";

/** The nudge that would have won, and the photo with and without it. */
export function NearMiss({ miss, photo }: { miss: Miss; photo: Photo }) {
  const { seat } = useTable();
  const [open, setOpen] = useState(false);
  const how = say("near_miss_how", {
    name: seat(miss.seat).name,
    item: nameOf(miss.item),
    count: Math.abs(miss.steps),
    way: miss.steps < 0 ? "left" : "right",
    total: miss.score.total,
  });
  const side = (label: string, shot: Pick<Photo, "mat" | "sight">, total: number) => {
    const looks = shot.sight.filter((look) => miss.faces.includes(look.figure));
    const { figure } = looks[0] as Look;
    return (
      <figure>
        <CausePicture
          photo={{ mat: shot.mat, camera: photo.camera }}
          guest={figure}
          cause={{
            reason: "partly",
            figure,
            others: [...new Set([miss.item, ...miss.faces])].filter((each) => each !== figure),
          }}
          met={shot === miss}
        />
        <figcaption>
          <b class="beside">
            <span class="grow">{label}</span>
            <span class="display">{total}</span>
          </b>
          {looks.map(faceInWords).join(" ")}
        </figcaption>
      </figure>
    );
  };
  return (
    <>
      <button type="button" class={classes("paper", styles.nearMiss)} onClick={() => setOpen(true)}>
        <Portrait of={miss.item} round />
        <span>
          <b class="display">{say("near_miss")}</b> {how}
        </span>
      </button>
      {open && (
        <Sheet class={styles.missSheet} title={say("near_miss")} onClose={() => setOpen(false)}>
          <p>{how}</p>
          <div class={styles.compared}>
            {side(say("as_taken"), photo, photo.total)}
            {side(say("nudged"), miss, miss.score.total)}
          </div>
        </Sheet>
      )}
    </>
  );
}
