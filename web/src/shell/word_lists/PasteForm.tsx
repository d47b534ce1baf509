import { Plus, RotateCw } from "lucide";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/components/Button";
import { Select } from "../../ui/components/settings";
import settingsStyles from "../../ui/components/settings.module.css";
import { recall, remember } from "../../ui/storage";
import type { Trouble } from "../net/http";
import { languageChoices } from "../shelf/languages";
import styles from "./PasteForm.module.css";
import { ReadingChoice, useReading } from "./ReadingChoice";
import { readingsOf } from "./requests";
import type { Reading } from "./types";
import { useTypedAnswer } from "./typing";
import { sayOfWords } from "./words";

const MOST_LINES = 5;

interface Props {
  /** The set's id, or another name under which the text outlasts a reload. */
  keptAs: string;
  /** The set's. With none, the form offers the server's guess. */
  language: string;
  /** Whether the set has words already. */
  more?: boolean;
  text?: string;
  focused?: boolean;
  /** May fail with a Trouble, whose message is then shown. */
  onAdd: (text: string, reading: Reading, title?: string) => Promise<unknown>;
}

export function LanguageSelect(props: {
  value: string;
  onChange: (tag: string) => Promise<unknown> | undefined;
}) {
  const choices = useMemo(() => languageChoices(props.value), [props.value]);
  const note = props.value ? undefined : sayOfWords("language_needed");
  return <Select {...props} label={sayOfWords("language")} note={note} choices={choices} />;
}

/** Shows how a list will be read while it is typed or pasted, and adds it. */
export function PasteForm({ keptAs, more, focused, onAdd, ...given }: Props) {
  const key = `word-paste.${keptAs}`;
  const [text, setText] = useState(() => given.text ?? recall(key) ?? "");
  const [chosen, setChosen] = useState("");
  const [refusal, setRefusal] = useState("");
  const language = given.language || chosen;
  const read = useTypedAnswer(text, language, () => readingsOf(text, language));
  const { reading, pick, forget } = useReading(read.answer);
  const field = useRef<HTMLTextAreaElement>(null);
  useEffect(() => (focused ? field.current?.focus() : undefined), [focused]);
  const form = useRef<HTMLDivElement>(null);
  // Below a long list, the button that stays in reach would cover the line being typed.
  useEffect(() => {
    if (more && text && document.activeElement === field.current)
      form.current?.scrollIntoView({ block: "nearest" });
  }, [text, read.answer]);

  const write = (typed: string) => {
    setText(typed);
    setRefusal("");
    remember(key, typed || null);
    if (!typed) forget();
  };
  const add = async (reading: Reading) => {
    try {
      await onAdd(text, reading, read.answer?.title);
      // What was typed while it was on its way is not thrown out.
      if ((field.current?.value ?? text) === text) write("");
    } catch (trouble) {
      setRefusal((trouble as Trouble).message);
    }
  };
  const complaint = refusal || read.trouble?.message;
  return (
    <div ref={form} class={classes("stack", styles.form)}>
      <label class={settingsStyles.field}>
        {sayOfWords(more ? "paste_more" : "paste")}
        <textarea
          ref={field}
          class={styles.text}
          dir="auto"
          rows={Math.min(Math.max(text.split("\n").length, more ? 1 : 3), MOST_LINES)}
          placeholder={more ? undefined : sayOfWords("paste_example")}
          autocapitalize="off"
          spellcheck={false}
          value={text}
          onInput={(event) => write(event.currentTarget.value)}
        />
      </label>
      {complaint && (
        <p class="trouble" role="alert">
          {complaint}
        </p>
      )}
      {read.trouble && read.trouble.code !== "bad_words" && (
        <Button icon={RotateCw} onPress={read.retry}>
          {sayOfWords("again")}
        </Button>
      )}
      {read.answer && reading ? (
        <>
          <ReadingChoice read={read.answer} reading={reading} onPick={pick} sampled />
          {!given.language && (
            <LanguageSelect
              value={chosen || reading.language}
              onChange={(tag) => void setChosen(tag)}
            />
          )}
          <Button
            main
            class={styles.add}
            icon={Plus}
            disabled={!read.fresh}
            onPress={() => add(reading)}
          >
            {sayOfWords("add", { count: reading.entries.length })}
          </Button>
        </>
      ) : (
        !complaint &&
        (text.trim() || !more) && (
          <p class="quiet" role="status">
            {sayOfWords(!text.trim() ? "paste_note" : read.fresh ? "no_words" : "reading")}
          </p>
        )
      )}
    </div>
  );
}
