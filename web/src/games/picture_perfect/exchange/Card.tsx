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
import { Icon } from "../../../ui/Icon";
import { listed } from "../../../ui/phrasebook";
import { nameOf } from "../names";
import { type Table, useTable } from "../table";
import type { Exchange, Card as Kind, Trade } from "../types";
import { say, show } from "./words";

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

export function Card({ card }: { card: Kind }) {
  const { view, seats } = useTable();
  const alwaysTwo = view.options.mode === "everyone" && view.options.stars;
  const some = say(seats.length < LARGE_TABLE ? "some_few" : alwaysTwo ? "some_two" : "some_many");
  return (
    <section key={`${view.round} ${card}`} class="exchange-card paper">
      <span class="card-emblem">
        <Icon of={ICONS[card] ?? Gavel} />
      </span>
      <div>
        <h2>{say(card)}</h2>
        <p>{say(`${card}_text`, { some })}</p>
      </div>
    </section>
  );
}

export const holderName = ({ seat }: Table, holder: number | null | undefined): string =>
  holder === null || holder === undefined ? say("the_middle") : seat(holder).name;

/** What has come of the card so far, the latest first. */
export function News({ exchange, most }: { exchange: Exchange; most: number }) {
  const table = useTable();
  const me = table.me ?? -1;
  const nearness = ({ giver, taker }: Trade) => (taker === me ? 0 : giver === me ? 1 : 2);
  const told = (key: "traded" | "lent", trades: Trade[]) =>
    [...trades]
      .sort((a, b) => nearness(a) - nearness(b))
      .map(({ giver, taker, items }) =>
        show(taker === null ? "returned" : key, {
          giver: holderName(table, giver),
          taker: holderName(table, taker),
          who: taker === me ? "taker" : giver === me ? "giver" : "other",
          items: listed(items.map(nameOf)),
        }),
      );
  const lines = [...exchange.news].reverse().flatMap((news) => {
    if (news.type === "traded") return told("traded", news.trades);
    if (news.type === "lent") return told("lent", news.loans);
    const [buyer, seller] = [holderName(table, news.buyer), holderName(table, news.lot.seller)];
    return [show(news.buyer === null ? "unsold" : "sold", { buyer, seller, price: news.price })];
  });
  return (
    <ul class="news">
      {lines.slice(0, most).map((line, index) => (
        <li key={lines.length - index}>{line}</li>
      ))}
    </ul>
  );
}
