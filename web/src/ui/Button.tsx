import { type IconNode, Volume2, VolumeX } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { classes } from "./classes";
import { Icon } from "./Icon";
import { soundOn, toggleSound } from "./sound";
import { say } from "./words";

export const DOUBLE_TAP = 600; // ms

interface Props {
  onPress: () => unknown;
  icon?: IconNode;
  /** For a button that shows only its icon. */
  label?: string;
  main?: boolean;
  class?: string;
  disabled?: boolean;
  /** Waits so many ms, lest the second half of a double tap on what was here before press it. */
  wary?: number;
  children?: ComponentChildren;
}

/** While a promise from `onPress` is open, further presses do nothing. */
export function Button({ onPress, icon, label, main, disabled, wary, children, ...rest }: Props) {
  const [busy, setBusy] = useState(false);
  const [awake, setAwake] = useState(!wary);
  useEffect(() => {
    const timer = wary && setTimeout(() => setAwake(true), wary);
    return () => clearTimeout(timer);
  }, [wary]);
  const press = () => {
    const outcome = busy ? null : onPress();
    if (outcome instanceof Promise) {
      setBusy(true);
      outcome.finally(() => setBusy(false));
    }
  };
  return (
    <button
      type="button"
      class={classes(main ? "main-button" : "button", !children && "square", rest.class)}
      aria-label={label}
      title={label}
      aria-busy={busy}
      disabled={disabled || !awake}
      onClick={press}
    >
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

export function SoundButton(props: { class?: string }) {
  return (
    <Button
      class={props.class}
      icon={soundOn.value ? Volume2 : VolumeX}
      label={say(soundOn.value ? "mute" : "unmute")}
      onPress={toggleSound}
    />
  );
}
