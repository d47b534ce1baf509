import { ChevronRight, Flame } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Badge } from "../../ui/components/Badge";
import { Icon } from "../../ui/components/Icon";
import { Name } from "../../ui/components/Name";
import { useVisit } from "../room/visit";
import type { HistoryPage } from "../types";
import styles from "./Glance.module.css";
import { HistorySheet } from "./HistorySheet";
import { useHistory } from "./loading";
import { Verdict } from "./Verdict";
import { say, show } from "./words";

const MOST_IN_TALLY = 6;
const SHORTEST_STREAK = 2;

/** The lobby's last result and tally. It is nothing until a game has been finished. */
export function Glance(props: { class?: string }) {
  const { role } = useVisit();
  const history = useHistory();
  const [open, setOpen] = useState(false);
  const last = history?.games[0];
  if (!history || !last) return null;
  const leaders = history.tally.filter((row) => row.wins > 0 || row.who.chair !== null);
  const { wins, losses } = history.together;
  const playedTogether = wins + losses > 0 && (last.sides.length === 1 || leaders.length === 0);
  return (
    <>
      <section
        class={classes(styles.glance, role === "screen" && styles.fromAfar, props.class)}
        aria-label={say("title")}
      >
        <button type="button" class="beside" aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <Verdict game={last} label={say("last_game")} />
          <span class="unseen">{say("title")}</span>
          <Icon of={ChevronRight} />
        </button>
        {leaders.length > 0 && (
          <ol aria-label={say("wins_heading")}>
            {leaders.slice(0, MOST_IN_TALLY).map(({ who, wins }) => (
              <li key={who.name} class="beside">
                <Badge of={who} />
                <span class="clipped">
                  <Name of={who.name} />
                </span>
                <b class="display">{wins}</b>
              </li>
            ))}
          </ol>
        )}
        {playedTogether ? (
          <p>{show("against_the_sand", { wins, losses })}</p>
        ) : (
          <Streak history={history} />
        )}
      </section>
      {open && <HistorySheet first={history} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Only that of someone who is here to be beaten. */
function Streak({ history }: { history: HistoryPage }) {
  const [best, next] = history.tally
    .filter((row) => row.who.chair !== null)
    .sort((a, b) => b.streak - a.streak);
  if (!best || best.streak < SHORTEST_STREAK || best.streak === next?.streak) return null;
  return (
    <p class="beside">
      <Icon of={Flame} />
      <span>{show("streak", { name: best.who.name, count: best.streak })}</span>
    </p>
  );
}
