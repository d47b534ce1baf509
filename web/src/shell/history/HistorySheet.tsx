import { ChevronLeft, ChevronRight } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Badge } from "../../ui/components/Badge";
import { Button } from "../../ui/components/Button";
import { Name } from "../../ui/components/Name";
import { Sheet } from "../../ui/components/Sheet";
import { complain } from "../../ui/components/Toasts";
import { useVisit } from "../room/visit";
import type { HistoryPage, TallyRow } from "../types";
import { GameRow } from "./GameRow";
import styles from "./HistorySheet.module.css";
import { historyOf } from "./loading";
import { Records } from "./Records";
import { say, show } from "./words";

const SHORT_TALLY = 6;

export function HistorySheet({ first, onClose }: { first: HistoryPage; onClose: () => void }) {
  const { wins, losses } = first.together;
  return (
    <Sheet title={say("title")} onClose={onClose}>
      <div class={styles.history}>
        <div class={styles.parts}>
          {first.tally.length + wins + losses > 0 && (
            <section>
              <h3>{say("wins_heading")}</h3>
              {first.tally.length > 0 && <Tally rows={first.tally} />}
              {wins + losses > 0 && <p>{show("against_the_sand", { wins, losses })}</p>}
            </section>
          )}
          {first.records.length > 0 && (
            <section>
              <h3>{say("records")}</h3>
              <Records of={first.records} />
            </section>
          )}
        </div>
        <Games first={first} />
      </div>
    </Sheet>
  );
}

function Tally({ rows }: { rows: TallyRow[] }) {
  const [all, setAll] = useState(false);
  const most = Math.max(...rows.map((row) => row.wins), 1);
  return (
    <>
      <ol class={styles.tally}>
        {rows.slice(0, all ? undefined : SHORT_TALLY).map(({ who, wins, played }) => (
          <li key={who.name} class="beside">
            <Badge of={who} />
            <span class="grow">
              <b class="clipped">
                <Name of={who.name} />
              </b>
              <span class={styles.bar} style={{ width: `${(100 * wins) / most}%` }} />
              <small class="quiet">{say("played", { count: played, bot: who.bot })}</small>
            </span>
            <b class="display">{wins}</b>
          </li>
        ))}
      </ol>
      {!all && rows.length > SHORT_TALLY && (
        <Button onPress={() => setAll(true)}>{say("show_all", { count: rows.length })}</Button>
      )}
    </>
  );
}

function Games({ first }: { first: HistoryPage }) {
  const { code } = useVisit().room;
  const [later, setLater] = useState<HistoryPage | null>(null);
  const { games, page, pages, total, unreadable } = later ?? first;
  const heading = useRef<HTMLHeadingElement>(null);
  const asked = useRef(1);
  const fetchPage = async (wanted: number) => {
    asked.current = wanted;
    const answer = wanted === 1 ? null : await historyOf(code, wanted);
    if (asked.current === wanted) setLater(answer);
  };
  const turnTo = (wanted: number) =>
    fetchPage(wanted).then(
      () => heading.current?.scrollIntoView({ block: "nearest" }),
      (trouble: Error) => complain(trouble.message),
    );
  // A name may have changed.
  useEffect(() => void fetchPage(asked.current).catch(() => setLater(null)), [first]);
  return (
    <section>
      <h3 ref={heading}>{say("games", { count: total })}</h3>
      <ol class={styles.games}>
        {games.map((game) => (
          <GameRow key={game.number} game={game} />
        ))}
      </ol>
      {unreadable > 0 && <p class="quiet">{say("unreadable", { count: unreadable })}</p>}
      {pages > 1 && (
        <div class={classes("beside", styles.pager)}>
          <Button
            icon={ChevronLeft}
            label={say("newer")}
            disabled={page === 1}
            onPress={() => turnTo(page - 1)}
          />
          <p class="grow" role="status">
            {say("page_of", { page, pages })}
          </p>
          <Button
            icon={ChevronRight}
            label={say("older")}
            disabled={page === pages}
            onPress={() => turnTo(page + 1)}
          />
        </div>
      )}
    </section>
  );
}
