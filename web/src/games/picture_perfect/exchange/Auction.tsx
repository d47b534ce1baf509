import "./Auction.css";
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
import { say } from "./words";

const LAST_CALLS = 4; // seconds

export function Auction({ bidding }: { bidding: Bidding }) {
  const { view, seats, seat, purse } = useTable();
  const { lot, leader, calls } = bidding;
  return (
    <section class="auction">
      <h2 class="beside">
        <Badge of={seat(lot.seller)} />
        <span class="clipped">{say("for_sale", { name: seat(lot.seller).name })}</span>
      </h2>
      <div class="lot">
        {lot.stacks.map((stack, index) => (
          <Fragment key={index}>
            {index > 0 && <b class="display">{say("or")}</b>}
            <div class="pile">
              {stack.length ? <Items of={stack} /> : say("empty_stack")}
              {stack.some(isDecoration) && (
                <b class="beside tally">
                  {main("decoration_count", { count: stack.filter(isDecoration).length })}
                </b>
              )}
            </div>
          </Fragment>
        ))}
      </div>
      <div class="rostrum paper">
        <Icon of={Gavel} />
        <p key={leader?.amount} class="standing-bid grow">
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
      <ul class="bidders">
        {seats.map((each, number) => {
          const call = calls.filter((one) => one.seat === number).at(-1);
          const count = purse(number);
          const said =
            call && (call.amount === null ? say("sealed") : call.amount || say("passed"));
          return number === lot.seller ? null : (
            <li
              key={each.chair}
              class={classes(
                view.awaited.includes(number) && "awaited",
                leader?.seat === number && "leading",
              )}
            >
              <Badge of={each} />
              <span class="unseen">{each.name}</span>
              {said ? (
                <b>{said}</b>
              ) : (
                <span
                  class="beside means"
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
      <i class="fuse" style={{ scale: `${left / (until - from)} 1` }} />
    </>
  );
}
