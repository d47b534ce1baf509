import { signal } from "@preact/signals";
import { useContext } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Badge } from "../../../ui/components/Badge";
import { Name } from "../../../ui/components/Name";
import { shape } from "../../../ui/screen";
import { Kept, Points, WishTick } from "../parts/Points";
import { useTable } from "../table";
import type { Letter, Photo, Revealing } from "../types";
import { say } from "../words";
import { Inspect } from "./causes/inspecting";
import { Line, Mood, speaksIn } from "./causes/Mood";
import moodStyles from "./causes/Mood.module.css";
import { Print } from "./photo/Print";
import printStyles from "./photo/Print.module.css";
import { useSpots } from "./photo/spots";
import styles from "./Reveal.module.css";
import { isTied } from "./result/standings";
import { TieBreak } from "./result/TieBreak";
import { Total } from "./Total";
import { say as tellOf } from "./words";

const TICKS_LANDED = 1100; // ms
const MANNERS = {
  beams: signal(moodStyles.beaming),
  sulks: signal(moodStyles.sulking),
  none: signal(undefined),
};

interface Props {
  reveal: Revealing;
  number: number;
  /** The envelope that has just been opened. */
  letter?: Letter;
}

/** One player's photo in the gallery, with what it has just scored. */
export function Entry({ reveal, number, letter }: Props) {
  const { seat, me } = useTable();
  const inspect = useContext(Inspect);
  const { photos, letters, shown, last, leaders } = reveal;
  const photo = photos[number] as Photo;
  const spotOf = useSpots(photo);
  const [{ name }, { haul }, guest] = [seat(number), photo, letter?.guest];
  const worth = guest ? photo.worth[guest] : undefined;
  const beams = guest ? photo.reactions[guest]?.beams : undefined;
  const face = spotOf(guest);
  const rich = letters.filter((each) => each.envelope.valuables).map((each) => each.guest);
  const rivals = shown === last ? photos : [];
  const caption =
    guest && (!worth ? say("not_in_photo") : worth.beside_thief && say("beside_thief"));
  const leads = leaders.includes(number);

  const explain = ({ target }: MouseEvent) => {
    const tick = (target as Element).closest("[data-wish]")?.getAttribute("data-wish");
    if (worth) inspect({ photo, name, letter, wish: tick ? Number(tick) : undefined });
    else inspect({ photo, name });
  };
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
          name={name}
          focus={guest ? [guest] : []}
          ringed={guest ? [guest] : haul ? rich : []}
          dress={(item) => MANNERS[item !== guest ? "none" : beams ? "beams" : "sulks"]}
        >
          {face && beams !== undefined && <Mood key={guest} at={face} beams={beams} />}
        </Print>
        {leads && reveal.new_leader && (
          <b key={shown} class={styles.overtakes}>
            {tellOf("takes_lead")}
          </b>
        )}
        <div class={styles.subtitles}>
          {shape.value === "wide" &&
            guest &&
            beams !== undefined &&
            speaksIn(photos, guest, beams, me) === number && (
              <Line key={guest} class={styles.said} guest={guest} beams={beams} />
            )}
          {(caption || isTied(photo, rivals)) && (
            <p class={styles.caption}>
              {caption}
              <TieBreak photo={photo} among={rivals} />
            </p>
          )}
        </div>
      </div>
      {/* One target, since three ticks of a finger's width would not fit under a small print. */}
      <button type="button" class={styles.scoreCard} onClick={explain}>
        {worth && <span class="unseen">{tellOf("why")}</span>}
        {(guest || Boolean(haul?.decorations)) && (
          <span key={guest} class={styles.verdict} data-guest={guest}>
            {worth?.met.map((met, index) => (
              <WishTick key={index} met={met} index={index} />
            ))}
            {haul && <Kept count={haul.decorations} />}
            <Points points={haul?.decorations ?? worth?.points ?? 0} />
          </span>
        )}
        <span class={styles.credit}>
          <Badge of={seat(number)} />
          <b class="grow clipped">
            <Name of={number === me ? say("you") : name} />
          </b>
          <Total to={photo.total} leads={leads} wait={TICKS_LANDED} />
        </span>
      </button>
    </li>
  );
}
