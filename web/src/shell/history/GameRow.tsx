import { ChevronDown, ChevronUp, History } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Badges } from "../../ui/components/Badge";
import { Icon } from "../../ui/components/Icon";
import { locale } from "../../ui/i18n/language";
import { listed } from "../../ui/i18n/phrasebook";
import { replayAddress } from "../net/address";
import { useVisit } from "../room/visit";
import type { PastGame } from "../types";
import { say as sayInShell } from "../words";
import styles from "./GameRow.module.css";
import { photoAddress } from "./loading";
import { Verdict } from "./Verdict";
import { say } from "./words";

const MOST_BADGES = 3;

/** A daily's line has its date already. */
function labelOf({ dealt, day, number }: PastGame): string {
  if (!dealt || day) return say("game_number", { number });
  return new Date(dealt * 1000).toLocaleDateString(locale, { dateStyle: "medium" });
}

/** Its photos are fetched only once it is opened, since each has to be drawn. */
export function GameRow({ game }: { game: PastGame }) {
  const [open, setOpen] = useState(false);
  return (
    <li class={styles.game}>
      <button type="button" class="beside" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Verdict game={game} label={labelOf(game)} />
        <Icon of={open ? ChevronUp : ChevronDown} />
      </button>
      {open && <Standings game={game} />}
    </li>
  );
}

function Standings({ game }: { game: PastGame }) {
  const { code } = useVisit().room;
  const scored = !game.called_off || game.sides.some((side) => side.score !== 0);
  return (
    <div class={classes("stack", styles.standings)}>
      <ol class={classes(game.sides.some((side) => side.photo) && styles.album)}>
        {game.sides.map(({ players, score, photo }) => {
          const name = listed(players.map((player) => player.name));
          const address = photo && photoAddress(code, game.number, photo);
          return (
            <li key={name}>
              {address && (
                <a href={address} target="_blank" rel="noopener">
                  <img src={address} alt={say("photo_by", { name })} />
                </a>
              )}
              <p class="beside">
                <Badges of={players.slice(0, MOST_BADGES)} />
                <span class="grow">{name}</span>
                {scored && <b>{address ? score : say(game.unit, { count: score })}</b>}
              </p>
            </li>
          );
        })}
      </ol>
      <a class="button" href={replayAddress(code, game.number)}>
        <Icon of={History} />
        {sayInShell("watch_replay")}
      </a>
    </div>
  );
}
