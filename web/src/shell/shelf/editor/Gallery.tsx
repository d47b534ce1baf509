import { Tags, Trash2, X } from "lucide";
import { useEffect, useRef, useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/components/Button";
import { Sheet } from "../../../ui/components/Sheet";
import { Confirm } from "../../people/Confirm";
import { LONGEST_NAME } from "../requests";
import type { ListedPicture } from "../types";
import { sayOfShelf } from "../words";
import { Categories, FiledUnder } from "./Categories";
import type { Edits } from "./edits";
import { Filing } from "./Filing";
import { imageIn, type Source } from "./requests";
import { Thumbnail } from "./Thumbnail";
import styles from "./Tiles.module.css";
import { say } from "./words";

/** With no `edits` it only shows them, as for a server's pack. */
export function Gallery(props: { source: Source; pictures: ListedPicture[]; edits?: Edits }) {
  const { source, pictures, edits } = props;
  const [filing, setFiling] = useState(false);
  const [leaving, setLeaving] = useState<ListedPicture | null>(null);
  const nameless = pictures.filter((picture) => picture.needs_name).length;
  if (edits && filing) {
    return (
      <>
        <Categories pictures={pictures} />
        <Filing {...{ source, pictures, edits }} onDone={() => setFiling(false)} />
      </>
    );
  }
  return (
    <>
      <Categories pictures={pictures} />
      {edits && (
        <div class={styles.aboveGrid}>
          <p class="quiet">{say(nameless ? "nameless" : "named", { count: nameless })}</p>
          <Button icon={Tags} onPress={() => setFiling(true)}>
            {sayOfShelf("sort")}
          </Button>
        </div>
      )}
      <ul class={styles.pictureGrid}>
        {pictures.map((picture) => (
          <li key={picture.file} class={styles.pictureTile}>
            <Thumbnail address={imageIn(source, picture.file)} version={picture.digest} />
            <FiledUnder picture={picture} />
            {edits ? (
              <Caption picture={picture} edits={edits} onRemove={() => setLeaving(picture)} />
            ) : (
              <b>{picture.name}</b>
            )}
          </li>
        ))}
      </ul>
      {edits && leaving && (
        <Removal {...{ source, edits }} picture={leaving} onClose={() => setLeaving(null)} />
      )}
      {edits && <RemoveAll pictures={pictures} onSure={() => edits.remove()} />}
    </>
  );
}

function Caption(props: { picture: ListedPicture; edits: Edits; onRemove: () => void }) {
  const { picture, edits, onRemove } = props;
  const { file, name, needs_name } = picture;
  const [typed, setTyped] = useState<string | null>(null);
  const unsaved = useRef<string | null>(null);
  const save = async () => {
    const text = unsaved.current;
    if (text === null) return;
    unsaved.current = null;
    if (text.trim() && text !== name) await edits.rename(file, text);
    setTyped((since) => (since === text ? null : since));
  };
  // An iPhone leaves the focus in a field when a button, such as Close, is tapped.
  useEffect(() => () => void save(), [name]);
  return (
    <>
      <input
        class={classes(needs_name && !typed && styles.nameless)}
        aria-label={say("name_of", { file })}
        placeholder={say("name_it")}
        maxLength={LONGEST_NAME}
        enterkeyhint="next"
        autocomplete="off"
        value={typed ?? (needs_name ? "" : name)}
        onInput={({ currentTarget }) => {
          unsaved.current = currentTarget.value;
          setTyped(currentTarget.value);
        }}
        onBlur={save}
        onKeyDown={({ key, isComposing, currentTarget }) => {
          if (key !== "Enter" || isComposing) return;
          const next = currentTarget.parentElement?.nextElementSibling?.querySelector("input");
          next ? next.focus() : currentTarget.blur();
        }}
      />
      <Button class="bare" icon={X} label={say("remove", { name })} onPress={onRemove} />
    </>
  );
}

function Removal(props: {
  source: Source;
  picture: ListedPicture;
  edits: Edits;
  onClose: () => void;
}) {
  const { source, picture, edits, onClose } = props;
  return (
    <Sheet title={say("remove", { name: picture.name })} onClose={onClose}>
      <div class={styles.leaving}>
        <Thumbnail address={imageIn(source, picture.file)} version={picture.digest} />
      </div>
      <Confirm
        button={say("remove_sure")}
        onSure={() => edits.remove(picture.file).then(onClose)}
        onCancel={onClose}
      >
        {say("remove_note")} {picture.on_old_boards && say("old_boards")}
      </Confirm>
    </Sheet>
  );
}

function RemoveAll({ pictures, onSure }: { pictures: ListedPicture[]; onSure: () => unknown }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      {asking && (
        <p role="alert">
          {say("remove_all_sure", { count: pictures.length })}{" "}
          {pictures.some((picture) => picture.on_old_boards) && say("old_boards")}
        </p>
      )}
      <div class="beside">
        <Button class="grow" icon={asking ? undefined : Trash2} onPress={() => setAsking(!asking)}>
          {say(asking ? "keep" : "remove_all")}
        </Button>
        {asking && (
          <Button class="grow trouble" icon={Trash2} onPress={onSure}>
            {say("remove_all")}
          </Button>
        )}
      </div>
    </>
  );
}
