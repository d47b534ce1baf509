import { useState } from "preact/hooks";
import { Button } from "../../ui/components/Button";
import { boxOf } from "../games";
import { Lid } from "../home/GameBox";
import { Notice } from "../parts/Notice";
import { hostName } from "../people/standing";
import { useVisit } from "../room/visit";
import { say, show } from "../words";

/** After a knock, or a request for a seat. A private room tells no names meanwhile. */
export function AwaitingHost() {
  const { room, info, ask } = useVisit();
  const seat = [...room.seats, ...info.people].find(({ chair }) => chair === room.claiming);
  const host = seat?.owner ? say("the_owner") : hostName(room);
  const hostIsAway = !seat?.owner && room.seats.some((each) => each.host && !each.here);
  const [asked, setAsked] = useState(false);
  const ownerIsAsked = seat?.owner && seat.here;
  const helping = asked || (seat?.owner && !seat.here);
  const command = `parlour rooms link ${room.code}`;
  return (
    <Notice>
      <Lid box={boxOf(room.game)} />
      <div class="paper stack" role="status">
        <h2>{seat ? say("claim_waiting", { host, name: seat.name }) : say("knocked")}</h2>
        <p>{show("your_number", { number: String(room.person) })}</p>
        {hostIsAway && <p>{say("host_is_away")}</p>}
        {room.locked && !seat && <p class="quiet">{say("locked_claim_note")}</p>}
        {seat?.owner && <p>{show(ownerIsAsked ? "owner_is_asked" : "owners_seat_note")}</p>}
        {helping && <p class="quiet">{show("lost_room_note", { command })}</p>}
      </div>
      <Button onPress={() => ask({ type: "leave" })}>{say("cancel")}</Button>
      {!helping && (!seat || ownerIsAsked) && (
        <Button class="bare" onPress={() => setAsked(true)}>
          {say(seat ? "no_such_device" : "own_room")}
        </Button>
      )}
    </Notice>
  );
}
