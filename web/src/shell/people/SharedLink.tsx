import { classes } from "../../ui/classes";
import invitationStyles from "../lobby/Invitation.module.css";
import { ShareLink } from "../parts/ShareLink";
import type { PrivateLink } from "../types";
import { say } from "../words";

/** A private link's QR code, and the button that passes it on. */
export function SharedLink({ link }: { link: PrivateLink }) {
  return (
    <>
      <img
        class={classes(invitationStyles.qr, invitationStyles.privateQr)}
        src={`data:image/svg+xml,${encodeURIComponent(link.qr_svg)}`}
        alt={say("private_qr_code")}
      />
      <ShareLink url={link.link} />
    </>
  );
}
