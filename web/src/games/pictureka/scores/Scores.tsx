import { Hourglass } from "lucide";
import { classes } from "../../../ui/classes";
import { Badge, Badges } from "../../../ui/components/Badge";
import { Icon } from "../../../ui/components/Icon";
import { Name } from "../../../ui/components/Name";
import { Chip } from "../mission/Card";
import { type Table, useTable } from "../table";
import type { Colour } from "../types";
import { say } from "../words";
import { RunCards } from "./Run";
import styles from "./Scores.module.css";
import { TeamSign } from "./teams";
import teamsStyles from "./teams.module.css";

const MOST_SLOTS = 8; // beyond these, cards are only counted
const MOST_WITH_SLOTS = 4; // sides
const MOST_ROOMY_TEAMS = 3; // a team also has its members, or “You”, to show
const MOST_MEMBERS = 6; // badges that fit on a line

/** The side that the table is looking at, if there is just one. */
function inTheLimelight({ view, phase, family }: Table): number | null {
  if (family && phase.type !== "rolling") return null;
  if (phase.type === "bidding") return phase.bidder;
  if (phase.type === "verdict") return phase.winner;
  if (phase.type === "racing" || phase.type === "countdown") return null;
  return "attempt" in phase ? phase.attempt.side : view.roller;
}

function bidOf({ phase, family }: Table, side: number): string | null {
  const call = phase.type === "bidding" && phase.bids.find((each) => each.side === side);
  if (!call || family) return null;
  return call.count ? say("status_bid", { count: call.count }) : say("status_passed");
}

function statusOf(table: Table, side: number): string | null {
  const { type } = table.phase;
  const seats = table.seatsOf(side);
  // A teacher can play for a team, so it needs no device.
  if (!table.view.options.host_leads && seats.every((seat) => !seat.here))
    return say("status_away");
  if (
    inTheLimelight(table) === side &&
    (type === "rolling" || type === "searching" || type === "bidding")
  ) {
    return say(
      type === "rolling" && table.view.options.blue_only ? "status_drawing" : `status_${type}`,
    );
  }
  if (seats.some((seat) => seat.mine)) return bidOf(table, side) ?? say("status_you");
  return bidOf(table, side) ?? (seats.every((seat) => seat.bot) ? say("status_bot") : null);
}

export function SideBadge({ side }: { side: number }) {
  const { teams, together, seat, seatsOf } = useTable();
  if (together) return <Badges of={seatsOf(0).slice(0, MOST_WITH_SLOTS)} />;
  return teams ? <TeamSign side={side} /> : <Badge of={seat(side)} />;
}

export function Slots({ cards, goal }: { cards: Colour[]; goal: number }) {
  return (
    <span class={styles.slots}>
      {Array.from({ length: goal }, (_, slot) => {
        const colour = cards[slot];
        return colour ? <Chip key={slot} colour={colour} /> : <i key={slot} />;
      })}
    </span>
  );
}

/** In full, with names and cards; or as a strip of badges and counts. */
export function Scores({ full }: { full?: boolean }) {
  const table = useTable();
  const { view, nameOf } = table;
  if (view.run) return <RunCards run={view.run} />;
  const goal = view.goal;
  const slotted = full && goal <= MOST_SLOTS && view.sides.length <= MOST_WITH_SLOTS;
  const tight = table.teams && view.sides.length > MOST_ROOMY_TEAMS;
  const withMembers =
    full && table.teams && !table.together && !tight && table.seatsOf(0).length <= MOST_MEMBERS;
  return (
    <ol
      class={classes(
        full ? styles.scores : styles.scoreStrip,
        view.sides.length > MOST_WITH_SLOTS && styles.many,
        (tight || (!full && goal > 9 && view.sides.length > 2)) && styles.tight,
      )}
      style={{ "--sides": view.sides.length, "--half": Math.ceil(view.sides.length / 2) }}
      aria-label={say("first_to", { count: goal })}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it
      tabIndex={0}
    >
      {view.sides.map(({ cards }, side) => (
        <li
          key={side}
          class={classes(inTheLimelight(table) === side && styles.limelight)}
          data-side={side}
        >
          <span class="unseen">
            {say("holds", { name: nameOf(side), count: cards.length, goal })}
          </span>
          <SideBadge side={side} />
          {!full &&
            table.teams &&
            !table.together &&
            table.seatsOf(side).some((seat) => seat.mine) && <b>{say("status_you")}</b>}
          {!full && !table.teams && view.sides.length <= MOST_WITH_SLOTS && (
            <b class={classes("clipped", styles.stripName)} aria-hidden="true">
              <Name of={nameOf(side)} />
            </b>
          )}
          {full && (
            <span class={styles.scoreName} aria-hidden="true">
              <b class="clipped">
                <Name of={nameOf(side)} />
              </b>
              {!table.together && <small>{statusOf(table, side)}</small>}
            </span>
          )}
          {slotted ? (
            <Slots cards={cards} goal={goal} />
          ) : (
            <span key={cards.length} class={styles.scoreCount} aria-hidden="true">
              <b class="display">{cards.length}</b>
              {!view.turns && <small>/{goal}</small>}
            </span>
          )}
          {withMembers && <Badges of={table.seatsOf(side)} />}
        </li>
      ))}
      {view.sand_cards && (
        <li>
          <span class={teamsStyles.teamSign}>
            <Icon of={Hourglass} />
          </span>
          <b class={full ? styles.scoreName : "unseen"}>{say("the_sand")}</b>
          <span class={styles.scoreCount}>
            <b class="display">{view.sand_cards[0]}</b>
            <small>/{view.sand_cards[1]}</small>
          </span>
        </li>
      )}
    </ol>
  );
}
