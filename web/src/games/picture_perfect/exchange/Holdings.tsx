import { Cake } from "lucide";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tell } from "../../../ui/a11y/access";
import { classes } from "../../../ui/classes";
import { Badge } from "../../../ui/components/Badge";
import { Icon } from "../../../ui/components/Icon";
import { Name } from "../../../ui/components/Name";
import { Tick } from "../../../ui/components/settings";
import { mayMove } from "../../../ui/screen";
import { Items } from "../parts/Portrait";
import portraitStyles from "../parts/Portrait.module.css";
import { isDone, useTable } from "../table";
import { say } from "../words";
import styles from "./Holdings.module.css";
import { say as trade } from "./words";

const JOURNEY = 900; // ms

/** Who holds which envelopes. `others` leaves out the viewer's own. */
export function Holdings({ others }: { others?: boolean }) {
  const table = useTable();
  const { view, phase, seats, me } = table;
  const { hands, middle } = view.holdings;
  const list = useJourneys();
  const exchange = phase.type === "asking" ? view.exchange : null;
  const moved = exchange?.news.some((news) => news.type === "traded");
  const claims = moved
    ? []
    : (exchange?.news ?? []).flatMap((news) => (news.type === "claimed" ? news.trade : []));
  const claimant = (owner: number, stack: string[]) =>
    seats[claims.find(({ giver, items }) => giver === owner && items[0] === stack[0])?.taker ?? -1];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it
    <ul class={styles.holdings} ref={list} aria-label={say("the_table")} tabIndex={0}>
      {seats.map((seat, number) => {
        const stacks = (!moved && exchange?.bundles[number]) || [hands[number] ?? []];
        const count = table.purse(number);
        return others && number === me ? null : (
          <li
            key={seat.chair}
            class={classes(view.awaited.includes(number) && styles.awaited)}
            data-holder={number}
          >
            <span class={styles.holder}>
              <Badge of={seat} />
              {isDone(table, number) && <Tick class={styles.tick} />}
              {isDone(table, number) && <span class="unseen">{say("done")}</span>}
              <b class="clipped">
                <Name of={number === me ? say("you") : seat.name} />
              </b>
            </span>
            {stacks.map((stack, index) => {
              const taker = claimant(number, stack);
              return (
                <Items
                  key={index}
                  of={stack}
                  label={
                    stacks.length > 1
                      ? trade("stack", { number: index + 1 })
                      : tell("holds", { name: seat.name })
                  }
                >
                  {taker && (
                    <span
                      class={styles.claim}
                      role="img"
                      aria-label={trade("for_whom", { name: taker.name })}
                    >
                      <Badge of={taker} />
                    </span>
                  )}
                </Items>
              );
            })}
            {view.options.auctions && (
              <span class={styles.purse} role="img" aria-label={say("decoration_count", { count })}>
                <Icon of={Cake} />
                <b class="display">{count}</b>
              </span>
            )}
          </li>
        );
      })}
      <li class={styles.theMiddle} data-holder="null">
        <b class={styles.holder}>{say("middle")}</b>
        <Items of={middle} />
      </li>
    </ul>
  );
}

/** Slides each envelope that has just been traded from its old holder to its new. */
function useJourneys() {
  const { view, exchanging } = useTable();
  const list = useRef<HTMLUListElement>(null);
  const latest = view.exchange?.news.filter((news) => news.type === "traded").at(-1);
  const fresh = exchanging ? latest : undefined;
  useLayoutEffect(() => {
    for (const { giver, items } of (mayMove() && fresh?.trades) || []) {
      const from = list.current
        ?.querySelector(`[data-holder="${giver}"] .${portraitStyles.items}`)
        ?.getBoundingClientRect();
      for (const item of items) {
        const envelope = list.current?.querySelector(`[data-item="${item}"]`);
        if (!from || !envelope) continue;
        const to = envelope.getBoundingClientRect();
        const start = { translate: `${from.left - to.left}px ${from.top - to.top}px`, zIndex: 1 };
        envelope.animate(
          [start, { scale: 1.3, rotate: "-8deg" }, { translate: "0 0", zIndex: 1 }],
          {
            duration: JOURNEY,
            easing: "ease-in-out",
          },
        );
      }
    }
  }, [fresh]);
  return list;
}
