import { Check } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../ui/components/Button";
import { Sheet } from "../../ui/components/Sheet";
import { toast } from "../../ui/components/Toasts";
import type { Trouble } from "../net/http";
import { ensureShelf } from "../net/shelf_key";
import { NameForm } from "../parts/NameForm";
import { picturesOf } from "../shelf/editor/requests";
import { useAnswer, useLoaded } from "../shelf/loading";
import { LONGEST_NAME, setHolder, setWith, shelfWith } from "../shelf/requests";
import type { ShelfView } from "../shelf/types";
import { sayOfShelf } from "../shelf/words";
import { LanguageSelect, PasteForm } from "./PasteForm";
import { createList } from "./requests";
import type { Reading, SetView } from "./types";
import styles from "./WordListSheet.module.css";
import { WordsEditor } from "./WordsEditor";
import { useWordList } from "./word_list";
import { sayOfWords } from "./words";

const NAMED_AFTER = 3; // words

interface Props {
  /** The set to edit. With none, a pasted list makes a new one. */
  id?: string;
  /** A list that has been pasted already. */
  text?: string;
  /** Told as soon as the new set is on the shelf, so that a reload finds it chosen. */
  onMade?: (set: SetView) => unknown;
  onClose: () => void;
}

function nameFor({ entries }: Reading, title?: string): string {
  const words = entries.slice(0, NAMED_AFTER).map(({ word }) => word);
  const name = [...(title || words.join(", "))];
  const whole = (title || entries.length <= NAMED_AFTER) && name.length <= LONGEST_NAME;
  return whole ? name.join("") : `${name.slice(0, LONGEST_NAME - 1).join("")}…`;
}

/** From a pasted list to words that are ready, without leaving a lobby. */
export function WordListSheet({ text, onMade, onClose, ...given }: Props) {
  const [id] = useState(given.id);
  const [made, setMade] = useState<SetView>();
  const [opened, reopen] = useAnswer(
    async () => ({
      shelf: await shelfWith(await ensureShelf()),
      set: id ? await setWith(id) : undefined,
    }),
    [],
  );
  const make = async (words: string, reading: Reading, title?: string) => {
    const { kind, language } = reading;
    const set = await createList({ name: nameFor(reading, title), words, reading: kind, language });
    await onMade?.(set);
    setMade(set);
  };
  const content = () => {
    if (!opened) return <p role="status">{sayOfShelf("opening")}</p>;
    if (opened instanceof Error) {
      return (
        <>
          <p role="alert">{opened.message}</p>
          <NameForm
            label={null}
            button={sayOfWords("again")}
            onName={(_, password) => ensureShelf(password).then(reopen)}
          />
        </>
      );
    }
    const set = opened.set ?? made;
    if (set) return <Editing shelf={opened.shelf} set={set} onDone={onClose} />;
    return <PasteForm keptAs="new" language="" text={text} focused={!text} onAdd={make} />;
  };
  return (
    <Sheet title={sayOfWords("your_words")} onClose={onClose}>
      <div class={styles.wordList}>{content()}</div>
    </Sheet>
  );
}

function Editing({ shelf, set, onDone }: { shelf: ShelfView; set: SetView; onDone: () => void }) {
  const [changes, setChanges] = useState(0);
  const list = useWordList(set, changes);
  const listing = useLoaded(() => picturesOf({ holder: setHolder(set.id) }), [changes]);
  const ready = list.words.value.filter((word) => word.sure).length;
  return (
    <>
      <LanguageSelect
        value={list.language.value}
        onChange={(tag) => list.setLanguage(tag).catch(({ message }: Trouble) => toast(message))}
      />
      <WordsEditor
        list={list}
        server={shelf}
        pictures={listing?.pictures ?? []}
        onChange={() => setChanges((count) => count + 1)}
      />
      <Button main class={styles.done} icon={Check} onPress={() => list.saved().then(onDone)}>
        {list.late.value ? sayOfWords("saving") : sayOfWords("use_words", { count: ready })}
      </Button>
    </>
  );
}
