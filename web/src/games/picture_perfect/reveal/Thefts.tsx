import "./Thefts.css";
import { Gem } from "lucide";
import { Icon } from "../../../ui/Icon";
import { shape } from "../../../ui/screen";
import { nameOf } from "../names";
import { Portrait } from "../Portrait";
import { useTable } from "../table";
import type { Haul, Letter, Photo } from "../types";
import { say } from "../words";

/** Who had the valuables, and what stealing them is worth. */
export function Loot({ letters }: { letters: Letter[] }) {
  const { auctions } = useTable().view.options;
  return (
    <section class="loot-card paper">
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

/** How each thief in a photo fared. */
export function Robberies({ photo, haul }: { photo: Photo; haul: Haul }) {
  const { view, seats } = useTable();
  // On a small print, the failures would cover the photo.
  const small = seats.length > 4 && shape.value !== "wide";
  const thieves = small ? haul.robberies.map((each) => each.thief) : view.thieves;
  const present = photo.sight.filter((look) => thieves.includes(look.figure));
  if (present.length === 0) return say("nothing_stolen");
  return present.map(({ figure, face }) => {
    const victim = haul.robberies.find((each) => each.thief === figure)?.victim;
    const thief = nameOf(figure);
    const spotted = face === "seen" || face === "partly";
    return (
      <span key={figure} class={victim ? "robbery" : undefined}>
        {victim
          ? say("robbed", { thief, victim: nameOf(victim) })
          : say(spotted ? "spotted" : "found_nothing", { thief })}
      </span>
    );
  });
}
