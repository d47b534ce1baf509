import { LogOut, UserPlus } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/components/Button";
import { Sheet } from "../../../ui/components/Sheet";
import { toast } from "../../../ui/components/Toasts";
import { keyInAddress } from "../../net/address";
import type { Trouble } from "../../net/http";
import { NameForm } from "../../parts/NameForm";
import { Notice } from "../../parts/Notice";
import { Confirm } from "../../people/Confirm";
import { dueNote } from "../dates";
import type { Cover, OwnPupil } from "../types";
import { sayOfHomework } from "../words";
import styles from "./CoverPage.module.css";
import { forget, join } from "./requests";

interface Props {
  id: string;
  cover: Cover;
  onChosen: (pupil: string) => void;
  onChange: () => void;
}

/** What the link opens. It names only those who have used this browser. */
export function CoverPage({ id, cover, onChosen, onChange }: Props) {
  const [adding, setAdding] = useState(false);
  const [leaving, setLeaving] = useState<OwnPupil | null>(null);
  const mayJoin = cover.invited && !cover.closed;
  const naming = mayJoin && (adding || cover.pupils.length === 0);
  const stay = () => setLeaving(null);
  const leave = ({ pupil }: OwnPupil) =>
    forget(id, pupil)
      .then(onChange, ({ message }: Trouble) => toast(message))
      .then(stay);
  return (
    <Notice>
      <section class={classes("paper", styles.cover)}>
        <h2>
          <bdi>{cover.name}</bdi>
        </h2>
        <p class="quiet">
          {[sayOfHomework("words", { count: cover.words }), dueNote(cover)]
            .filter(Boolean)
            .join(" · ")}
        </p>
        {!cover.closed && <p>{sayOfHomework("how")}</p>}
        {naming && (
          <p>
            <b>{sayOfHomework("begun_elsewhere")}</b>
          </p>
        )}
      </section>
      {cover.pupils.map((each) => (
        <div key={each.pupil} class={styles.pupil}>
          <Button main={!naming && cover.pupils.length === 1} onPress={() => onChosen(each.pupil)}>
            {sayOfHomework("go_on_as", { name: each.name })}
          </Button>
          <Button
            icon={LogOut}
            label={sayOfHomework("forget", { name: each.name })}
            onPress={() => setLeaving(each)}
          />
        </div>
      ))}
      {naming ? (
        <NameForm
          label={sayOfHomework("your_name")}
          button={sayOfHomework("start")}
          focused={adding}
          autocomplete="off"
          onName={async (name) => onChosen((await join(id, name, keyInAddress())).pupil)}
        />
      ) : (
        mayJoin && (
          <Button icon={UserPlus} onPress={() => setAdding(true)}>
            {sayOfHomework("someone_else")}
          </Button>
        )
      )}
      {leaving && (
        <Sheet title={sayOfHomework("forget", { name: leaving.name })} onClose={stay}>
          <Confirm
            button={sayOfHomework("forget_now")}
            onSure={() => leave(leaving)}
            onCancel={stay}
          >
            {sayOfHomework("forget_note")}
          </Confirm>
        </Sheet>
      )}
    </Notice>
  );
}
