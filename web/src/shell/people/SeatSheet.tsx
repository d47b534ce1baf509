import {
  ArrowDown,
  ArrowUp,
  KeyRound,
  MonitorSmartphone,
  Pencil,
  Smartphone,
  UserMinus,
} from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../ui/components/Button";
import { Sheet } from "../../ui/components/Sheet";
import { Select } from "../../ui/components/settings";
import { toast, toastError } from "../../ui/components/Toasts";
import { ensureToken, headersFor, makeLink } from "../net/api";
import { NameForm } from "../parts/NameForm";
import menuStyles from "../room/Menu.module.css";
import { useVisit } from "../room/visit";
import { sayOfShelf } from "../shelf/words";
import type { Level, PrivateLink, SeatView } from "../types";
import { say } from "../words";
import { Animals } from "./Animals";
import { ConfirmRemoval } from "./Confirm";
import { ConfirmParting } from "./ConfirmParting";
import { DeviceLink } from "./DeviceLink";
import { ownerAmong } from "./standing";
import { mayGoToPhone, ToPhone } from "./ToPhone";

const LEVELS: Level[] = ["easy", "normal", "hard"];

type Step = "rename" | "link" | "give_room" | "remove" | PrivateLink;

/** What can be done with one seat. During a game, its place and its help are settled. */
export function SeatSheet({ seat, onClose }: { seat: SeatView; onClose: () => void }) {
  const { room, ask } = useVisit();
  const [step, setStep] = useState<Step | null>(null);
  const { chair, name } = seat;
  const back = () => setStep(null);
  return (
    <Sheet title={name} onClose={onClose}>
      {step === "rename" ? (
        <NameForm
          label={say(seat.mine ? "your_name" : "their_name")}
          button={say("rename")}
          suggested={name}
          focused
          onName={async (name) => (await ask({ type: "rename", chair, name })) && onClose()}
        />
      ) : step === "link" ? (
        <DeviceLink />
      ) : step === "give_room" ? (
        <ConfirmParting
          code={room.code}
          headers={headersFor(room.code)}
          button={say("give_room", { name })}
          notes={{
            alone: say("give_room_note", { name }),
            shelved: sayOfShelf("give_table_note", { name }),
            reports: "reports_given",
          }}
          onSure={() => ensureToken(room.code).then(() => ask({ type: "make_owner", chair }))}
          onDone={onClose}
          onTrouble={({ message }) => toast(message)}
          onCancel={back}
        />
      ) : step === "remove" ? (
        <ConfirmRemoval person={seat.person as number} name={name} onDone={onClose} />
      ) : step ? (
        <ToPhone link={step} />
      ) : (
        <>
          {seat.mine && mayGoToPhone(room) && (
            <Button
              main
              icon={MonitorSmartphone}
              onPress={() => makeLink(room.code, true).then(setStep, toastError)}
            >
              {say("to_phone")}
            </Button>
          )}
          {!seat.bot && !room.play && <Animals seat={seat} />}
          {room.host && room.play?.finished !== false && <Arrangement seat={seat} />}
          <Choices seat={seat} onStep={setStep} />
        </>
      )}
    </Sheet>
  );
}

function Arrangement({ seat }: { seat: SeatView }) {
  const { room, ask, screens } = useVisit();
  const { chair } = seat;
  const place = room.seats.indexOf(seat);
  const moveTo = (target: number) => {
    const chairs = room.seats.map((other) => other.chair).filter((other) => other !== chair);
    chairs.splice(target, 0, chair);
    return ask({ type: "reorder", chairs });
  };
  return (
    <>
      {seat.bot && (
        <Select
          label={say("skill")}
          value={seat.bot}
          choices={LEVELS.map((level) => ({ value: level, name: say("bot", { level }) }))}
          onChange={(level) => ask({ type: "set_level", chair, level })}
        />
      )}
      {!seat.bot && screens.Handicaps && <screens.Handicaps seat={seat} />}
      <div class="beside">
        <Button class="grow" icon={ArrowUp} disabled={!place} onPress={() => moveTo(place - 1)}>
          {say("earlier")}
        </Button>
        <Button
          class="grow"
          icon={ArrowDown}
          disabled={place === room.seats.length - 1}
          onPress={() => moveTo(place + 1)}
        >
          {say("later")}
        </Button>
      </div>
    </>
  );
}

function Choices({ seat, onStep }: { seat: SeatView; onStep: (step: Step) => void }) {
  const { room, ask } = useVisit();
  const { chair, name, mine, bot } = seat;
  const [guest, betweenGames] = [!mine && !bot, room.play?.finished !== false];
  const people = [seat.person as number];
  return (
    <div class={menuStyles.menu}>
      {!bot && (room.host || (room.typed_names && !room.is_class)) && (
        <Button icon={Pencil} onPress={() => onStep("rename")}>
          {say("rename")}
        </Button>
      )}
      {mine && (
        <Button icon={Smartphone} onPress={() => onStep("link")}>
          {say(room.owner ? "move_seat" : "seat_link")}
        </Button>
      )}
      {guest && room.owner && (
        <Button icon={KeyRound} onPress={() => onStep("give_room")}>
          {say("give_room", { name })}
        </Button>
      )}
      {guest && !seat.here && betweenGames && (
        <Button icon={UserMinus} onPress={() => ask({ type: "clear_away", people })}>
          {say("free_seat")}
        </Button>
      )}
      {(guest || betweenGames) && (
        <Button
          icon={UserMinus}
          onPress={() => (guest ? onStep("remove") : ask({ type: "remove_seat", chair }))}
        >
          {seat === ownerAmong(room.seats, "mine") ? say("give_up_seat") : say("remove", { name })}
        </Button>
      )}
    </div>
  );
}
