import { Camera, Mail, ZoomIn, ZoomOut } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PlayArea } from "../../../shell/room/PlayArea";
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
import { Countdown } from "../heist/Countdown";
import { Progress, useTheftNews } from "../heist/Progress";
import { SandEdge, TheftSand } from "../heist/TheftSand";
import { show as showHeist } from "../heist/words";
import { nameOf } from "../names";
import { Bar } from "../play/Bar";
import printStyles from "../reveal/photo/Print.module.css";
import { lensOf } from "../scene/lens";
import { Framed } from "../scene/Scene";
import { useTable } from "../table";
import { say, show } from "../words";
import styles from "./Shooting.module.css";
import { type Sight, useSettled, useSight } from "./sight";
import { Legend, Viewfinder } from "./Viewfinder";
import viewfinderStyles from "./Viewfinder.module.css";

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
  const { view, act, stealing } = useTable();
  const { shot, owned, isPlaced, stopped, single, chosen } = useDesk();
  const sight = useSight(!counting);
  const [wantsClose, setClose] = useState(false);
  const mayClose = !counting && chosen !== null && isPlaced(chosen);
  const close = wantsClose && mayClose;
  // In a theft, what hides a thief must be at hand. Otherwise a guest matters most.
  const rest = view.thieves.length > 0 ? [...owned, ...view.guests] : [...view.guests, ...owned];
  const spares = [...view.thieves, ...rest.filter((item) => !isPlaced(item))];
  const snap = async () => {
    const lost = sight.live.value.find((look) => look.lost && isPlaced(look.figure))?.figure;
    if (await act({ type: "snap", ...shot() })) play("shutter");
    else if (lost) single(lost);
  };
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
          <div class={styles.shootPlan}>
            <Plan sight={sight} />
            {/* It stays after "Stop!", so that the plan does not move under a thumb. */}
            <Tray
              class={styles.spares}
              items={spares}
              label={say("spare")}
              landing={stealing || undefined}
              inert={stopped}
            />
          </div>
          <div class={styles.shootTools}>
            <div>
              <Undo />
              <TakeOff />
            </div>
            <div>
              {view.desk?.readable.length && !stealing ? <Rereading /> : <Notebook />}
              <Button
                icon={close ? ZoomOut : ZoomIn}
                label={say(close ? "whole_frame" : "close_up")}
                disabled={!mayClose}
                onPress={() => setClose(!close)}
              />
            </div>
          </div>
        </div>
      </PlayArea>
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

/** Without a theft, the envelopes stay open until the photo is taken. */
function Rereading() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon={Mail} label={say("you_hold")} onPress={() => setOpen(true)} />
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
  const { stage, stealing, awaitedNames } = useTable();
  const { mat, camera } = useDesk();
  return (
    <>
      <Bar prompt={show("photo_taken", { names: awaitedNames() })} />
      <PlayArea>
        <div class={styles.taken}>
          <div class={classes(viewfinderStyles.finderWell, styles.drying)}>
            <div class={classes(printStyles.print, printStyles.developing)}>
              <MatInWords />
              <Framed mat={mat} lens={lensOf(stage, camera)} />
            </div>
          </div>
          {stealing && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it
            <div class={styles.others} tabIndex={0}>
              <TheftSand />
              <Progress />
            </div>
          )}
        </div>
      </PlayArea>
    </>
  );
}
