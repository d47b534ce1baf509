import { CalendarDays, Crown, Flag, Hourglass, UserRound } from "lucide";
import { Badge } from "../../ui/components/Badge";
import { Icon } from "../../ui/components/Icon";
import type { PastGame } from "../types";
import { details, headline, isAlone, winnersOf } from "./telling";
import styles from "./Verdict.module.css";

function signOf(game: PastGame) {
  if (game.called_off) return Flag;
  if (isAlone(game)) return game.occasion === "daily" ? CalendarDays : UserRound;
  if (winnersOf(game).length > 0) return Crown;
  return game.sides.length === 1 ? Hourglass : Flag;
}

/** How a game ended, for a row that opens more. */
export function Verdict({ game, label }: { game: PastGame; label: string }) {
  const [winner, ...others] = isAlone(game) ? [] : winnersOf(game);
  return (
    <>
      <span class={styles.crest}>
        {winner && others.length === 0 ? (
          <>
            <Badge of={winner} />
            <Icon of={Crown} />
          </>
        ) : (
          <span class={styles.sign}>
            <Icon of={signOf(game)} />
          </span>
        )}
      </span>
      <span class={styles.verdict}>
        <b class="display">{headline(game)}</b>
        <small class="quiet">
          {label} · {details(game)}
        </small>
      </span>
    </>
  );
}
