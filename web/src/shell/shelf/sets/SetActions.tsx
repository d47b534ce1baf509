import { Copy, Download, Ellipsis, Gift, Link2Off, Pencil, Play, Trash2 } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/components/Button";
import { Icon } from "../../../ui/components/Icon";
import { Sheet } from "../../../ui/components/Sheet";
import { toast, toastError } from "../../../ui/components/Toasts";
import { SetAsHomework } from "../../homework/owner/SetAsHomework";
import { at, leaveFor, setAddress, shelfAddress } from "../../net/address";
import { Confirm } from "../../people/Confirm";
import { SharedLink } from "../../people/SharedLink";
import menuStyles from "../../room/Menu.module.css";
import type { PrivateLink } from "../../types";
import { say } from "../../words";
import { picturesOf } from "../editor/requests";
import { say as sayOfPictures } from "../editor/words";
import { useLoaded } from "../loading";
import styles from "../Page.module.css";
import {
  changeSet,
  copySet,
  deleteSet,
  giveSet,
  LONGEST_NAME,
  setHolder,
  stopGiving,
} from "../requests";
import type { SetSummary } from "../types";
import { sayOfShelf } from "../words";
import { PlaySheet } from "./PlaySheet";
import { SetNameForm } from "./SetName";

type Step = "play" | "options" | "rename" | "duplicate" | "give" | "delete";

interface Props {
  set: SetSummary;
  /** Whether an upload is under way, which leaving the page would end. */
  busy: boolean;
  /** Whether the server has a public address. */
  lasting: boolean;
  onChange: () => void;
}

/** What can be done with a set as a whole. */
export function SetActions({ set, busy, lasting, onChange }: Props) {
  const { id, name } = set;
  const [step, setStep] = useState<Step | null>(null);
  const close = () => setStep(null);
  const empty = set.pictures + set.words === 0;
  return (
    <div class={styles.actions}>
      <Button main icon={Play} disabled={empty || busy} onPress={() => setStep("play")}>
        {sayOfShelf("play")}
      </Button>
      <SetAsHomework set={set} lasting={lasting} disabled={empty || busy} />
      <Button icon={Gift} onPress={() => setStep("give")}>
        {sayOfShelf("give")}
      </Button>
      <Button icon={Ellipsis} disabled={busy} onPress={() => setStep("options")}>
        {sayOfShelf("options")}
      </Button>
      {step === "play" && <PlaySheet set={set} onClose={close} />}
      {step && step !== "play" && (
        <Sheet title={step === "options" ? name : sayOfShelf(step)} onClose={close}>
          {step === "rename" ? (
            <SetNameForm
              button={sayOfShelf("save")}
              suggested={name}
              onName={(name) => changeSet(id, { name }).then(onChange).then(close)}
            />
          ) : step === "duplicate" ? (
            <SetNameForm
              button={sayOfShelf("duplicate")}
              suggested={[...sayOfShelf("copy_name", { name })].slice(0, LONGEST_NAME).join("")}
              onName={async (name) => leaveFor(setAddress((await copySet(id, name)).id))}
            />
          ) : step === "give" ? (
            <Giving set={set} onChange={onChange} />
          ) : step === "delete" ? (
            <Deleting set={set} onCancel={close} />
          ) : (
            <div class={menuStyles.menu}>
              <Button icon={Pencil} onPress={() => setStep("rename")}>
                {sayOfShelf("rename")}
              </Button>
              <Button icon={Copy} onPress={() => setStep("duplicate")}>
                {sayOfShelf("duplicate")}
              </Button>
              <a class="button" href={at(`${setHolder(id)}/export`).href} download>
                <Icon of={Download} />
                {sayOfShelf("export")}
              </a>
              <Button icon={Trash2} onPress={() => setStep("delete")}>
                {sayOfShelf("delete")}
              </Button>
            </div>
          )}
        </Sheet>
      )}
    </div>
  );
}

function Giving({ set, onChange }: { set: SetSummary; onChange: () => void }) {
  const [link, setLink] = useState<PrivateLink | null>(null);
  const give = () => giveSet(set.id).then(setLink).then(onChange, toastError);
  const stop = () =>
    stopGiving(set.id).then(() => {
      setLink(null);
      onChange();
      toast(sayOfShelf("stopped_giving"));
    }, toastError);
  return (
    <>
      <p>{sayOfShelf("give_note")}</p>
      {link ? (
        <SharedLink link={link} />
      ) : (
        <Button main icon={Gift} onPress={give}>
          {sayOfShelf(set.given ? "show_gift" : "make_gift")}
        </Button>
      )}
      {set.given && (
        <Button icon={Link2Off} onPress={stop}>
          {sayOfShelf("stop_giving")}
        </Button>
      )}
    </>
  );
}

function Deleting({ set, onCancel }: { set: SetSummary; onCancel: () => void }) {
  const listing = useLoaded(() => picturesOf({ holder: setHolder(set.id) }), [set.id]);
  const remove = () => deleteSet(set.id).then(() => leaveFor(shelfAddress(), true), toastError);
  if (!listing) return null;
  return (
    <Confirm button={say("delete_for_good")} onSure={remove} onCancel={onCancel}>
      {sayOfShelf("delete_note", { name: set.name })}{" "}
      {listing.pictures.some((picture) => picture.on_old_boards) && sayOfPictures("old_boards")}
    </Confirm>
  );
}
