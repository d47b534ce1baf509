import { Minus, Plus } from "lucide";
import { useState } from "preact/hooks";
import { announce } from "../a11y/Announcer";
import { clamp } from "../clamp";
import { say } from "../i18n/words";
import styles from "./Bidder.module.css";
import { Button } from "./Button";

interface Props {
  least: number;
  most: number;
  onBid: (count: number) => unknown;
  onPass: () => unknown;
  disabled?: boolean;
}

export function Bidder({ least, most, onBid, onPass, disabled }: Props) {
  const [wanted, setWanted] = useState(least);
  const count = clamp(wanted, least, Math.max(least, most));
  const change = (to: number) => {
    setWanted(to);
    announce(say("bid", { count: to }));
  };
  return (
    <div class={styles.bid} data-landing={!disabled || undefined}>
      <Button
        icon={Minus}
        label={say("lower")}
        disabled={disabled || count <= least}
        onPress={() => change(count - 1)}
      />
      <Button main disabled={disabled} onPress={() => onBid(count)}>
        {say("bid", { count })}
      </Button>
      <Button
        icon={Plus}
        label={say("higher")}
        disabled={disabled || count >= most}
        onPress={() => change(count + 1)}
      />
      <Button class={styles.pass} disabled={disabled} onPress={onPass}>
        {say("pass")}
      </Button>
    </div>
  );
}
