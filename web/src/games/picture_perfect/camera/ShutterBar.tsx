import { Camera } from "lucide";
import { Button } from "../../../ui/components/Button";
import { play } from "../../../ui/sound";
import { useDesk } from "../desk/desk";
import { Nudge } from "../desk/Nudge";
import { TheftSand } from "../heist/TheftSand";
import { useTable } from "../table";
import { say, show } from "../words";
import styles from "./ShutterBar.module.css";
import type { Sight } from "./sight";

export function ShutterBar({ sight, counting }: { sight: Sight; counting: boolean }) {
  const { act, stealing } = useTable();
  const { shot, isPlaced, stopped, single } = useDesk();
  const snap = async () => {
    const lost = sight.live.value.find((look) => look.lost && isPlaced(look.figure))?.figure;
    if (await act({ type: "snap", ...shot() })) play("shutter");
    else if (lost) single(lost);
  };
  return (
    <footer class={styles.shutterBar}>
      <Nudge />
      {stealing ? <TheftSand /> : <p class="prompt">{show("final_note")}</p>}
      {/* Its name changes with "Stop!", so a tap meant for a photo with thieves takes no other. */}
      <Button
        main
        class={styles.shutter}
        icon={Camera}
        label={say(stopped ? "snap_stopped" : "snap")}
        disabled={counting}
        onPress={snap}
      />
    </footer>
  );
}
