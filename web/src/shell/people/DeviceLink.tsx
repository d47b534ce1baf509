import { LogOut, QrCode, Share } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/components/Button";
import { toast } from "../../ui/components/Toasts";
import { share } from "../../ui/share";
import invitationStyles from "../lobby/Invitation.module.css";
import { makeLink, type Trouble } from "../net/api";
import { useVisit } from "../room/visit";
import type { PrivateLink } from "../types";
import { say, show } from "../words";

/** A private link to this seat, or to the whole room. It shows only when asked: this may be a projector. */
export function DeviceLink({ owner }: { owner?: boolean }) {
  const { room, ask } = useVisit();
  const [made, setMade] = useState<PrivateLink | null>(null);
  const make = () =>
    makeLink(room.code, owner ?? false).then(setMade, (trouble: Trouble) => toast(trouble.message));
  const others = room.other_devices ?? 0;
  return (
    <>
      <p>{show(owner ? "owner_link_note" : room.owner ? "owners_seat_link" : "seat_link_note")}</p>
      {made ? (
        <>
          <img
            class={classes(invitationStyles.qr, invitationStyles.privateQr)}
            src={`data:image/svg+xml,${encodeURIComponent(made.qr_svg)}`}
            alt={say("private_qr_code")}
          />
          <Button icon={Share} onPress={() => share({ url: made.link }, say("link_copied"))}>
            {say("share_link")}
          </Button>
        </>
      ) : (
        <Button main icon={QrCode} onPress={make}>
          {say("show_link")}
        </Button>
      )}
      {others > 0 && (
        <Button icon={LogOut} onPress={() => ask({ type: "sign_out_others" })}>
          {say("sign_out_others", { count: others })}
        </Button>
      )}
    </>
  );
}
