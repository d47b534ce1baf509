import { Cake, Gavel } from "lucide";
import { Fragment } from "preact";
import { useGameTime } from "../../../shell/room/game_clock";
import { useAnnounced } from "../../../ui/a11y/Announcer";
import { clamp } from "../../../ui/clamp";
import { classes } from "../../../ui/classes";
import { Badge } from "../../../ui/components/Badge";
import { Icon } from "../../../ui/components/Icon";
import { Name } from "../../../ui/components/Name";
import { isDecoration } from "../names";
import { Items } from "../parts/Portrait";
import { useTable } from "../table";
import type { Bidding } from "../types";
import { say as main } from "../words";
import styles from "./Auction.module.css";
import questionStyles from "./Question.module.css";
import { say } from "./words";

const LAST_CALLS = 4; // seconds

export function Auction({ bidding }: { bidding: Bidding }) {
  const { view, seats, seat, purse } = useTable();
  const { lot, leader, calls } = bidding;
  return (
    <section class={styles.auction}>
      <h2 class="beside">
        <Badge of={seat(lot.seller)} />
        <span class="clipped">{say("for_sale", { name: seat(lot.seller).name })}</span>
      </h2>
      <div class={styles.lot}>
        {lot.stacks.map((stack, index) => (
          <Fragment key={index}>
            {index > 0 && <b class="display">{say("or")}</b>}
            <div class={questionStyles.pile}>
              {stack.length ? <Items of={stack} /> : say("empty_stack")}
              {stack.some(isDecoration) && (
                <b class={classes("beside", styles.tally)}>
                  {main("decoration_count", { count: stack.filter(isDecoration).length })}
                </b>
              )}
            </div>
          </Fragment>
        ))}
      </div>
      <div class={classes("paper", styles.rostrum)}>
        <Icon of={Gavel} />
        <p key={leader?.amount} class={classes("grow", styles.standingBid)}>
          {leader ? (
            <>
              <b class="display">{leader.amount}</b>
              <span class="clipped">
                <Name of={seat(leader.seat).name} />
              </span>
            </>
          ) : (
            say(lot.style === "sealed" ? "bids_secret" : "no_bid")
          )}
        </p>
        {lot.style === "live" && view.until !== null && (
          <Fuse from={bidding.latest} until={view.until} />
        )}
      </div>
      <ul class={styles.bidders}>
        {seats.map((each, number) => {
          const call = calls.filter((one) => one.seat === number).at(-1);
          const count = purse(number);
          const said =
            call && (call.amount === null ? say("sealed") : call.amount || say("passed"));
          return number === lot.seller ? null : (
            <li
              key={each.chair}
              class={classes(
                view.awaited.includes(number) && styles.awaited,
                leader?.seat === number && styles.leading,
              )}
            >
              <Badge of={each} />
              <span class="unseen">{each.name}</span>
              {said ? (
                <b>{said}</b>
              ) : (
                <span
                  class={classes("beside", styles.means)}
                  role="img"
                  aria-label={main("decoration_count", { count })}
                >
                  <Icon of={Cake} />
                  {count}
                </span>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Fuse({ from, until }: { from: number; until: number }) {
  const left = clamp(until - useGameTime(), 0, until - from);
  const count = Math.ceil(left / 1000);
  useAnnounced(count > 0 && count <= LAST_CALLS && say("going", { count }));
  return (
    <>
      <b role="timer">{say("going", { count })}</b>
      <i class={styles.fuse} style={{ scale: `${left / (until - from)} 1` }} />
    </>
  );
}
