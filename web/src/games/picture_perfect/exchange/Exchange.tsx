import { Grid3x3 } from "lucide";
import type { ComponentChildren } from "preact";
import { CornerInvitation } from "../../../shell/lobby/Invitation";
import { PlayArea } from "../../../shell/room/PlayArea";
import { classes } from "../../../ui/classes";
import { Bidder } from "../../../ui/components/Bidder";
import { Button } from "../../../ui/components/Button";
import { shape } from "../../../ui/screen";
import { Bar } from "../play/Bar";
import playStyles from "../play/Play.module.css";
import { type Table, useTable } from "../table";
import { say as main, show as showMain } from "../words";
import { Auction } from "./Auction";
import { AuctionOrQuestion } from "./AuctionOrQuestion";
import { Card } from "./Card";
import styles from "./Exchange.module.css";
import { Holdings } from "./Holdings";
import { News } from "./News";
import { useQuestion } from "./Question";
import { Waitroom } from "./Waitroom";
import { say, show } from "./words";

const LINES_OF_NEWS = { tall: 3, flat: 3, wide: Infinity };
const LINES_IN_MARKET = { ...LINES_OF_NEWS, wide: 6 };

function promptFor({ phase, me, purse, awaitingMe, awaitedNames }: Table): ComponentChildren {
  const names = awaitedNames();
  switch (phase.type) {
    case "settling":
      return show("settled");
    case "stashing":
    case "arranging":
    case "shooting":
      return showMain(`all_${phase.type}`, { names });
    case "asking":
      return show("busy", { names, task: phase.task ?? "other" });
    case "bidding": {
      const count = purse(me ?? 0);
      if (awaitingMe) return show(phase.lot.style === "sealed" ? "do_seal" : "do_bid", { count });
      if (phase.leader && phase.leader.seat === me) return show("you_lead");
      if (phase.lot.seller === me) return show("you_sell", { names });
    }
  }
  return showMain("waiting", { names });
}

/** The middle of the table: an exchange for those in it, and the whole game for onlookers. */
export function Exchange({ onMat }: { onMat: () => void }) {
  const table = useTable();
  const { view, phase, me, answer, offered, bigScreen } = table;
  const ask = phase.type === "asking" ? phase.ask : null;
  const question = useQuestion(ask);
  const exchange = table.exchanging ? view.exchange : null;
  const matter = question?.choices ?? (phase.type === "bidding" && <Auction bidding={phase} />);
  const business = matter && <AuctionOrQuestion>{matter}</AuctionOrQuestion>;
  // Each claim there bears on the next.
  const market = exchange?.card === "bundle_market";
  const roomy = shape.value === "wide";
  // While everyone arranges, a large screen keeps the last exchange up.
  const told = exchange ?? (roomy && phase.type === "arranging" ? view.exchange : null);
  const lines = !business ? LINES_OF_NEWS[shape.value] : market ? LINES_IN_MARKET[shape.value] : 1;
  return (
    <>
      <Bar prompt={question?.prompt ?? promptFor(table)} />
      <PlayArea>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it */}
        <div class={classes("sunburst", styles.exchange)} tabIndex={0}>
          <div class={styles.exchangeTop}>
            {told && !exchange && <h2 class={styles.caption}>{say("last_exchange")}</h2>}
            {told ? <Card card={told.card} /> : <Waitroom />}
            {!told && <p class={classes("quiet", styles.caption)}>{say("mats_are_secret")}</p>}
            {roomy && business}
            {told && <News exchange={told} most={lines} />}
            {bigScreen && !business && <CornerInvitation class={styles.invitation} />}
          </div>
          {(!roomy && business) || <Holdings />}
        </div>
      </PlayArea>
      {me !== undefined && (
        <footer>
          <Button class={playStyles.tab} icon={Grid3x3} onPress={onMat}>
            {main("to_mat")}
          </Button>
          {ask && question && (
            <Button
              key={view.step}
              main
              disabled={!question.action}
              onPress={() => question.action && answer(question.action)}
            >
              {say(`confirm_${ask.task}`)}
            </Button>
          )}
          {phase.type === "bidding" && phase.lot.seller !== me && (
            <Bidder
              key={view.step}
              least={phase.least}
              most={table.purse(me)}
              disabled={!offered("bid")}
              onBid={(amount) => answer({ type: "bid", amount })}
              onPass={() => answer({ type: "pass" })}
            />
          )}
        </footer>
      )}
    </>
  );
}
