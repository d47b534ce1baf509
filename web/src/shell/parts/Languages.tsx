import { Globe } from "lucide";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/components/Icon";
import { LANGUAGES, type Language, language, speakIn } from "../../ui/i18n/language";
import { say } from "../words";
import styles from "./Languages.module.css";

/** This device's language. It is only a globe if `brief` or in the `corner`. */
export function Languages({ brief, corner }: { brief?: boolean; corner?: boolean }) {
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
