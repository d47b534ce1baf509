import { KeyRound, LogOut } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/components/Button";
import { Sheet } from "../../../ui/components/Sheet";
import { toastError } from "../../../ui/components/Toasts";
import { at, leaveFor } from "../../net/address";
import { forgetDevice, replaceKey } from "../../net/shelf_key";
import { Confirm } from "../../people/Confirm";
import menuStyles from "../../room/Menu.module.css";
import { say } from "../../words";
import type { ShelfView } from "../types";
import { sayOfShelf, showOfShelf } from "../words";
import { ShelfLink } from "./ShelfLink";

interface Props {
  shelf: ShelfView | null;
  onChange: () => Promise<unknown>;
  onClose: () => void;
}

export function DevicesSheet({ shelf, onChange, onClose }: Props) {
  const [step, setStep] = useState<"replace" | "forget" | null>(null);
  const [replaced, setReplaced] = useState(false);
  const back = () => setStep(null);
  const replace = async () => {
    await replaceKey();
    await onChange();
    setReplaced(true);
    back();
  };
  const forget = () => forgetDevice().then(() => leaveFor(at("./").href, true), toastError);
  return (
    <Sheet title={sayOfShelf(step ?? "devices")} onClose={onClose}>
      {step === "replace" ? (
        <Confirm
          button={sayOfShelf("replace")}
          onSure={() => replace().catch(toastError)}
          onCancel={back}
        >
          {sayOfShelf("replace_note")}
        </Confirm>
      ) : step === "forget" ? (
        <div class="stack">
          <p>
            {sayOfShelf("forget_note")}{" "}
            {shelf && showOfShelf(shelf.computer ? "app_reopens" : "only_way_back")}
          </p>
          {shelf && <ShelfLink />}
          <Button class="trouble" icon={LogOut} onPress={forget}>
            {sayOfShelf("forget_now")}
          </Button>
          <Button onPress={back}>{say("cancel")}</Button>
        </div>
      ) : (
        <>
          {replaced && <b role="status">{sayOfShelf("replaced")}</b>}
          <p>{showOfShelf(shelf ? "link_note" : "no_shelf")}</p>
          {shelf && <ShelfLink />}
          <div class={menuStyles.menu}>
            {shelf && (
              <Button icon={KeyRound} onPress={() => setStep("replace")}>
                {sayOfShelf("replace")}
              </Button>
            )}
            <Button icon={LogOut} onPress={() => setStep("forget")}>
              {sayOfShelf("forget")}
            </Button>
          </div>
        </>
      )}
    </Sheet>
  );
}
