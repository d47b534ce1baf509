import { type IconNode, Presentation } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../ui/components/Button";
import { Sheet } from "../../ui/components/Sheet";
import { toast } from "../../ui/components/Toasts";
import type { Box } from "../games";
import { leaveFor, roomAddress } from "../net/address";
import { openRoom, type Trouble } from "../net/api";
import { myTables } from "../net/tables";
import { NameForm } from "../parts/NameForm";
import { say } from "../words";
import { isBlank, rememberBlank } from "./blank_class";

interface Props {
  box: Box;
  /** What to do in the new room before going there. */
  prepare?: (code: string) => Promise<unknown>;
  /** In place of the usual look and words. */
  button?: { main: boolean; icon: IconNode; children: string };
}

/** A teacher takes no seat, so they are asked for nothing but the server's password, if any. */
export function ClassOpener({ box, prepare, button }: Props) {
  const [locked, setLocked] = useState(false);
  const open = async (_?: string, password?: string) => {
    const blank = prepare ? undefined : (await myTables()).find(isBlank);
    const { code } = blank ?? (await openRoom(box.id, "", password));
    if (prepare) await prepare(code);
    else rememberBlank(code);
    return leaveFor(roomAddress(code));
  };
  const fail = ({ code, message }: Trouble) =>
    code === "password_needed" ? setLocked(true) : toast(message);
  return (
    <>
      <Button
        main={button?.main}
        icon={button?.icon ?? Presentation}
        onPress={() => open().catch(fail)}
      >
        {button?.children ?? box.tagline()}
      </Button>
      {locked && (
        <Sheet title={box.name} onClose={() => setLocked(false)}>
          <NameForm label={null} button={say("open_room")} onName={open} needsPassword />
        </Sheet>
      )}
    </>
  );
}
