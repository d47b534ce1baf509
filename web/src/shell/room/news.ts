import { useEffect, useRef } from "preact/hooks";
import { toast } from "../../ui/components/Toasts";
import type { RoomView } from "../types";
import { say } from "../words";

function newsBetween(before: RoomView, room: RoomView): string | undefined {
  const nameOf = (person?: number | null) => room.seats.find((s) => s.person === person)?.name;
  const [owner, earlier] = [room, before].map(({ seats }) => seats.find((seat) => seat.owner));
  if (room.owner && !before.owner) return say("you_own_it");
  if (owner && earlier && owner.person !== earlier.person && !room.owner) {
    return say("new_owner", { name: owner.name });
  }
  if (room.deputy === before.deputy) return undefined;
  if (room.deputy === room.person && room.host) return say("you_are_deputy");
  if (room.deputy) return say("deputy_named", { name: nameOf(room.deputy) ?? "" });
  return nameOf(before.deputy) && say("owner_is_back");
}

/** Tells everyone when the table changes hands. */
export function useNews(room: RoomView | null): void {
  const seen = useRef(room);
  useEffect(() => {
    const news = room?.member && seen.current?.member && newsBetween(seen.current, room);
    seen.current = room;
    if (news) toast(news);
  }, [room?.seats, room?.deputy, room?.owner, room?.member]);
}
