import { Mail, ZoomIn, ZoomOut } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/components/Button";
import { Sheet } from "../../../ui/components/Sheet";
import { Hand, Notebook, OpenLetter } from "../desk/Hand";
import { TakeOff, Undo } from "../desk/Nudge";
import { useTable } from "../table";
import { say } from "../words";
import styles from "./ShootTools.module.css";

interface Props {
  /** Whether the viewfinder shows a close-up. */
  close: boolean;
  mayClose: boolean;
  onCloseUp: (close: boolean) => void;
}

export function ShootTools({ close, mayClose, onCloseUp }: Props) {
  const { view, stealing } = useTable();
  return (
    <div class={styles.shootTools}>
      <div>
        <Undo />
        <TakeOff />
      </div>
      <div>
        {view.desk?.readable.length && !stealing ? <Rereading /> : <Notebook />}
        <Button
          icon={close ? ZoomOut : ZoomIn}
          label={say(close ? "whole_frame" : "close_up")}
          disabled={!mayClose}
          onPress={() => onCloseUp(!close)}
        />
      </div>
    </div>
  );
}

/** Without a theft, the envelopes stay open until the photo is taken. */
function Rereading() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Mail} label={say("you_hold")} onPress={() => setOpen(true)} />
      {open && (
        <Sheet title={say("you_hold")} onClose={() => setOpen(false)}>
          <OpenLetter />
          <Hand />
        </Sheet>
      )}
    </>
  );
}
