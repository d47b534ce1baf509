import {
  ArrowLeft,
  ArrowLeftRight,
  ArrowRight,
  DoorOpen,
  Eye,
  Gavel,
  Hand,
  Handshake,
  type IconNode,
  Layers,
  Mails,
  Repeat,
  Shuffle,
  Stamp,
  Store,
} from "lucide";
import { tell } from "../../../ui/a11y/access";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/components/Icon";
import { type Table, useTable } from "../table";
import type { Card as Kind } from "../types";
import styles from "./Card.module.css";
import { say } from "./words";

const LARGE_TABLE = 5;
const ICONS: Partial<Record<Kind, IconNode>> = {
  pass_left: ArrowLeft,
  pass_right: ArrowRight,
  help_yourself: Hand,
  both_neighbours: ArrowLeftRight,
  trade_with_the_middle: Repeat,
  a_peek: Eye,
  open_house: DoorOpen,
  new_company: Shuffle,
  bundle_left: Layers,
  bundle_right: Layers,
  bundle_market: Store,
  bundle_on_show: Eye,
  bundle_for_the_middle: Layers,
  choose_your_partner: Handshake,
  choose_for_two: Handshake,
  sealed_bids: Stamp,
  sealed_bids_for_two: Stamp,
  introductions: Mails,
};

function textOf({ view, seats }: Table, card: Kind): string {
  const alwaysTwo = view.options.mode === "everyone" && view.options.stars;
  const some = say(seats.length < LARGE_TABLE ? "some_few" : alwaysTwo ? "some_two" : "some_many");
  return say(`${card}_text`, { some });
}

export const cardInWords = (table: Table, card: Kind): string =>
  tell("card", { title: say(card), text: textOf(table, card) });

export function Card({ card }: { card: Kind }) {
  const table = useTable();
  return (
    <section key={`${table.view.round} ${card}`} class={classes("paper", styles.exchangeCard)}>
      <span class={styles.cardEmblem}>
        <Icon of={ICONS[card] ?? Gavel} />
      </span>
      <div>
        <h2>{say(card)}</h2>
        <p>{textOf(table, card)}</p>
      </div>
    </section>
  );
}
