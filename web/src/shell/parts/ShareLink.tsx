import { Share } from "lucide";
import { Button } from "../../ui/components/Button";
import { toast } from "../../ui/components/Toasts";
import { share } from "../../ui/share";
import { isOnHomeNetwork } from "../net/address";
import { say } from "../words";

/** A message can go anywhere, so whoever sends one is told if its link cannot. */
export function shareLink(url: string, text?: string): void {
  const caution = isOnHomeNetwork(url) ? say("link_is_local") : "";
  if (caution) toast(caution);
  share({ text, url }, `${say("link_copied")} ${caution}`.trim());
}

export function ShareLink({ url, text }: { url: string; text?: string }) {
  return (
    <Button icon={Share} onPress={() => shareLink(url, text)}>
      {say("share_link")}
    </Button>
  );
}
