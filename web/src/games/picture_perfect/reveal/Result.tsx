import { Finale } from "../../../shell/Finale";
import { Badge } from "../../../ui/Badge";
import { classes } from "../../../ui/classes";
import { listed } from "../../../ui/phrasebook";
import { useTable } from "../table";
import type { Over } from "../types";
import { say } from "../words";
import { Print, SaveLink } from "./Print";

export function Result({ over }: { over: Over }) {
  const { seat, me } = useTable();
  const won = (number: number) => Number(over.winners.includes(number));
  const ranked = over.photos
    .map((photo, number) => ({ photo, number, name: seat(number).name }))
    .sort((a, b) => won(b.number) - won(a.number) || b.photo.total - a.photo.total);
  const winners = over.winners.map(seat);
  const name = listed(winners.map((winner) => winner.name));
  const mine = ranked.find((each) => each.number === me);
  return (
    <Finale
      winners={winners}
      result={say(winners.length > 1 ? "share_win" : winners.length ? "wins" : "called_off", {
        name,
      })}
      why={ranked[0] ? say("with_points", { count: ranked[0].photo.total }) : say("called_off_why")}
    >
      <div class="stack">
        <ol class="standings" aria-label={say("standings")}>
          {ranked.map(({ photo, number, name }) => (
            <li key={number} class={classes("paper beside", won(number) && "winner")}>
              <Badge of={seat(number)} />
              <b class="grow clipped">{name}</b>
              <b class="display">{photo.total}</b>
            </li>
          ))}
        </ol>
        {mine && <SaveLink class="button" photo={mine.photo} name={mine.name} />}
      </div>
      <ul class="album" aria-label={say("album")}>
        {ranked.map(({ photo, number, name }) => (
          <li key={number} class="print">
            <Print photo={photo} name={name} />
            <p class="clipped">{name}</p>
          </li>
        ))}
      </ul>
    </Finale>
  );
}
