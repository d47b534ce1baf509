import { listed } from "../../../ui/phrasebook";
import { isDecoration, nameOf } from "../names";
import { type Table, useTable } from "../table";
import type { Exchange, Trade } from "../types";
import { say as main } from "../words";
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
  const told = (key: "traded" | "lent", trades: Trade[]) =>
    [...trades]
      .sort((a, b) => nearness(a) - nearness(b))
      .slice(0, most)
      .map(({ giver, taker, items }) =>
        word(taker === null ? "returned" : key, {
          giver: holderName(table, giver),
          taker: holderName(table, taker),
          who: taker === me ? "taker" : giver === me ? "giver" : "other",
          items: itemsInWords(items),
        }),
      );
  return exchange.news.flatMap((news, index) => {
    if (news.type === "lent") return told("lent", news.loans);
    if (news.type === "traded") {
      // The sale's own line has given the price.
      const sale = exchange.news[index - 1];
      const goods = news.trades.filter(
        (trade) => sale?.type !== "hammer_fell" || trade.taker === sale.buyer,
      );
      return told("traded", goods);
    }
    const [buyer, seller] = [holderName(table, news.buyer), holderName(table, news.lot.seller)];
    return [word(news.buyer === null ? "unsold" : "sold", { buyer, seller, price: news.price })];
  });
}

export function News({ exchange, most }: { exchange: Exchange; most: number }) {
  const lines = newsLines(useTable(), exchange, show, most);
  return (
    <ul class="news">{lines.map((line, index) => <li key={index}>{line}</li>).slice(-most)}</ul>
  );
}
