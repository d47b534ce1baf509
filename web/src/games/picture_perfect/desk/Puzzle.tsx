import { Cake, Camera } from "lucide";
import { useRef, useState } from "preact/hooks";
import { PlayArea } from "../../../shell/room/PlayArea";
import { useAnnounced } from "../../../ui/a11y/Announcer";
import { isKeyed } from "../../../ui/a11y/focus";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/components/Button";
import { Icon } from "../../../ui/components/Icon";
import { listed } from "../../../ui/i18n/phrasebook";
import { play } from "../../../ui/sound";
import { isDecoration, nameOf } from "../names";
import { Letter, letterInWords, metInWords } from "../parts/Letter";
import { Bar } from "../play/Bar";
import playStyles from "../play/Play.module.css";
import { useTable } from "../table";
import type { Tally } from "../types";
import { say, show } from "../words";
import { Carried } from "./carrying";
import { useDesk } from "./desk";
import { Notebook } from "./Hand";
import { goToTray } from "./keys";
import { MatWindow } from "./MatWindow";
import { placingPrompt } from "./Places";
import styles from "./Puzzle.module.css";
import { Tray } from "./Tray";

/** The desk for one player with every envelope open, and the score as it stands. */
export function Puzzle() {
  const { view, act } = useTable();
  const { desk, shot, owned, chosen, lifted } = useDesk();
  const [decorating, setDecorating] = useState(false);
  const [looking, setLooking] = useState(false);
  const [lit, setLit] = useState<{ guest: string; zone: string | null }>();
  const reading = useRef(view.guests[0] as string);
  if (chosen && !isDecoration(chosen)) reading.current = chosen;
  const guest = reading.current;
  const letter = desk.notebook.find((each) => each.guest === guest);
  const { worth, total, lost } = desk.tally as Tally;
  const zone = lit?.guest === guest ? lit.zone : null;
  const met = worth[guest]?.met;
  useAnnounced(letter && letterInWords(letter));
  useAnnounced(met && metInWords(guest, met));

  let prompt = show(looking ? "do_photo" : "do_puzzle");
  if (lost.length > 0) prompt = show("someone_lost", { names: listed(lost.map(nameOf)) });
  if (lifted && !looking) prompt = placingPrompt(lifted);
  const snap = async () => (await act({ type: "snap", ...shot() })) && play("shutter");
  return (
    <>
      <Bar prompt={prompt}>
        <p class={styles.againstPar} role="status">
          {show(view.par === null ? "par_coming" : "against_par", { total, par: view.par ?? 0 })}
        </p>
      </Bar>
      <PlayArea>
        <div class={styles.puzzle} data-decorating={decorating} data-looking={looking}>
          <MatWindow lit={zone} looking={looking} onLook={setLooking} />
          {letter && (
            <Letter
              letter={letter}
              met={met}
              lit={zone}
              onZone={(zone) => setLit({ guest, zone })}
            />
          )}
          <Tray of="guests" items={view.guests} label={say("guests")} worth={worth} landing />
          <Tray of="decorations" items={owned} label={say("decorations")} />
        </div>
      </PlayArea>
      <footer>
        <button
          type="button"
          class={classes("button", playStyles.tab)}
          aria-pressed={decorating}
          onClick={(click) => {
            setDecorating(!decorating);
            if (isKeyed(click)) goToTray(decorating ? "guests" : "decorations");
          }}
        >
          <Icon of={Cake} />
          {say("decorations")}
        </button>
        <Notebook />
        <Button
          key={looking}
          same="step"
          main
          icon={Camera}
          onPress={looking ? snap : () => setLooking(true)}
        >
          {say(looking ? "snap" : "frame_it")}
        </Button>
      </footer>
      <Carried />
    </>
  );
}
