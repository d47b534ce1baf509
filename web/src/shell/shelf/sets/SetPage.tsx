import { useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Select } from "../../../ui/components/settings";
import { toast } from "../../../ui/components/Toasts";
import { shelfAddress } from "../../net/address";
import type { Trouble } from "../../net/api";
import { Shut, Waiting } from "../../parts/Notice";
import { WordsEditor } from "../../word_lists/WordsEditor";
import { useWordList } from "../../word_lists/word_list";
import { sayOfWords } from "../../word_lists/words";
import { editsOf } from "../editor/edits";
import { Gallery } from "../editor/Gallery";
import { PictureEditor } from "../editor/PictureEditor";
import { picturesOf } from "../editor/requests";
import { useUploading } from "../editor/uploading";
import { say } from "../editor/words";
import { languageChoices } from "../languages";
import { useAnswer, useLoaded } from "../loading";
import { Page } from "../Page";
import styles from "../Page.module.css";
import { myShelf, setHolder, setWith } from "../requests";
import type { SetView, ShelfView } from "../types";
import { sayOfShelf } from "../words";
import { SetActions } from "./SetActions";

export function SetPage({ id }: { id: string }) {
  // The shelf goes first, since it finds the key.
  const [opened] = useAnswer(
    async () => ({ shelf: await myShelf(), set: await setWith(id) }),
    [id],
  );
  if (opened instanceof Error) {
    const elsewhere = ["no_such_shelf", "no_such_set"].includes(opened.code);
    return <Shut reason={elsewhere ? sayOfShelf("not_here") : opened.message} />;
  }
  return opened?.shelf ? <SetEditor shelf={opened.shelf} opened={opened.set} /> : <Waiting />;
}

function SetEditor({ shelf, opened }: { shelf: ShelfView; opened: SetView }) {
  const { id } = opened;
  const [changes, setChanges] = useState(0);
  const changed = () => setChanges((count) => count + 1);
  const source = { holder: setHolder(id) };
  const set = useLoaded(() => (changes ? setWith(id) : undefined), [changes]) ?? opened;
  const listing = useLoaded(() => picturesOf(source), [changes]);
  const pictures = listing?.pictures ?? [];
  const uploading = useUploading(source.holder, changed);
  const edits = editsOf(source.holder, changed, uploading.forget);
  const list = useWordList(opened, changes);
  const setLanguage = (tag: string) =>
    list.setLanguage(tag).then(changed, ({ message }: Trouble) => toast(message));
  const [language, words, photos] = [
    <div key="language" class="paper">
      <Select
        label={sayOfShelf("language")}
        note={sayOfShelf("language_note")}
        value={set.language}
        choices={languageChoices(set.language)}
        onChange={setLanguage}
      />
    </div>,
    <section
      key="words"
      class={classes("paper stack", styles.panel)}
      aria-label={sayOfWords("words")}
    >
      <h2>{sayOfWords("words")}</h2>
      <WordsEditor list={list} server={shelf} pictures={pictures} onChange={changed} roomy />
    </section>,
    <section
      key="pictures"
      class={classes("paper stack", styles.panel)}
      aria-label={say("pictures")}
    >
      <h2>{say("pictures")}</h2>
      {listing && pictures.length === 0 && <p class="quiet">{sayOfShelf("no_pictures")}</p>}
      <PictureEditor server={shelf} uploading={uploading} waiting={listing?.waiting ?? 0} shelved>
        {pictures.length > 0 && <Gallery {...{ source, pictures, edits }} />}
      </PictureEditor>
    </section>,
  ];
  return (
    <Page title={set.name} back={{ address: shelfAddress(), label: sayOfShelf("shelf") }}>
      <SetActions
        set={set}
        lasting={shelf.lasting}
        busy={uploading.progress !== null || list.late.value}
        onChange={changed}
      />
      {opened.pictures > 0 && opened.words === 0
        ? [photos, words, language]
        : [language, words, photos]}
    </Page>
  );
}
