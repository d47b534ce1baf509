import "./Bidder.css";
import { Minus, Plus } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { clamp } from "./clamp";
import { say } from "./words";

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
  return (
    <fieldset class="bid" disabled={disabled}>
      <Button
        icon={Minus}
        label={say("lower")}
        disabled={count <= least}
        onPress={() => setWanted(count - 1)}
      />
      <Button main onPress={() => onBid(count)}>
        {say("bid", { count })}
      </Button>
      <Button
        icon={Plus}
        label={say("higher")}
        disabled={count >= most}
        onPress={() => setWanted(count + 1)}
      />
      <Button class="pass" onPress={onPass}>
        {say("pass")}
      </Button>
    </fieldset>
  );
}
