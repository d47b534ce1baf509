import { Globe } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/components/Icon";
import { LANGUAGES, type Language, language, speakIn } from "../../ui/i18n/language";
import { REACTION } from "../../ui/input/stray_taps";
import { say } from "../words";
import styles from "./Languages.module.css";

/** This device's language. It is only a globe if `brief` or in the `corner`. */
export function Languages({ brief, corner }: { brief?: boolean; corner?: boolean }) {
  // The corner is where the last page had its way back, which may have been tapped twice.
  const [shown] = useState(Date.now);
  const holdBack = (press: Event) =>
    corner && Date.now() - shown < REACTION && press.preventDefault();
  const small = brief || corner;
  return (
    <span
      class={classes("button", styles.languages, small && "bare square", corner && styles.corner)}
    >
      <Icon of={Globe} />
      {!small && <span aria-hidden="true">{LANGUAGES[language]}</span>}
      <select
        aria-label={say("language")}
        value={language}
        onMouseDown={holdBack}
        onChange={(event) => speakIn(event.currentTarget.value as Language)}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
