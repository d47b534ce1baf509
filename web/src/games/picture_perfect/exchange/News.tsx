import { listed } from "../../../ui/i18n/phrasebook";
import { isDecoration, nameOf } from "../names";
import { type Table, useTable } from "../table";
import type { Exchange, Trade } from "../types";
import { say as main } from "../words";
import exchangeStyles from "./Exchange.module.css";
import { say, show } from "./words";

export const holderName = ({ seat }: Table, holder: number | null | undefined): string =>
  holder === null || holder === undefined ? say("the_middle") : seat(holder).name;

export function itemsInWords(items: string[]): string {
  const count = items.filter(isDecoration).length;
  const names = items.filter((item) => !isDecoration(item)).map(nameOf);
  return listed(count ? [...names, main("decoration_count", { count })] : names);
}

/** What has come of the card, in order, with the viewer's own part of each trade first. */
export function newsLines<Line>(
  table: Table,
  exchange: Exchange,
  word: (...message: Parameters<typeof say>) => Line,
  most = Infinity,
): Line[] {
  const me = table.me ?? -1;
  const nearness = ({ giver, taker }: Trade) => (taker === me ? 0 : giver === me ? 1 : 2);
  const told = (key: "claimed" | "traded" | "bought" | "lent", trades: Trade[], price = 0) =>
    [...trades]
      .sort((a, b) => nearness(a) - nearness(b))
      .slice(0, most)
      .map(({ giver, taker, items }) =>
        word(taker === null ? "returned" : key, {
          giver: holderName(table, giver),
          taker: holderName(table, taker),
          who: taker === me ? "taker" : giver === me ? "giver" : "other",
          items: itemsInWords(items) || say("the_empty_stack"),
          price,
        }),
      );
  return exchange.news.flatMap((news, index) => {
    if (news.type === "claimed") return told("claimed", [news.trade]);
    if (news.type === "lent") return told("lent", news.loans);
    if (news.type === "traded") {
      const isSale = exchange.news[index - 1]?.type === "hammer_fell";
      return isSale ? [] : told("traded", news.trades);
    }
    // The goods and their price share a line, since there may be room for only one.
    const next = exchange.news[index + 1];
    const goods =
      next?.type === "traded" ? next.trades.filter((each) => each.taker === news.buyer) : [];
    if (goods.length > 0) return told("bought", goods, news.price);
    const [buyer, seller] = [holderName(table, news.buyer), holderName(table, news.lot.seller)];
    const outcome = news.buyer === null ? "unsold" : news.buyer === me ? "sold_to_you" : "sold";
    return [word(outcome, { buyer, seller, price: news.price })];
  });
}

export function News({ exchange, most }: { exchange: Exchange; most: number }) {
  // Once the stacks have moved, the claims would say it all twice.
  const moved = exchange.news.some((each) => each.type === "traded");
  const news = exchange.news.filter((each) => !(moved && each.type === "claimed"));
  const lines = newsLines(useTable(), { ...exchange, news }, show, most);
  return (
    <ul class={exchangeStyles.news}>
      {lines.map((line, index) => <li key={index}>{line}</li>).slice(-most)}
    </ul>
  );
}
