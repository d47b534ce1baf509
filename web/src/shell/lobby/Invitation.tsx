import "./Invitation.css";
import { Share } from "lucide";
import { Button } from "../../ui/components/Button";
import { share } from "../../ui/share";
import { boxOf } from "../games";
import { at, withoutFragment } from "../net/address";
import { useVisit } from "../room/visit";
import { say } from "../words";

function QrCode() {
  const { code, invitation } = useVisit().room;
  const address = at(`api/rooms/${code}/qr.svg?${invitation}`).href;
  return <img class="qr" src={address} alt={say("qr_code")} />;
}

export function Invitation() {
  const { room, info, role } = useVisit();
  const text = say("invitation", { game: boxOf(room.game).name });
  return (
    <section class="invitation paper" aria-label={say("invite")}>
      <QrCode />
      <div class="invitation-words">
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
        <p class="room-code display">{room.code}</p>
        {role !== "screen" && (
          <Button icon={Share} onPress={() => share({ text, url: info.link }, say("link_copied"))}>
            {say("share_link")}
          </Button>
        )}
      </div>
      <p class="address quiet">{withoutFragment(info.link)}</p>
    </section>
  );
}

/** For latecomers, in a corner of the big screen. */
export function CornerInvitation() {
  const { code } = useVisit().room;
  return (
    <section class="corner-invitation paper" aria-label={say("invite")}>
      <QrCode />
      <p>
        {say("join_with")} <span class="room-code display">{code}</span>
      </p>
    </section>
  );
}
