import { boxOf } from "../games/registry";
import { Button, DOUBLE_TAP } from "../ui/Button";
import { Lid } from "./GameBox";
import { hostName } from "./Lobby";
import { Notice } from "./Notice";
import { useVisit } from "./visit";
import { say, show } from "./words";

/** After a knock, or a request for a seat. A private room tells no names meanwhile. */
export function AwaitingHost() {
  const { room, plate, ask } = useVisit();
  const seat = [...room.seats, ...plate.people].find(({ chair }) => chair === room.claiming);
  const host = seat?.owner ? say("the_owner") : hostName(room);
  const hostIsAway = !seat?.owner && room.seats.some((each) => each.host && !each.here);
  return (
    <Notice>
      <Lid box={boxOf(room.game)} />
      <div class="paper stack" role="status">
        <h2>{seat ? say("claim_waiting", { host, name: seat.name }) : say("knocked")}</h2>
        {!seat && <p>{show("your_number", { number: String(room.person) })}</p>}
        {hostIsAway && <p>{say("host_is_away")}</p>}
        {room.locked && !seat && <p class="quiet">{say("locked_claim_note")}</p>}
        {seat?.owner && <p>{say("owners_seat_note")}</p>}
        {(seat?.owner ?? true) && (
          <p class="quiet">
            {show("lost_room_note", { command: `parlour rooms link ${room.code}` })}
          </p>
        )}
      </div>
      <Button wary={DOUBLE_TAP} onPress={() => ask({ type: "leave" })}>
        {say("cancel")}
      </Button>
    </Notice>
  );
}
