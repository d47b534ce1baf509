import "./Invitation.css";
import { Share } from "lucide";
import { useRef } from "preact/hooks";
import { boxOf } from "../games/registry";
import { Button } from "../ui/Button";
import { toast } from "../ui/Toasts";
import { at } from "./address";
import { useVisit } from "./visit";
import { say } from "./words";

function QrCode({ code }: { code: string }) {
  return <img class="qr" src={at(`api/rooms/${code}/qr.svg`).href} alt={say("qr_code")} />;
}

export function Invitation() {
  const { room, plate, role } = useVisit();
  const address = useRef<HTMLParagraphElement>(null);
  const share = () => {
    // Plain http has neither sharing nor the clipboard, but a selection can still be copied.
    if (navigator.share) {
      const text = say("invitation", { game: boxOf(room.game).name });
      navigator.share({ text, url: plate.link }).catch(() => {});
    } else if (address.current) {
      getSelection()?.selectAllChildren(address.current);
      if (document.execCommand("copy")) toast(say("link_copied"));
    }
  };
  return (
    <section class="invitation paper" aria-label={say("invite")}>
      <QrCode code={room.code} />
      <div class="invitation-words">
        <p>{say("scan")}</p>
        <p class="room-code display">{room.code}</p>
        {role !== "screen" && (
          <Button icon={Share} onPress={share}>
            {say("share_link")}
          </Button>
        )}
      </div>
      <p class="address quiet" ref={address}>
        {plate.link}
      </p>
    </section>
  );
}

/** For latecomers, in a corner of the big screen. */
export function CornerInvitation() {
  const { code } = useVisit().room;
  return (
    <section class="corner-invitation paper" aria-label={say("invite")}>
      <QrCode code={code} />
      <p>
        {say("join_with")} <span class="room-code display">{code}</span>
      </p>
    </section>
  );
}
