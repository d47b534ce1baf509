import { CircleHelp, Monitor, Printer } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Button, SoundButton } from "../../ui/components/Button";
import { Sheet } from "../../ui/components/Sheet";
import { toast } from "../../ui/components/Toasts";
import { recall } from "../../ui/storage";
import { BOXES, type Box, type PrintSheet, useScreens } from "../games";
import { goTo, OCCASIONS, roomAddress } from "../net/address";
import { openRoom } from "../net/api";
import { Languages } from "../parts/Languages";
import { NameForm } from "../parts/NameForm";
import { TextSize } from "../parts/TextSize";
import { say } from "../words";
import { CodeForm } from "./CodeForm";
import { GameBox } from "./GameBox";
import styles from "./Home.module.css";
import { Scenarios } from "./Scenarios";
import { Tables, useTables } from "./Tables";
import { sayOfTables } from "./words";

export function Home() {
  const [open, setOpen] = useState<Box | "screen" | "rules" | "print" | null>(null);
  const close = () => setOpen(null);
  const mine = useTables();
  const returning = mine.tables.length > 0 || mine.trouble !== "";
  // Once loaded it stays, so that it still knows of a set that is being made.
  const [Print, setPrint] = useState<PrintSheet>();
  const print = (loaded: PrintSheet) => {
    setPrint(() => loaded);
    setOpen((sheet) => sheet && "print");
  };
  return (
    <main class={styles.home}>
      <div class={classes("sunburst", styles.shelf, returning && styles.returning)}>
        <Languages corner />
        <SoundButton class="bare" />
        <TextSize corner class={styles.textSize} />
        <header>
          <h1>{say("parlour")}</h1>
          <p class={styles.flourish}>{returning ? sayOfTables("yours") : say("choose_game")}</p>
        </header>
        {returning && <Tables {...mine} />}
        {returning && <p class={classes(styles.flourish, styles.newGame)}>{say("choose_game")}</p>}
        <div class={styles.boxes}>
          {BOXES.map((box) => (
            <GameBox key={box.id} box={box} onOpen={() => setOpen(box)} />
          ))}
        </div>
      </div>
      <footer>
        <p>
          <b class="display">{say("joining")}</b> <span class="quiet">{say("type_code")}</span>
        </p>
        <CodeForm as="player" button={say("join")} />
        <div class="beside">
          <Button class="bare grow" icon={Monitor} onPress={() => setOpen("screen")}>
            {say("be_big_screen")}
          </Button>
          <Button class="bare grow" icon={CircleHelp} onPress={() => setOpen("rules")}>
            {say("how_to_play")}
          </Button>
        </div>
      </footer>
      {open === "screen" && (
        <Sheet title={say("be_big_screen")} onClose={close}>
          <p>{say("big_screen_note")}</p>
          <CodeForm as="screen" button={say("show_table")} />
        </Sheet>
      )}
      {open === "rules" && (
        <Sheet title={say("how_to_play")} onClose={close}>
          {BOXES.map((box) => (
            <RulesOf key={box.id} box={box} />
          ))}
        </Sheet>
      )}
      {open && typeof open === "object" && (
        <Sheet title={open.name} onClose={close}>
          <NameForm
            class={styles.nameForm}
            label={say("your_name")}
            button={say("open_room")}
            suggested={recall("name")}
            onName={async (name, password, occasion) => {
              const unnamed = occasion ? say("unnamed") : undefined;
              const { code } = await openRoom(open.id, name.trim(), password, unnamed);
              goTo(roomAddress(code) + (occasion && `#${occasion}`));
            }}
          >
            <p class={classes("quiet", styles.flourish)}>{say("or_alone")}</p>
            <Scenarios box={open} occasions={OCCASIONS} />
            {open.print && (
              <Button
                class="bare"
                icon={Printer}
                onPress={() => open.print?.().then(print, () => toast(say("unreachable")))}
              >
                {sayOfTables("print")}
              </Button>
            )}
          </NameForm>
        </Sheet>
      )}
      {Print && <Print open={open === "print"} onClose={close} />}
    </main>
  );
}

function RulesOf({ box }: { box: Box }) {
  const screens = useScreens(box.id);
  return (
    <section class="stack">
      <h3>{box.name}</h3>
      {screens && <screens.Rules />}
    </section>
  );
}
