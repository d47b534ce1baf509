import { ChevronLeft, ChevronRight, Undo2, X } from "lucide";
import { Button } from "../../../ui/components/Button";
import { nameOf } from "../names";
import { nudgeInWords } from "../parts/describing";
import { useTable } from "../table";
import { say, show } from "../words";
import { useDesk } from "./desk";
import { standOf } from "./edits";
import styles from "./Nudge.module.css";

export function Undo() {
  const { undo } = useDesk();
  return <Button icon={Undo2} label={say("undo")} disabled={!undo} onPress={() => undo?.()} />;
}

/** Always there, so that the buttons beside it never shift under a thumb. */
export function TakeOff() {
  const { chosen, isPlaced, takeOff } = useDesk();
  const item = chosen && isPlaced(chosen) ? chosen : null;
  const label = item ? say("take_off", { name: nameOf(item) }) : say("take_off_none");
  return <Button icon={X} label={label} disabled={!item} onPress={() => item && takeOff(item)} />;
}

/** Slides the chosen figure or stack within its place. */
export function Nudge() {
  const { stage } = useTable();
  const furthest = stage.furthest_nudge;
  const { mat, chosen, nudge } = useDesk();
  const stand = chosen ? standOf(mat, chosen) : undefined;
  const now = stand?.nudge ?? 0;
  const step = (by: number, icon: typeof ChevronLeft, label: string) => (
    <Button
      icon={icon}
      label={label}
      disabled={!stand || now === by * furthest}
      onPress={() => chosen && nudge(chosen, now + by)}
    />
  );
  return (
    <div class={styles.nudge}>
      {step(-1, ChevronLeft, say("nudge_left"))}
      <label class="grow">
        <span>{stand && chosen ? show("nudge", { name: nameOf(chosen) }) : say("nudge_whom")}</span>
        <input
          type="range"
          disabled={!stand}
          min={-furthest}
          max={furthest}
          value={now}
          aria-valuetext={chosen ? nudgeInWords(stage, chosen, now) : undefined}
          onInput={(event) => chosen && nudge(chosen, event.currentTarget.valueAsNumber)}
        />
      </label>
      {step(1, ChevronRight, say("nudge_right"))}
    </div>
  );
}
