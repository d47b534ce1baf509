import { Pencil, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../ui/components/Button";
import { Sheet } from "../../ui/components/Sheet";
import { toast } from "../../ui/components/Toasts";
import { deleteRoom, type Trouble } from "../net/api";
import { forgetTable } from "../net/tables";
import { Confirm } from "../people/Confirm";
import menuStyles from "../room/Menu.module.css";
import type { TableSummary } from "../types";
import { say } from "../words";
import { TableNameForm } from "./TableName";
import { sayOfTables } from "./words";

export const titleOf = ({ name, code }: TableSummary): string => name ?? say("room", { code });

interface Props {
  table: TableSummary;
  onChange: () => Promise<void>;
  onClose: () => void;
}

/** What can be done to a table without going to it. */
export function TableSheet({ table, onChange, onClose }: Props) {
  const { code, name } = table;
  const [step, setStep] = useState<"name" | "delete" | null>(null);
  const done = () => onChange().then(onClose);
  // If another device has deleted it meanwhile, the list says so by dropping it.
  const failed = ({ message }: Trouble) => onChange().then(() => toast(message));
  return (
    <Sheet title={titleOf(table)} onClose={onClose}>
      {!table.owner ? (
        <Confirm
          button={sayOfTables("forget")}
          onSure={() => forgetTable(code).then(done, failed)}
          onCancel={onClose}
        >
          {sayOfTables("forget_note", { code })}
        </Confirm>
      ) : step === "name" ? (
        <TableNameForm code={code} name={name} onDone={done} />
      ) : step === "delete" ? (
        <Confirm
          button={say("delete_for_good")}
          onSure={() => deleteRoom(code).then(done, failed)}
          onCancel={() => setStep(null)}
        >
          {say("delete_note", { code })}
        </Confirm>
      ) : (
        <div class={menuStyles.menu}>
          <Button icon={Pencil} onPress={() => setStep("name")}>
            {sayOfTables(name ? "rename" : "give_name")}
          </Button>
          <Button icon={Trash2} onPress={() => setStep("delete")}>
            {say("delete_room")}
          </Button>
        </div>
      )}
    </Sheet>
  );
}
