import { Cloud, Droplet, Heart, Leaf, Moon, Star, Sun, Zap } from "lucide";
import { useOptions } from "../../../shell/lobby/options";
import { useVisit } from "../../../shell/room/visit";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/components/Icon";
import type { Options } from "../types";
import { say } from "../words";
import styles from "./teams.module.css";

const SIGNS = [Sun, Moon, Star, Leaf, Heart, Droplet, Zap, Cloud];
export const MOST_TEAMS = SIGNS.length;

export const teamCount = ({ teams, together }: Options): number =>
  teams && !together ? Math.max(Number(teams), 2) : 0;

export function TeamSign({ side }: { side: number }) {
  return (
    <span class={styles.teamSign} data-team={side} role="img" aria-label={say("team", { side })}>
      <Icon of={SIGNS[side] ?? Sun} />
    </span>
  );
}

export function TeamMark({ seat }: { seat: number }) {
  const count = teamCount(useOptions<Options>()[0]);
  return count ? <TeamSign side={seat % count} /> : null;
}

export function OwnTeam() {
  const count = teamCount(useOptions<Options>()[0]);
  const { seats } = useVisit().room;
  if (!count || seats.filter((seat) => seat.mine).length !== 1) return null;
  const side = seats.findIndex((seat) => seat.mine) % count;
  return (
    <b class={classes("beside", styles.ownTeam)}>
      <span aria-hidden="true">
        <TeamSign side={side} />
      </span>
      {say("your_team", { team: say("team", { side }) })}
    </b>
  );
}
