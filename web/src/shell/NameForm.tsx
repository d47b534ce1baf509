import "../ui/settings.css";
import { useState } from "preact/hooks";

const LONGEST_NAME = 24;

interface Props {
  label: string;
  button: string;
  suggested?: string | null;
  /** May fail with an Error, whose message is then shown. */
  onName: (name: string) => Promise<unknown>;
}

export function NameForm({ label, button, suggested, onName }: Props) {
  const [name, setName] = useState(suggested ?? "");
  const [trouble, setTrouble] = useState("");
  const [busy, setBusy] = useState(false);
  const submit = (event: Event) => {
    event.preventDefault();
    setBusy(true);
    onName(name)
      .catch((error: Error) => setTrouble(error.message))
      .finally(() => setBusy(false));
  };
  return (
    <form class="stack" onSubmit={submit}>
      <label class="field">
        {label}
        <input
          type="text"
          dir="auto"
          value={name}
          maxLength={LONGEST_NAME}
          autocomplete="nickname"
          autocapitalize="words"
          enterkeyhint="go"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      {trouble && (
        <p class="trouble" role="alert">
          {trouble}
        </p>
      )}
      <button type="submit" class="main-button" disabled={busy}>
        {button}
      </button>
    </form>
  );
}
