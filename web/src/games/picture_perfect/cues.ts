import { useEffect, useRef } from "preact/hooks";
import { play } from "../../ui/sound";
import { type Table, useTable } from "./table";

const hammers = ({ view }: Table) =>
  view.exchange?.news.filter((news) => news.type === "hammer_fell").length ?? 0;
const highestBid = ({ phase }: Table) => (phase.type === "bidding" && phase.leader?.amount) || 0;
const photos = ({ phase }: Table) => (phase.type === "shooting" ? phase.finished.length : 0);

/** Sounds that mark a change. */
export function useCues(): void {
  const table = useTable();
  const previous = useRef(table);
  useEffect(() => {
    const before = previous.current;
    previous.current = table;
    const { view, phase } = table;
    if (hammers(table) > hammers(before)) play("hammer");
    else if (highestBid(table) > highestBid(before)) play("find");
    else if (photos(table) > photos(before) && table.bigScreen) play("shutter");
    else if (view.step === before.view.step) return;
    else if (phase.type === "revealing") play(phase.shown ? "card" : "shutter");
    else if (phase.type === "settling") play("slide");
    else if (table.awaitingMe || table.bigScreen) play("turn");
  });
}
