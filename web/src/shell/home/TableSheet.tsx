import { Library, Monitor, Pencil, Play, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../ui/components/Button";
import { Sheet } from "../../ui/components/Sheet";
import { toast } from "../../ui/components/Toasts";
import { leaveFor, roomAddress, shelfAddress } from "../net/address";
import { deleteRoom, headersFor, type Trouble } from "../net/api";
import { lastRole, playHere } from "../net/last_role";
import { shelfHeaders } from "../net/shelf_key";
import { forgetTable } from "../net/tables";
import { Confirm } from "../people/Confirm";
import { ConfirmParting, deletionNotes } from "../people/ConfirmParting";
import menuStyles from "../room/Menu.module.css";
import { sayOfShelf } from "../shelf/words";
import type { TableSummary } from "../types";
import { say } from "../words";
import { TableNameForm } from "./TableName";
import { sayOfTables } from "./words";

export const titleOf = ({ name, code }: TableSummary): string => name ?? say("room", { code });

interface Props {
  table: TableSummary;
  /** Whether this browser's key owns it. Its token may be a guest's. */
  shelved: boolean;
  onChange: () => Promise<void>;
  onClose: () => void;
}

/** What can be done to a table without going to it. */
export function TableSheet({ table, shelved, onChange, onClose }: Props) {
  const { code, name } = table;
  const headers = shelved ? shelfHeaders() : headersFor(code);
  const [step, setStep] = useState<"name" | "delete" | null>(null);
  const done = () => onChange().then(onClose);
  // If another device has deleted it meanwhile, the list says so by dropping it.
  const failed = ({ message }: Trouble) => onChange().then(() => toast(message));
  return (
    <Sheet title={titleOf(table)} onClose={onClose}>
      {!step && (!table.casual || lastRole(code) === "screen") && (
        <div class={menuStyles.menu}>
          {lastRole(code) === "screen" ? (
            <Button icon={Play} onPress={() => playHere(code)}>
              {sayOfTables("play_here")}
            </Button>
          ) : (
            <Button icon={Monitor} onPress={() => leaveFor(roomAddress(code, "screen"))}>
              {say("be_big_screen")}
            </Button>
          )}
        </div>
      )}
      {!table.owner ? (
        <Confirm
          button={sayOfTables("forget")}
          onSure={() => forgetTable(code).then(done, failed)}
          onCancel={onClose}
        >
          {sayOfTables("forget_note", { code })}
        </Confirm>
      ) : step === "name" ? (
        <TableNameForm code={code} name={name} headers={headers} onDone={done} />
      ) : step === "delete" ? (
        <ConfirmParting
          code={code}
          headers={headers}
          button={say("delete_for_good")}
          notes={deletionNotes(code)}
          onSure={() => deleteRoom(code, headers)}
          onDone={done}
          onTrouble={failed}
          onCancel={() => setStep(null)}
        />
      ) : (
        <div class={menuStyles.menu}>
          <Button icon={Pencil} onPress={() => setStep("name")}>
            {sayOfTables(name ? "rename" : "give_name")}
          </Button>
          {shelved && location.href !== shelfAddress() && (
            <Button icon={Library} onPress={() => leaveFor(shelfAddress())}>
              {sayOfShelf("shelf")}
            </Button>
          )}
          <Button icon={Trash2} onPress={() => setStep("delete")}>
            {say("delete_room")}
          </Button>
        </div>
      )}
    </Sheet>
  );
}
