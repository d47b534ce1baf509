import { Gem } from "lucide";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/components/Icon";
import { shape } from "../../../ui/screen";
import { nameOf } from "../names";
import { Portrait } from "../parts/Portrait";
import { useTable } from "../table";
import type { Haul, Letter, Look, Photo } from "../types";
import { say } from "../words";
import revealStyles from "./Reveal.module.css";
import styles from "./Thefts.module.css";

const FAILURES = ["spotted", "found_nothing"] as const;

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

/** How the thieves in a photo fared. Those who failed alike share a line. */
export function Robberies({ photo, haul }: { photo: Photo; haul: Haul }) {
  const { view, seats } = useTable();
  // On a small print, the failures would cover the photo.
  const small = seats.length > 4 && shape.value !== "wide";
  const thieves = small ? haul.robberies.map((each) => each.thief) : view.thieves;
  const present = photo.sight.filter((look) => thieves.includes(look.figure));
  if (present.length === 0) return say("nothing_stolen");
  const fateOf = ({ figure, face }: Look) => {
    if (haul.robberies.some((each) => each.thief === figure)) return "robbed";
    return face === "seen" || face === "partly" ? "spotted" : "found_nothing";
  };
  return (
    <>
      {haul.robberies.map(({ thief, victim }) => (
        <span key={thief} class={revealStyles.robbery}>
          {say("robbed", { thief: nameOf(thief), victim: nameOf(victim) })}
        </span>
      ))}
      {FAILURES.map((fate) => {
        const [first, ...others] = present.filter((look) => fateOf(look) === fate);
        const count = others.length + 1;
        return first && <span key={fate}>{say(fate, { thief: nameOf(first.figure), count })}</span>;
      })}
    </>
  );
}
