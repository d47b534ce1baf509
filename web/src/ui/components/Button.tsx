import "../a11y/focus";
import "../input/stray_taps";
import { type IconNode, Volume2, VolumeX } from "lucide";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { classes } from "../classes";
import { say } from "../i18n/words";
import { soundOn, toggleSound } from "../sound";
import { Icon } from "./Icon";

interface Props {
  onPress: () => unknown;
  icon?: IconNode;
  /** For a button that shows only its icon. */
  label?: string;
  main?: boolean;
  class?: string;
  disabled?: boolean;
  /** The focus passes from a button that goes to another of the same name. */
  same?: string;
  children?: ComponentChildren;
}

/** While a promise from `onPress` is open, further presses do nothing. */
export function Button({ onPress, icon, label, main, disabled, children, ...rest }: Props) {
  const [busy, setBusy] = useState(false);
  // A disabled button drops the focus, so one that has it only says that it is disabled.
  const element = useRef<HTMLButtonElement>(null);
  const [, redraw] = useState({});
  const held = disabled && element.current === document.activeElement;
  const press = () => {
    const outcome = busy || disabled ? null : onPress();
    if (outcome instanceof Promise) {
      setBusy(true);
      outcome.finally(() => setBusy(false));
    }
  };
  return (
    <button
      ref={element}
      type="button"
      class={classes(main ? "main-button" : "button", !children && "square", rest.class)}
      aria-label={label}
      title={label}
      aria-busy={busy}
      aria-disabled={held || undefined}
      disabled={disabled && !held}
      data-same={rest.same}
      onBlur={() => held && redraw({})}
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
