import { Crown, Gem } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hostName } from "../../../shell/people/standing";
import { PlayArea } from "../../../shell/room/PlayArea";
import { useVisit } from "../../../shell/room/visit";
import { tell } from "../../../ui/a11y/access";
import { classes } from "../../../ui/classes";
import { Badge } from "../../../ui/components/Badge";
import { Button } from "../../../ui/components/Button";
import { Icon } from "../../../ui/components/Icon";
import { Name } from "../../../ui/components/Name";
import { mayMove } from "../../../ui/screen";
import { nameOf } from "../names";
import { Letter } from "../parts/Letter";
import { Kept, Points, signed, WishTick } from "../parts/Points";
import pointsStyles from "../parts/Points.module.css";
import { Portrait } from "../parts/Portrait";
import { Bar } from "../play/Bar";
import playStyles from "../play/Play.module.css";
import { useTable } from "../table";
import type { Haul, Photo, Revealing, Worth } from "../types";
import { say, show } from "../words";
import { Print, SaveLink } from "./Print";
import printStyles from "./Print.module.css";
import styles from "./Reveal.module.css";
import { byRank, isTied } from "./standings";
import { Loot, Robberies } from "./Thefts";
import { TieBreak } from "./TieBreak";

const CLIMB = { wait: 1100, step: 45 }; // ms

export function Reveal({ reveal }: { reveal: Revealing }) {
  const { room } = useVisit();
  const { view, me, seat, actAsHost } = useTable();
  const { photos, letters, shown, next, last } = reveal;
  const letter = shown === letters.length ? letters.at(-1) : undefined;
  const theft = view.thieves.length > 0;
  const mine = me === undefined ? undefined : photos[me];
  // Figures break a tie only once all the points are in.
  const final = shown === last;
  const beats = (a: Photo, b: Photo) => (final ? byRank(a, b) < 0 : a.total > b.total);

  let prompt = show(shown === 0 ? "show_photos" : theft ? "the_thefts" : "the_decorations");
  if (letter) {
    const [name, met] = [nameOf(letter.guest), mine?.worth[letter.guest]?.met];
    const count = met?.filter(Boolean).length ?? 0;
    prompt = show(met ? "you_met" : mine ? "you_left_out" : "whose", { name, count });
  }
  const onward = next
    ? shown
      ? "open_next"
      : "open_first"
    : final
      ? "to_result"
      : theft
        ? "to_thefts"
        : "to_decorations";
  return (
    <>
      <Bar prompt={prompt}>
        <p class={classes("quiet", styles.revealCount)}>
          {letter && say("envelope_of", { shown, count: view.guests.length })}
        </p>
      </Bar>
      <PlayArea>
        <div class={styles.reveal}>
          {letter && <Letter letter={letter} />}
          {!letter && shown > 0 && theft && <Loot letters={letters} />}
          <ol
            class={classes(
              styles.gallery,

              shown === 0 && printStyles.developing,
              !letter && (shown === 0 || !theft) && styles.whole,
            )}
            data-photos={photos.length}
          >
            {photos.map((photo, number) => (
              <Entry
                key={photo.picture}
                photo={photo}
                number={number}
                guest={letter?.guest}
                leads={shown > 0 && !photos.some((other) => beats(other, photo))}
                rivals={final ? photos : []}
              />
            ))}
          </ol>
          <div class={styles.revealProgress} aria-hidden="true">
            {Array.from({ length: last }, (_, step) => (
              <i
                key={step}
                class={classes(step + 1 < shown && styles.past, step + 1 === shown && styles.now)}
              />
            ))}
          </div>
        </div>
      </PlayArea>
      {(mine || room.host) && (
        <footer data-landing={view.host_offers.includes("next") || undefined}>
          {mine && me !== undefined && (
            <SaveLink class={classes("button", playStyles.tab)} photo={mine} name={seat(me).name} />
          )}
          {view.host_offers.includes("next") ? (
            <Button main onPress={() => actAsHost({ type: "next" })}>
              {say(onward)}
              {next && <Portrait of={next} round />}
            </Button>
          ) : (
            <p class="prompt quiet grow">
              {next
                ? say("host_opens", { name: hostName(room) })
                : say("waiting", { names: hostName(room) })}
            </p>
          )}
        </footer>
      )}
    </>
  );
}

interface EntryProps {
  photo: Photo;
  number: number;
  guest?: string;
  leads: boolean;
  /** The photos that it may be tied with. */
  rivals: Photo[];
}

function Entry({ photo, number, guest, leads, rivals }: EntryProps) {
  const { seat, me, view } = useTable();
  const { haul } = photo;
  const worth = guest ? photo.worth[guest] : undefined;
  const ringed = guest ? [guest] : haul ? view.thieves : [];
  const victims = haul?.robberies.map((each) => each.victim) ?? [];
  let caption: ComponentChildren = null;
  if (guest) caption = !worth ? say("not_in_photo") : worth.beside_thief && say("beside_thief");
  else if (haul && view.thieves.length > 0) caption = <Robberies photo={photo} haul={haul} />;
  return (
    <li
      class={classes(
        printStyles.print,
        guest && !worth && styles.leftOut,
        number === me && styles.own,
      )}
    >
      <div class={styles.entryPhoto}>
        <Print
          photo={photo}
          name={seat(number).name}
          focus={[...ringed, ...victims]}
          ringed={ringed}
        />
        {(caption || isTied(photo, rivals)) && (
          <p class={styles.caption}>
            {caption}
            <TieBreak photo={photo} among={rivals} />
          </p>
        )}
      </div>
      {(guest || haul) && (
        <p key={guest} class={styles.verdict}>
          {guest ? <Ticks worth={worth} /> : haul && <Takings haul={haul} />}
        </p>
      )}
      <p class={styles.credit}>
        <Badge of={seat(number)} />
        <b class="grow clipped">
          <Name of={number === me ? say("you") : seat(number).name} />
        </b>
        {leads && <Icon of={Crown} />}
        {leads && <span class="unseen">{tell("in_the_lead")}</span>}
        <Climbing to={photo.total} />
      </p>
    </li>
  );
}

export function Ticks({ worth }: { worth?: Worth }) {
  return (
    <>
      {worth?.met.map((met, index) => (
        <WishTick key={index} met={met} index={index} />
      ))}
      <Points points={worth?.points ?? 0} />
    </>
  );
}

function Takings({ haul }: { haul: Haul }) {
  return (
    <>
      {haul.robberies.length > 0 && (
        <span
          class={classes("beside", pointsStyles.kept, styles.loot)}
          role="img"
          aria-label={tell("loot", { points: haul.loot })}
        >
          <Icon of={Gem} />
          {haul.loot}
        </span>
      )}
      {haul.decorations > 0 && <Kept count={haul.decorations} />}
      <Points points={haul.loot + haul.decorations} />
    </>
  );
}

/** Counts up to its number, once the ticks have landed. */
function Climbing({ to }: { to: number }) {
  const [count, setCount] = useState(to);
  useEffect(() => {
    if (!mayMove()) return setCount(to);
    let timer = setTimeout(() => {
      timer = setInterval(() => setCount((now) => now + Math.sign(to - now)), CLIMB.step);
    }, CLIMB.wait);
    return () => clearInterval(timer);
  }, [to]);
  return (
    <b
      class={classes("display", styles.total)}
      role="img"
      aria-label={tell("total", { total: to })}
    >
      {count < 0 ? signed(count) : count}
    </b>
  );
}
