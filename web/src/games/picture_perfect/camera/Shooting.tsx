import { Camera, Mail } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PlayArea } from "../../../shell/room/PlayArea";
import { RunningSand } from "../../../shell/room/RunningSand";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/components/Button";
import { Sheet } from "../../../ui/components/Sheet";
import { dropComplaint } from "../../../ui/components/Toasts";
import { listed } from "../../../ui/i18n/phrasebook";
import { play } from "../../../ui/sound";
import { Carried } from "../desk/carrying";
import { useDesk } from "../desk/desk";
import { Hand, Notebook, OpenLetter } from "../desk/Hand";
import { Nudge, TakeOff, Undo } from "../desk/Nudge";
import { MatInWords, placingPrompt } from "../desk/Places";
import { Plan } from "../desk/Plan";
import { Tray } from "../desk/Tray";
import { nameOf } from "../names";
import { Bar } from "../play/Bar";
import playStyles from "../play/Play.module.css";
import printStyles from "../reveal/Print.module.css";
import { lensOf } from "../scene/lens";
import { Framed } from "../scene/Scene";
import { useTable } from "../table";
import type { Shooting as Shoot } from "../types";
import { say, show } from "../words";
import styles from "./Shooting.module.css";
import { type Sight, useSettled, useSight } from "./sight";
import { Legend, Viewfinder } from "./Viewfinder";
import viewfinderStyles from "./Viewfinder.module.css";

export function Shooting({ shoot }: { shoot: Shoot }) {
  return useTable().offered("snap") ? <Framing shoot={shoot} /> : <Developing />;
}

function usePrompt(lost: string[]): ComponentChildren {
  const { thieves } = useTable().view;
  const { stopped, isPlaced, lifted } = useDesk();
  if (lifted && !isPlaced(lifted)) return placingPrompt(lifted);
  if (lost.length > 0) return show("someone_lost", { names: listed(lost.map(nameOf)) });
  if (stopped) return show("do_stopped");
  if (thieves.length === 0) return show("do_photo");
  return show(thieves.some(isPlaced) ? "do_hide" : "do_thieves");
}

function Guidance({ sight }: { sight: Sight }) {
  const looks = useSettled(sight);
  const lost = looks.flatMap((look) => (look.lost ? look.figure : []));
  const [first] = lost;
  // The shutter's refusal goes when its cause does.
  useEffect(() => (first ? dropComplaint : undefined), [first]);
  return <Bar prompt={usePrompt(lost)} sight={looks} />;
}

function Framing({ shoot }: { shoot: Shoot }) {
  const { view, seat, act, learning } = useTable();
  const { shot, owned, isPlaced, stopped, single } = useDesk();
  const sight = useSight(true);
  const theft = view.thieves.length > 0;
  const spares = [...view.thieves, ...[...owned, ...view.guests].filter((item) => !isPlaced(item))];
  const first = shoot.finished[0];
  const snap = async () => {
    const lost = sight.live.value.find((look) => look.lost && isPlaced(look.figure))?.figure;
    if (await act({ type: "snap", ...shot() })) play("shutter");
    else if (lost) single(lost);
  };
  let note = show("final_note");
  if (learning) note = show("practice_note");
  else if (theft && !stopped && view.until === null) note = show("sand_gone");
  else if (theft && !stopped && first !== undefined)
    note = show("has_finished", { name: seat(first).name });
  return (
    <>
      <Guidance sight={sight} />
      <PlayArea>
        <div class={styles.shoot}>
          <MatInWords />
          <Viewfinder sight={sight} landing={!theft || stopped || undefined} />
          <Legend />
          <div class={styles.shootPlan}>
            <Plan sight={sight} />
            {!stopped && (
              <Tray
                class={styles.spares}
                items={spares}
                label={say("spare")}
                landing={theft || undefined}
              />
            )}
          </div>
          <div class={styles.shootTools}>
            <Nudge />
            <TakeOff />
            <Undo />
          </div>
        </div>
      </PlayArea>
      <footer class={styles.shutterBar}>
        <div class="beside">
          {theft && view.until !== null && <RunningSand began={view.began} until={view.until} />}
          {view.desk?.readable.length ? <Rereading /> : <Notebook />}
        </div>
        <Button main class={styles.shutter} icon={Camera} label={say("snap")} onPress={snap} />
        <p class="prompt" aria-live="polite">
          {note}
        </p>
      </footer>
      <Carried />
    </>
  );
}

/** Without a theft, the envelopes stay open until the photo is taken. */
function Rereading() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button class={playStyles.tab} icon={Mail} onPress={() => setOpen(true)}>
        {say("you_hold")}
      </Button>
      {open && (
        <Sheet title={say("you_hold")} onClose={() => setOpen(false)}>
          <OpenLetter />
          <Hand />
        </Sheet>
      )}
    </>
  );
}

function Developing() {
  const { view, stage, awaitedNames } = useTable();
  const { mat, camera } = useDesk();
  return (
    <>
      <Bar prompt={show("photo_taken", { names: awaitedNames() })} />
      <PlayArea>
        <div class={classes(viewfinderStyles.finderWell, styles.drying)}>
          <div class={classes(printStyles.print, printStyles.developing)}>
            <MatInWords />
            <Framed mat={mat} lens={lensOf(stage, camera)} />
          </div>
        </div>
      </PlayArea>
      {view.thieves.length > 0 && view.until !== null && (
        <footer>
          <RunningSand began={view.began} until={view.until} />
        </footer>
      )}
    </>
  );
}
