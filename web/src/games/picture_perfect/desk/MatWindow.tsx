import { Camera, Eye, Grid3x3 } from "lucide";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/components/Button";
import { useSight } from "../camera/sight";
import { Viewfinder } from "../camera/Viewfinder";
import viewfinderStyles from "../camera/Viewfinder.module.css";
import { lensOf } from "../scene/lens";
import { Framed } from "../scene/Scene";
import { useTable } from "../table";
import { say } from "../words";
import { useDesk } from "./desk";
import { MatView } from "./MatView";
import styles from "./MatWindow.module.css";
import { Nudge, TakeOff, Undo } from "./Nudge";
import { MatInWords } from "./Places";

interface Props {
  lit: string | null;
  looking: boolean;
  onLook: (looking: boolean) => void;
}

/** The mat from the chair, or else from eye level, with the tools for both. */
export function MatWindow({ lit, looking, onLook }: Props) {
  const { stage, offered } = useTable();
  const { mat, chosen, isPlaced } = useDesk();
  const hasCamera = offered("aim");
  const sight = useSight(looking && hasCamera);
  return (
    <div class={styles.matWindow}>
      <MatInWords />
      {!looking && <MatView lit={lit} />}
      {looking && hasCamera && <Viewfinder sight={sight} />}
      {looking && !hasCamera && (
        <div class={classes(viewfinderStyles.finderWell, viewfinderStyles.crouched)}>
          <Framed mat={mat} lens={lensOf(stage, stage.crouch)} />
        </div>
      )}
      <div class={styles.matTools}>
        <Undo />
        <TakeOff />
        {looking && chosen && isPlaced(chosen) && <Nudge />}
        <Button
          icon={looking ? Grid3x3 : hasCamera ? Camera : Eye}
          label={say(looking ? "stand_up" : hasCamera ? "viewfinder" : "crouch")}
          onPress={() => onLook(!looking)}
        />
      </div>
    </div>
  );
}
