import { PlayArea } from "../../../shell/room/PlayArea";
import { classes } from "../../../ui/classes";
import { Badge } from "../../../ui/components/Badge";
import { shape } from "../../../ui/screen";
import { nameOf } from "../names";
import { Letter } from "../parts/Letter";
import { Bar } from "../play/Bar";
import { useTable } from "../table";
import type { Photo, Revealing } from "../types";
import { say, show } from "../words";
import { Controls } from "./Controls";
import { Line, speaksIn } from "./causes/Mood";
import { Entry } from "./Entry";
import printStyles from "./photo/Print.module.css";
import styles from "./Reveal.module.css";
import { Loot, Thefts, theftPrompt } from "./thefts/Thefts";

export function Reveal({ reveal }: { reveal: Revealing }) {
  const table = useTable();
  const { view, me } = table;
  const { photos, letters, shown, theft } = reveal;
  const letter = shown === letters.length ? letters.at(-1) : undefined;
  const heist = view.thieves.length > 0;
  const mine = me === undefined ? undefined : photos[me];

  let prompt = show(shown === 0 ? "show_photos" : heist ? "the_thefts" : "the_decorations");
  if (theft) prompt = theftPrompt(table, reveal, theft);
  if (letter) {
    const [name, met] = [nameOf(letter.guest), mine?.worth[letter.guest]?.met];
    const count = met?.filter(Boolean).length ?? 0;
    prompt = show(met ? "you_met" : mine ? "you_left_out" : "whose", { name, count });
  }
  return (
    <>
      <Bar prompt={prompt}>
        <p class={classes("quiet", styles.revealCount)}>
          {letter && say("envelope_of", { shown, count: view.guests.length })}
        </p>
      </Bar>
      <PlayArea>
        {theft ? (
          <Thefts reveal={reveal} theft={theft} />
        ) : (
          <div class={styles.reveal}>
            {letter && <Letter letter={letter} />}
            {!letter && shown > 0 && heist && <Loot letters={letters} />}
            <ol
              class={classes(
                styles.gallery,
                shown === 0 && printStyles.developing,
                !letter && styles.whole,
              )}
              data-photos={photos.length}
            >
              {photos.map((photo, number) => (
                <Entry key={photo.picture} reveal={reveal} number={number} letter={letter} />
              ))}
            </ol>
            {letter && shape.value !== "wide" && <Aside photos={photos} guest={letter.guest} />}
            <div class={styles.revealProgress} aria-hidden="true">
              {Array.from({ length: view.guests.length }, (_, step) => (
                <i
                  key={step}
                  class={classes(step + 1 < shown && styles.past, step + 1 === shown && styles.now)}
                />
              ))}
            </div>
          </div>
        )}
      </PlayArea>
      <Controls reveal={reveal} />
    </>
  );
}

/** A small print has no room for a speech bubble, so there is one for all: the viewer's, if any. */
function Aside({ photos, guest }: { photos: Photo[]; guest: string }) {
  const { me, seat } = useTable();
  const speakers = [true, false].flatMap((beams) => speaksIn(photos, guest, beams, me) ?? []);
  const number = speakers.find((each) => each === me) ?? speakers[0];
  const reaction = number === undefined ? undefined : photos[number]?.reactions[guest];
  return (
    <p key={guest} class={styles.aside}>
      {reaction && <Line guest={guest} beams={reaction.beams} />}
      {number !== undefined && <Badge of={seat(number)} />}
    </p>
  );
}
