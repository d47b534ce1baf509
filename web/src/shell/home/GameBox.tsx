import "./GameBox.css";
import { ChevronRight } from "lucide";
import { Icon } from "../../ui/components/Icon";
import type { Box } from "../games";
import { say } from "../words";

export function Lid({ box }: { box: Box }) {
  return (
    <span class={`lid ${box.id}`}>
      <img src={box.lid} alt="" />
      <span class="lid-title display">{box.name}</span>
    </span>
  );
}

export function GameBox({ box, onOpen }: { box: Box; onOpen: () => void }) {
  return (
    <button type="button" class={`game-box ${box.id}`} onClick={onOpen}>
      <Lid box={box} />
      <span class="box-band">
        <span class="grow">{box.tagline()}</span>
        <b>{say("players", box.players)}</b>
        <Icon of={ChevronRight} />
      </span>
    </button>
  );
}
