import { LogOut, QrCode } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../ui/components/Button";
import { toast } from "../../ui/components/Toasts";
import { makeLink, type Trouble } from "../net/api";
import { useVisit } from "../room/visit";
import { packsOf } from "../shelf/editor/requests";
import { useLoaded } from "../shelf/loading";
import { sayOfShelf } from "../shelf/words";
import type { PrivateLink } from "../types";
import { say, show } from "../words";
import { SharedLink } from "./SharedLink";

/** A private link to this seat, or to the whole room. It shows only when asked: this may be a projector. */
export function DeviceLink({ owner }: { owner?: boolean }) {
  const { room, ask } = useVisit();
  const [made, setMade] = useState<PrivateLink | null>(null);
  const make = () =>
    makeLink(room.code, owner ?? false).then(setMade, (trouble: Trouble) => toast(trouble.message));
  const shelved = useLoaded(() => (room.owner ? packsOf(room.code) : undefined), [])?.on_shelf;
  const others = room.other_devices ?? 0;
  return (
    <>
      <p>{show(owner ? "owner_link_note" : room.owner ? "owners_seat_link" : "seat_link_note")}</p>
      {made ? (
        <SharedLink link={made} />
      ) : (
        <Button main icon={QrCode} onPress={make}>
          {say(owner ? "add_device" : "show_link")}
        </Button>
      )}
      {others > 0 && (
        <Button icon={LogOut} onPress={() => ask({ type: "sign_out_others" })}>
          {say("sign_out_others", { count: others })}
        </Button>
      )}
      {shelved && (owner || others > 0) && <p class="quiet">{sayOfShelf("key_stays")}</p>}
    </>
  );
}
