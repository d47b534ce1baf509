import { useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { complain, dropComplaint } from "../../ui/components/Toasts";
import { goTo, type Role, roomAddress } from "../net/address";
import { roomInfo } from "../net/api";
import { say } from "../words";
import styles from "./CodeForm.module.css";

const PLACES = [0, 1, 2, 3];

/** One real field, drawn as four letter tiles. */
export function CodeForm({ as, button }: { as: Role; button: string }) {
  const [typed, setTyped] = useState("");
  const type = (field: HTMLInputElement) => {
    const letters = field.value.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, "");
    const code = letters.slice(0, PLACES.length);
    // Rewriting a field while a phone's keyboard composes in it doubles the letters.
    if (code !== field.value) field.value = code;
    setTyped(code.toUpperCase());
  };
  const submit = (event: Event) => {
    event.preventDefault();
    dropComplaint();
    if (typed.length < PLACES.length) return complain(say("code_too_short"));
    roomInfo(encodeURIComponent(typed)).then(
      (info) => goTo(roomAddress(info.code, as)),
      (error: Error) => complain(error.message),
    );
  };
  return (
    <form class={styles.codeForm} onSubmit={submit}>
      <div class={styles.codeTiles}>
        {PLACES.map((place) => (
          <span
            key={place}
            class={classes("paper display", place === Math.min(typed.length, 3) && styles.next)}
            aria-hidden="true"
          >
            {typed[place]}
          </span>
        ))}
        <input
          type="text"
          aria-label={say("room_code")}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          onInput={(event) => type(event.currentTarget)}
        />
      </div>
      <button type="submit" class="main-button">
        {button}
      </button>
    </form>
  );
}
