import { House } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/components/Button";
import { Sheet } from "../../../ui/components/Sheet";
import { leaveFor, reportAddress } from "../../net/address";
import { LONGEST_NAME } from "../../shelf/requests";
import { sizeOf } from "../../shelf/sets/Sets";
import type { SetSummary } from "../../shelf/types";
import { sayOfHomework } from "../words";
import { HomeworkForm } from "./HomeworkForm";
import { setHomework } from "./requests";

interface Props {
  set: SetSummary;
  /** The class that it is for, if that is known. */
  group?: string | null;
  /** Whether the server has a public address. */
  lasting: boolean;
  disabled: boolean;
}

export function SetAsHomework({ set, group, lasting, disabled }: Props) {
  const [open, setOpen] = useState(false);
  const title = sayOfHomework("set_as_homework");
  const save = async (name: string, due: string | null) =>
    leaveFor(reportAddress((await setHomework(set.id, name, due)).id));
  return (
    <>
      <Button icon={House} disabled={disabled} onPress={() => setOpen(true)}>
        {title}
      </Button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <b>{sizeOf(set)}</b>
          <p>{sayOfHomework(lasting ? "set_note" : "network_note")}</p>
          <HomeworkForm
            name={[...(group ? `${group} · ${set.name}` : set.name)]
              .slice(0, LONGEST_NAME)
              .join("")}
            due={null}
            button={sayOfHomework("make_link")}
            onSave={save}
          />
        </Sheet>
      )}
    </>
  );
}
