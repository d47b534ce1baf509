import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PlayArea } from "../../../shell/room/PlayArea";
import { classes } from "../../../ui/classes";
import { dropComplaint } from "../../../ui/components/Toasts";
import { listed } from "../../../ui/i18n/phrasebook";
import { Carried } from "../desk/carrying";
import { useDesk } from "../desk/desk";
import { MatInWords, placingPrompt } from "../desk/Places";
import { Countdown } from "../heist/Countdown";
import { useTheftNews } from "../heist/Progress";
import { SandEdge } from "../heist/TheftSand";
import { show as showHeist } from "../heist/words";
import { nameOf } from "../names";
import { Bar } from "../play/Bar";
import { useTable } from "../table";
import { show } from "../words";
import { Developing } from "./Developing";
import styles from "./Shooting.module.css";
import { ShootPlan } from "./ShootPlan";
import { ShootTools } from "./ShootTools";
import { ShutterBar } from "./ShutterBar";
import { type Sight, useSettled, useSight } from "./sight";
import { Legend, Viewfinder } from "./Viewfinder";

/** The countdown to a theft has the same controls in the same places, but no viewfinder. */
export function Shooting() {
  const { phase, offered } = useTable();
  const counting = phase.type === "countdown";
  return counting || offered("snap") ? <Framing counting={counting} /> : <Developing />;
}

function usePrompt(lost: string[]): ComponentChildren {
  const { view, phase } = useTable();
  const { stopped, isPlaced, lifted } = useDesk();
  if (phase.type === "countdown") return showHeist("counting");
  if (lifted && !isPlaced(lifted)) return placingPrompt(lifted);
  if (lost.length > 0) return show("someone_lost", { names: listed(lost.map(nameOf)) });
  if (stopped) return show("do_stopped");
  if (view.thieves.length === 0) return show("do_photo");
  return show(view.thieves.some(isPlaced) ? "do_hide" : "do_thieves");
}

function Guidance({ sight }: { sight: Sight }) {
  const looks = useSettled(sight);
  const lost = looks.flatMap((look) => (look.lost ? look.figure : []));
  const [first] = lost;
  // The shutter's refusal goes when its cause does.
  useEffect(() => (first ? dropComplaint : undefined), [first]);
  return <Bar prompt={usePrompt(lost)} sight={looks} />;
}

function Framing({ counting }: { counting: boolean }) {
  const { stealing } = useTable();
  const { isPlaced, stopped, chosen } = useDesk();
  const sight = useSight(!counting);
  const [wantsClose, setClose] = useState(false);
  const mayClose = !counting && chosen !== null && isPlaced(chosen);
  const close = wantsClose && mayClose;
  return (
    <>
      <Guidance sight={sight} />
      <PlayArea>
        <div class={styles.shoot}>
          <MatInWords />
          {counting ? (
            <Countdown />
          ) : (
            <Viewfinder sight={sight} landing={!stealing || stopped || undefined} close={close} />
          )}
          {stealing && !counting && !stopped && <SandEdge />}
          <News />
          <Legend />
          <ShootPlan sight={sight} />
          <ShootTools close={close} mayClose={mayClose} onCloseUp={setClose} />
        </div>
      </PlayArea>
      <ShutterBar sight={sight} counting={counting} />
      <Carried />
    </>
  );
}

function News() {
  const news = useTheftNews();
  return (
    <p class={classes("prompt", styles.news)} aria-live="polite">
      {news}
    </p>
  );
}
