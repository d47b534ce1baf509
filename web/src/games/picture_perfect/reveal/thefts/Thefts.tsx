import { Circle, Gem, X } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { tell } from "../../../../ui/a11y/access";
import { classes } from "../../../../ui/classes";
import { Badge } from "../../../../ui/components/Badge";
import { Icon } from "../../../../ui/components/Icon";
import { Name } from "../../../../ui/components/Name";
import { play } from "../../../../ui/sound";
import { nameOf } from "../../names";
import { Portrait } from "../../parts/Portrait";
import { type Table, useTable } from "../../table";
import type { Letter, Photo, Revealing, Theft } from "../../types";
import { say } from "../../words";
import { Print } from "../photo/Print";
import printStyles from "../photo/Print.module.css";
import revealStyles from "../Reveal.module.css";
import { TieBreak } from "../result/TieBreak";
import { Total } from "../Total";
import { causeInWords, show, say as tellOf } from "../words";
import { Spotlight } from "./Spotlight";
import styles from "./Thefts.module.css";

const LOOT_LANDED = 1700; // ms
const CLOSE_UP = 3; // spaces
const LADDER = [5, 13, 25];

/** Who had the valuables, and what stealing them is worth. */
export function Loot({ letters }: { letters: Letter[] }) {
  const { auctions } = useTable().view.options;
  return (
    <section class={classes("paper", styles.lootCard)}>
      <ul aria-label={say("has_valuables")}>
        {letters
          .filter((letter) => letter.envelope.valuables)
          .map(({ guest }) => (
            <li key={guest}>
              <Portrait of={guest} round />
              <Icon of={Gem} />
              <b>{nameOf(guest)}</b>
            </li>
          ))}
      </ul>
      <p>
        {say("loot_scale")} {auctions && say("decoration_scale")}
      </p>
    </section>
  );
}

export function theftPrompt(
  { me, seat }: Table,
  reveal: Revealing,
  theft: Theft,
): ComponentChildren {
  return (
    <>
      {show(theft.seat === me ? "your_thieves" : "thieves_of", { name: seat(theft.seat).name })}{" "}
      {reveal.shown === reveal.last && theft.thief && tellOf("last_theft")}
    </>
  );
}

/** How a thief fares, and why if she fails. */
export function fateOf({ thief, victim, cause }: Theft, photo: Photo): [string, string?] {
  if (!thief) return [tellOf("no_thieves")];
  const names = { thief: nameOf(thief), victim: victim ? nameOf(victim) : "" };
  if (!cause) return [say("robbed", names)];
  const spotted = cause.reason === "seen" || cause.reason === "partly";
  return [say(spotted ? "spotted" : "found_nothing", names), causeInWords(cause, photo.sight)];
}

/** One thief's turn. */
export function Thefts({ reveal, theft }: { reveal: Revealing; theft: Theft }) {
  const { seat } = useTable();
  const { thief, victim } = theft;
  const photo = reveal.photos[theft.seat] as Photo;
  const stolen = photo.haul?.robberies.length ?? 0;
  const [fate, why] = fateOf(theft, photo);
  useEffect(() => {
    const timer = setTimeout(() => thief && play(victim ? "hint" : "miss"), LOOT_LANDED);
    return () => clearTimeout(timer);
  }, [reveal.shown]);
  return (
    <div class={styles.thefts}>
      <div class={classes(printStyles.print, styles.scene)}>
        <Print
          key={photo.picture}
          photo={photo}
          name={seat(theft.seat).name}
          focus={[thief, victim].flatMap((each) => each ?? [])}
          across={CLOSE_UP}
        >
          <Spotlight photo={photo} theft={theft} />
        </Print>
        {reveal.new_leader && (
          <b key={`lead ${reveal.shown}`} class={classes(revealStyles.overtakes, styles.overtakes)}>
            {tellOf("takes_lead")}
          </b>
        )}
        <p
          key={reveal.shown}
          class={classes(styles.fate, victim && styles.robbed, !thief && styles.atOnce)}
        >
          <b class="display">{fate}</b> {why && <span>{why}</span>}
        </p>
      </div>
      <div class={styles.takings}>
        <div
          key={theft.seat}
          class={classes("display", styles.ladder)}
          role="img"
          aria-label={tell("loot", { points: photo.haul?.loot ?? 0 })}
        >
          {LADDER.map((points, rung) => (
            <span
              key={points}
              class={classes(
                rung < stolen && styles.reached,
                rung + 1 === stolen && styles.highest,
                victim && rung + 1 === stolen && styles.just,
              )}
            >
              {LADDER.slice(0, rung + 1).map((each) => (
                <Icon key={each} of={Gem} />
              ))}
              {points}
            </span>
          ))}
        </div>
        <Standings reveal={reveal} theft={theft} />
      </div>
    </div>
  );
}

/** As they stood before the thefts, so the turn climbs the list. */
function Standings({ reveal, theft }: { reveal: Revealing; theft: Theft }) {
  const { seat, me } = useTable();
  const { photos, attempts, shown, last, leaders } = reveal;
  const now = attempts.length - 1 - (last - shown);
  const most = Math.max(...photos.map((photo) => photo.total));
  const order = [...new Set(attempts.map((each) => each.seat))].reverse();
  return (
    <ol class={styles.standings} aria-label={tellOf("standings")}>
      {order.map((number) => {
        const photo = photos[number] as Photo;
        return (
          <li key={number} aria-current={number === theft.seat}>
            <Badge of={seat(number)} />
            <b class="grow clipped">
              <Name of={number === me ? say("you") : seat(number).name} />
            </b>
            {attempts.map(({ seat: owner, thief }, turn) => {
              if (owner !== number || !thief) return null;
              const robs = photo.haul?.robberies.some((each) => each.thief === thief);
              return (
                <span key={thief} class={classes(styles.attempt, turn === now && styles.just)}>
                  <Icon of={turn > now ? Circle : robs ? Gem : X} />
                </span>
              );
            })}
            <Total to={photo.total} leads={leaders.includes(number)} wait={LOOT_LANDED} />
            <TieBreak photo={photo} among={shown === last && photo.total === most ? photos : []} />
          </li>
        );
      })}
    </ol>
  );
}
