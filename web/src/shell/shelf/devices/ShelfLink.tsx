import { QrCode } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/components/Button";
import { Sheet } from "../../../ui/components/Sheet";
import { toast } from "../../../ui/components/Toasts";
import type { Trouble } from "../../net/api";
import { noteLinkOffered, wasLinkOffered } from "../../net/shelf_key";
import { SharedLink } from "../../people/SharedLink";
import type { PrivateLink } from "../../types";
import { shelfLink } from "../requests";
import { sayOfShelf, showOfShelf } from "../words";
import styles from "./ShelfLink.module.css";

/** It shows only when asked: this may be a projector. */
export function ShelfLink({ onShown }: { onShown?: () => void }) {
  const [link, setLink] = useState<PrivateLink>();
  const load = () =>
    shelfLink()
      .then(setLink)
      .then(onShown, ({ message }: Trouble) => toast(message));
  return link ? (
    <SharedLink link={link} />
  ) : (
    <Button main icon={QrCode} onPress={load}>
      {sayOfShelf("show_link")}
    </Button>
  );
}

/** Appears the first time that it is due, and stays until it is answered or left. */
export function LinkOffer({ due }: { due: boolean }) {
  const [step, setStep] = useState<"offer" | "link" | "shown" | null>(null);
  useEffect(() => {
    if (!due || wasLinkOffered()) return;
    noteLinkOffered();
    setStep("offer");
  }, [due]);
  if (!step) return null;
  return (
    <div class={styles.offer}>
      <p>{sayOfShelf("offer")}</p>
      <Button icon={QrCode} onPress={() => setStep("link")}>
        {sayOfShelf("get_link")}
      </Button>
      <Button onPress={() => setStep(null)}>{sayOfShelf("not_now")}</Button>
      {step !== "offer" && (
        <Sheet
          title={sayOfShelf("devices")}
          onClose={() => setStep(step === "shown" ? null : "offer")}
        >
          <p>{showOfShelf("link_note")}</p>
          <ShelfLink onShown={() => setStep("shown")} />
        </Sheet>
      )}
    </div>
  );
}
