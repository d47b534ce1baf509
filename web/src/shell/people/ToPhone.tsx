import { useEffect, useState } from "preact/hooks";
import { isPhone } from "../../ui/screen";
import { leaveFor, roomAddress } from "../net/address";
import { rememberSeatMoved } from "../net/last_role";
import { useVisit } from "../room/visit";
import type { PrivateLink, RoomView } from "../types";
import { say, show } from "../words";
import { SharedLink } from "./SharedLink";

/** A teacher's screen is on the wall already, and leads from there. */
export const mayGoToPhone = (room: RoomView): boolean =>
  Boolean(room.owner) && !room.is_class && !isPhone() && room.seats.some((seat) => seat.mine);

/** The owner's link for their phone. Once that is in, this device turns into the big screen. */
export function ToPhone({ link }: { link: PrivateLink }) {
  const { code, other_devices: devices = 0 } = useVisit().room;
  const [before] = useState(devices);
  useEffect(() => {
    if (devices <= before) return;
    rememberSeatMoved(code);
    leaveFor(roomAddress(code, "screen"), true);
  }, [devices]);
  return (
    <>
      <p>{show("to_phone_note")}</p>
      <SharedLink link={link} />
      <p class="quiet">{say("to_phone_warning")}</p>
    </>
  );
}
