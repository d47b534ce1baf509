import { Eye, Monitor, Smartphone } from "lucide";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { boxOf } from "../games/registry";
import { Badge } from "../ui/Badge";
import { Button } from "../ui/Button";
import { recall } from "../ui/remembered";
import { Sheet } from "../ui/Sheet";
import { toast } from "../ui/Toasts";
import { goHome, goTo, roleInAddress, roomAddress } from "./address";
import { claimSeat, doorplate, forgetRoom, type Trouble, takeSeat, tokenFor } from "./api";
import { Lid } from "./GameBox";
import { NameForm } from "./NameForm";
import { Notice, Waiting } from "./Notice";
import { Room } from "./Room";
import type { Doorplate } from "./types";
import { say } from "./words";

/** Lets in whoever has a seat here or only wants to watch, and asks the rest for a name. */
export function Door({ typed }: { typed: string }) {
  const [plate, setPlate] = useState<Doorplate | Error | null>(null);
  const [, redraw] = useState({});
  const knock = useCallback(() => {
    doorplate(typed).then(setPlate, (trouble: Trouble) => {
      if (trouble.code === "no_such_room") forgetRoom(typed);
      setPlate(trouble);
    });
  }, [typed]);
  // An ordinary effect would wait for the first paint.
  useLayoutEffect(knock, [knock]);
  if (plate instanceof Error) return <Shut reason={plate.message} />;

  const [role, code] = [roleInAddress(), plate?.code ?? typed];
  const token = role === "player" ? tokenFor(code) : null;
  // Whoever holds a token goes in without waiting for an answer.
  if (!plate && !token) return <Waiting />;
  if (plate && role === "player" && !token) {
    return <Welcome plate={plate} onSeated={() => redraw({})} />;
  }
  const unseated = () => {
    forgetRoom(code);
    setPlate(null);
    knock();
  };
  return <Room key={token} {...{ code, plate, role, token }} onUnseated={unseated} />;
}

export function Shut({ reason }: { reason: string }) {
  return (
    <Notice>
      <p class="paper" role="alert">
        {reason}
      </p>
      <Button main onPress={goHome}>
        {say("home")}
      </Button>
      <Button onPress={() => location.reload()}>{say("try_again")}</Button>
    </Notice>
  );
}

function Welcome({ plate, onSeated }: { plate: Doorplate; onSeated: () => void }) {
  const { code } = plate;
  const [claiming, setClaiming] = useState(false);
  const claim = (chair: number) =>
    claimSeat(code, chair).then(onSeated, (trouble: Trouble) => toast(trouble.message));
  return (
    <Notice>
      <Lid box={boxOf(plate.game)} />
      <div class="paper stack">
        <h2>{say("invited", { code })}</h2>
        {(plate.locked || plate.under_way) && (
          <p class="quiet">{say(plate.locked ? "room_is_locked" : "game_is_on")}</p>
        )}
        <NameForm
          label={plate.typed_names ? say("your_name") : null}
          button={say("take_seat")}
          suggested={recall("name")}
          onName={(name) => takeSeat(code, name).then(onSeated)}
        />
      </div>
      <div class="beside">
        <Button class="grow" icon={Eye} onPress={() => goTo(roomAddress(code, "watch"))}>
          {say("just_watch")}
        </Button>
        <Button icon={Monitor} onPress={() => goTo(roomAddress(code, "screen"))}>
          {say("be_big_screen")}
        </Button>
      </div>
      {plate.under_way && (
        <Button icon={Smartphone} onPress={() => setClaiming(true)}>
          {say("changed_phone")}
        </Button>
      )}
      {claiming && (
        <Sheet title={say("who_are_you")} onClose={() => setClaiming(false)}>
          <p>{say("claim_note")}</p>
          {plate.people.map((person) => (
            <Button key={person.chair} onPress={() => claim(person.chair)}>
              <Badge of={person} />
              {person.name}
            </Button>
          ))}
        </Sheet>
      )}
    </Notice>
  );
}
