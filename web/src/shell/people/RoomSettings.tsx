import { DoorOpen, MonitorSmartphone, Pencil, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../ui/components/Button";
import { Sheet } from "../../ui/components/Sheet";
import { Toggle } from "../../ui/components/settings";
import { toast } from "../../ui/components/Toasts";
import { CheersToggle } from "../cheers/Cheers";
import { TableNameSheet } from "../home/TableName";
import { sayOfTables } from "../home/words";
import { goHome } from "../net/address";
import { deleteRoom, headersFor } from "../net/api";
import menuStyles from "../room/Menu.module.css";
import { useVisit } from "../room/visit";
import type { Guest } from "../types";
import { say } from "../words";
import { ConfirmRemoval } from "./Confirm";
import { ConfirmParting, deletionNotes } from "./ConfirmParting";
import { DeviceLink } from "./DeviceLink";
import { guestName, Knocks, knocking, LetEveryoneIn, Watchers } from "./Guests";

/** The host's say over who gets in, and the owner's over the room itself. */
export function RoomSettings({ onClose }: { onClose: () => void }) {
  const { room, ask } = useVisit();
  const [step, setStep] = useState<"name" | "link" | "delete" | Guest | null>(null);
  const back = () => setStep(null);
  if (step === "name") return <TableNameSheet onClose={onClose} />;
  const title = say(
    step === "link" ? "my_devices" : step === "delete" ? "delete_room" : "room_settings",
  );
  return (
    <Sheet title={title} onClose={onClose}>
      {step === "link" ? (
        <DeviceLink owner />
      ) : step === "delete" ? (
        <ConfirmParting
          code={room.code}
          headers={headersFor(room.code)}
          button={say("delete_for_good")}
          notes={deletionNotes(room.code)}
          onSure={() => deleteRoom(room.code)}
          onDone={goHome}
          onTrouble={({ message }) => toast(message)}
          onCancel={back}
        />
      ) : step ? (
        <ConfirmRemoval person={step.person} name={guestName(step)} onDone={back} />
      ) : (
        <>
          <div>
            <h3>{say("privacy")}</h3>
            <Toggle
              label={say("private")}
              note={say("private_note")}
              value={room.private ?? false}
              onChange={(on) => ask({ type: "set_private", private: on })}
            />
            <Toggle
              label={say("lock")}
              note={say("lock_note")}
              value={room.locked}
              onChange={(locked) => ask({ type: "lock", locked })}
            />
          </div>
          {room.all_knock && (
            <div class={menuStyles.menu}>
              <p class="quiet">{say("all_knock_note")}</p>
              <Button icon={DoorOpen} onPress={() => ask({ type: "reopen" })}>
                {say("reopen")}
              </Button>
            </div>
          )}
          <Watchers onRemove={setStep} />
          <div>
            <h3>{say("at_the_table")}</h3>
            <CheersToggle />
          </div>
          {room.owner && (
            <div class={menuStyles.menu}>
              <Button icon={Pencil} onPress={() => setStep("name")}>
                {sayOfTables(room.name ? "rename" : "give_name")}
              </Button>
              <Button icon={MonitorSmartphone} onPress={() => setStep("link")}>
                {say("my_devices")}
              </Button>
              <Button icon={Trash2} onPress={() => setStep("delete")}>
                {say("delete_room")}
              </Button>
            </div>
          )}
          {knocking(room).length > 0 && <h3>{say("at_the_door")}</h3>}
          <Knocks />
          {knocking(room).length > 1 && <LetEveryoneIn main />}
        </>
      )}
    </Sheet>
  );
}
