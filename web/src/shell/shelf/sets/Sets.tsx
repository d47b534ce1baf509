import { ChevronDown, Images, WholeWord } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/components/Button";
import { Icon } from "../../../ui/components/Icon";
import { sayOfTables } from "../../home/words";
import { setAddress } from "../../net/address";
import { imageIn } from "../editor/requests";
import { Thumbnail } from "../editor/Thumbnail";
import pageStyles from "../Page.module.css";
import { setHolder } from "../requests";
import type { SetSummary } from "../types";
import { sayOfShelf } from "../words";
import styles from "./Sets.module.css";

const SHOWN_AT_FIRST = 12;
const SHOWN_NEXT = 48;

export function sizeOf(set: { pictures: number; words: number; ready?: number }): string {
  const { pictures, words, ready = words } = set;
  const parts = [
    pictures > 0 && sayOfShelf("pictures", { count: pictures }),
    words > 0 && sayOfShelf(ready < words ? "some_words" : "words", { count: words, ready }),
  ];
  return parts.filter(Boolean).join(" · ") || sayOfShelf("empty");
}

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Tells whether a name holds every word that was typed, whatever its case and accents. */
export function matching(typed: string) {
  const sought = plain(typed).split(/\s+/);
  return (name: string) => sought.every((word) => plain(name).includes(word));
}

export function Sets({ sets }: { sets: SetSummary[] }) {
  const [typed, setTyped] = useState("");
  const [most, setMost] = useState(SHOWN_AT_FIRST);
  const matches = matching(typed);
  const found = typed ? sets.filter((set) => matches(set.name)) : sets;
  return (
    <>
      {(sets.length > SHOWN_AT_FIRST || typed) && (
        <input
          type="search"
          class={pageStyles.search}
          aria-label={sayOfShelf("search", { count: sets.length })}
          placeholder={sayOfShelf("search", { count: sets.length })}
          value={typed}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setMost(SHOWN_AT_FIRST);
          }}
        />
      )}
      {found.length === 0 ? (
        <p role="status">{sayOfShelf(typed ? "none_found" : "no_sets")}</p>
      ) : (
        <ul class={styles.sets}>
          {found.slice(0, most).map((set) => (
            <SetCard key={set.id} set={set} />
          ))}
        </ul>
      )}
      {found.length > most && (
        <Button class="bare" icon={ChevronDown} onPress={() => setMost(most + SHOWN_NEXT)}>
          {sayOfTables("show_more", { count: Math.min(SHOWN_NEXT, found.length - most) })}
        </Button>
      )}
    </>
  );
}

function SetCard({ set }: { set: SetSummary }) {
  return (
    <li>
      <a class={classes("paper", styles.set)} href={setAddress(set.id)}>
        <span class={styles.cover}>
          {set.cover ? (
            <Thumbnail
              address={imageIn({ holder: setHolder(set.id) }, set.cover)}
              version={String(set.changed)}
            />
          ) : (
            <Icon of={set.words ? WholeWord : Images} />
          )}
        </span>
        <span class={styles.about}>
          <b class="display">
            <bdi>{set.name}</bdi>
          </b>
          <span class="quiet">
            {sizeOf(set)}
            {set.given && ` · ${sayOfShelf("given")}`}
          </span>
        </span>
      </a>
    </li>
  );
}
