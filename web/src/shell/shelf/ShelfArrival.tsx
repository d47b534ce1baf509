import { useEffect, useState } from "preact/hooks";
import { toast } from "../../ui/components/Toasts";
import {
  at,
  dropFragment,
  giftInAddress,
  leaveFor,
  takeShelfKey,
  takeTicket,
} from "../net/address";
import type { Trouble } from "../net/http";
import { redeemTicket, storedKey } from "../net/shelf_key";
import { Waiting } from "../parts/Notice";
import { LinkArrival } from "./devices/LinkArrival";
import { myShelf } from "./requests";
import { ShelfPage } from "./ShelfPage";
import { GiftArrival } from "./sets/GiftArrival";
import { sayOfShelf } from "./words";

/** A newcomer with an empty shelf has come to play. The next ticket opens it, as for a restore. */
async function arriveBy(ticket: string): Promise<void> {
  const newcomer = !storedKey();
  await redeemTicket(ticket);
  const shelf = newcomer && (await myShelf());
  if (shelf && shelf.tables.length + shelf.sets.length + shelf.homework.length === 0)
    await leaveFor(at("./").href);
}

/** The shelf's page, after what a private link or a gift link asks. `linked` is the former's key. */
export function ShelfArrival({ linked }: { linked?: string }) {
  const [link, setLink] = useState({ key: linked, gift: giftInAddress() });
  const [ticket, setTicket] = useState(takeTicket);
  useEffect(() => {
    if (!ticket) return;
    arriveBy(ticket)
      .catch(({ message }: Trouble) => toast(message))
      .then(() => setTicket(undefined));
  }, [ticket]);
  useEffect(() => {
    // A link that differs only in its fragment does not load the page again.
    const look = () => {
      setTicket(takeTicket());
      setLink({ key: takeShelfKey(), gift: giftInAddress() });
    };
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, []);
  const done = () => {
    dropFragment();
    setLink({ key: undefined, gift: undefined });
  };
  if (ticket) return <Waiting reason={sayOfShelf("opening")} />;
  if (link.key !== undefined) return <LinkArrival key={link.key} linked={link.key} onDone={done} />;
  if (link.gift) return <GiftArrival key={link.gift} gift={link.gift} onDone={done} />;
  return <ShelfPage />;
}
