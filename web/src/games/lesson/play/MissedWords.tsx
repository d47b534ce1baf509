import { classes } from "../../../ui/classes";
import { Typed } from "../../../ui/components/Typed";
import type { Solution } from "../types";
import { type Address, Sticker } from "../word/Sticker";
import styles from "./Result.module.css";

interface Props {
  heading: string;
  words: (Pick<Solution, "word" | "translation" | "sticker"> & { note?: string })[];
  language: string;
  address: Address;
  class?: string;
}

/** At the end of a lesson or a homework. */
export function MissedWords({ heading, words, language, address, ...props }: Props) {
  return words.length === 0 ? null : (
    <section class={classes(styles.hardest, props.class)}>
      <h2>{heading}</h2>
      <ul class="paper">
        {words.map(({ word, translation, sticker, note }) => (
          <li key={word + sticker.file + sticker.text}>
            <Sticker of={sticker} address={address} />
            <p class="grow">
              <Typed class={styles.word} word={word} language={language} />{" "}
              <Typed class="quiet" word={translation} language="" />
            </p>
            {note && <small>{note}</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}
