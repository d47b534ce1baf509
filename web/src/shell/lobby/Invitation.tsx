import { classes } from "../../ui/classes";
import { boxOf } from "../games";
import { at, isFar, withoutFragment } from "../net/address";
import { ShareLink } from "../parts/ShareLink";
import { useVisit } from "../room/visit";
import { say } from "../words";
import styles from "./Invitation.module.css";

function QrCode() {
  const { room, info } = useVisit();
  // The query only makes the browser fetch it again.
  const version = `${room.invitation}-${encodeURIComponent(info.link.split("/")[2] ?? "")}`;
  const address = at(`api/rooms/${room.code}/qr.svg?${version}`).href;
  return <img class={styles.qr} src={address} alt={say("qr_code")} />;
}

export function Invitation() {
  const { room, info, role } = useVisit();
  const text = say("invitation", { game: boxOf(room.game).name });
  return (
    <section class={classes("paper", styles.invitation)} aria-label={say("invite")}>
      <QrCode />
      <div class={styles.invitationWords}>
        <p>
          {say(
            room.locked
              ? "scan_locked"
              : room.all_knock
                ? "scan_knock"
                : room.private
                  ? "scan_private"
                  : "scan",
          )}
        </p>
        <p class={classes("display", styles.roomCode)}>{room.code}</p>
        {role !== "screen" && <ShareLink url={info.link} text={text} />}
      </div>
      <Address />
    </section>
  );
}

/** For a device with no camera. It lacks a private room's key, so it gets no further than the door. */
function Address() {
  const { room, info } = useVisit();
  const address = withoutFragment(info.link);
  if (isFar()) return null;
  return (
    <p class={classes("quiet", styles.address)}>
      {room.private ? say("knock_at", { address }) : address}
    </p>
  );
}

/** For latecomers, in a corner of the big screen. */
export function CornerInvitation(props: { class?: string; small?: boolean }) {
  const { code } = useVisit().room;
  return (
    <section
      class={classes("paper", styles.cornerInvitation, props.small && styles.small, props.class)}
      aria-label={say("invite")}
    >
      <QrCode />
      <p>
        {say("join_with")} <span class={classes("display", styles.roomCode)}>{code}</span>
      </p>
    </section>
  );
}
