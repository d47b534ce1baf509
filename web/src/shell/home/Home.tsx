import { CircleHelp, ImagePlus, Library, Monitor, Printer } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/components/Button";
import { Icon } from "../../ui/components/Icon";
import { Sheet } from "../../ui/components/Sheet";
import { toast } from "../../ui/components/Toasts";
import { recall } from "../../ui/storage";
import { BOXES, type Box, FOR_CLASSES, isForClasses, type PrintSheet } from "../games";
import { leaveFor, OCCASIONS, roomAddress, shelfAddress } from "../net/address";
import { openRoom } from "../net/api";
import { Languages } from "../parts/Languages";
import { NameForm } from "../parts/NameForm";
import { RulesSheet } from "../parts/RulesSheet";
import { TextSize } from "../parts/TextSize";
import { holdsMoreThanTables } from "../shelf/holdings";
import { NewSetSheet } from "../shelf/sets/SetName";
import { sayOfShelf } from "../shelf/words";
import { say } from "../words";
import { isBlank } from "./blank_class";
import { ClassOpener } from "./ClassOpener";
import { CodeForm } from "./CodeForm";
import { GameBox } from "./GameBox";
import styles from "./Home.module.css";
import { Scenarios } from "./Scenarios";
import { LostKey, Tables, useTables } from "./Tables";
import { sayOfTables } from "./words";

export function Home() {
  const [open, setOpen] = useState<Box | "screen" | "print" | "set" | null>(null);
  const [rules, setRules] = useState(false);
  const close = () => setOpen(null);
  const mine = useTables();
  const tables = mine.tables.filter((table) => !isBlank(table));
  const listing = tables.length > 0 || mine.trouble !== "";
  const teaches = tables.some((table) => table.owner && isForClasses(table.game));
  // A shelf with only tables repeats this page, so it is among each table's options.
  const keepsSomething = mine.shelf !== null && (teaches || holdsMoreThanTables(mine.shelf));
  const returning = listing || keepsSomething;
  const toClass = FOR_CLASSES.map((box) => <ClassOpener key={box.id} box={box} />);
  const toShelf = keepsSomething && (
    <a class="button" href={shelfAddress()}>
      <Icon of={Library} />
      {sayOfShelf("shelf")}
    </a>
  );
  const toScreen = (place?: string) => (
    <Button class={classes("bare", place)} icon={Monitor} onPress={() => setOpen("screen")}>
      {say("be_big_screen")}
    </Button>
  );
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
        <TextSize corner class={styles.textSize} />
        <header>
          <h1>{say("parlour")}</h1>
          {!listing && <p class={styles.flourish}>{say("choose_game")}</p>}
        </header>
        {mine.lost && <LostKey />}
        {listing && <Tables {...mine} tables={tables} />}
        {(toShelf || teaches) && (
          <div class={styles.links}>
            {teaches && toClass}
            {toShelf}
          </div>
        )}
        {listing && <p class={classes(styles.flourish, styles.newGame)}>{say("choose_game")}</p>}
        <div class={styles.boxes}>
          {BOXES.map((box) => (
            <GameBox key={box.id} box={box} onOpen={() => setOpen(box)} />
          ))}
        </div>
        {!teaches && toClass}
        {!listing && toScreen(styles.onPhones)}
      </div>
      <footer>
        <p>
          <b class="display">{say("joining")}</b> <span class="quiet">{say("type_code")}</span>
        </p>
        <CodeForm as="player" button={say("join")} />
        {toScreen()}
      </footer>
      {open === "screen" && (
        <Sheet title={say("be_big_screen")} onClose={close}>
          <p>{say("big_screen_note")}</p>
          <CodeForm as="screen" button={say("show_table")} />
        </Sheet>
      )}
      {!rules && open && typeof open === "object" && (
        <Sheet title={open.name} onClose={close}>
          <NameForm
            class={styles.nameForm}
            label={say("your_name")}
            button={say("open_room")}
            suggested={recall("name")}
            onName={async (name, password, occasion) => {
              const unnamed = occasion ? say("unnamed") : undefined;
              const { code } = await openRoom(open.id, name.trim(), password, unnamed);
              await leaveFor(roomAddress(code) + (occasion && `#${occasion}`));
            }}
          >
            <p class={classes("quiet", styles.flourish)}>{say("or_alone")}</p>
            <Scenarios box={open} occasions={OCCASIONS} />
            <div class={styles.links}>
              <Button class="bare" icon={CircleHelp} onPress={() => setRules(true)}>
                {say("how_to_play")}
              </Button>
              {open.print && (
                <Button
                  class="bare"
                  icon={Printer}
                  onPress={() => open.print?.().then(print, () => toast(say("unreachable")))}
                >
                  {sayOfTables("print")}
                </Button>
              )}
              {open.usesSets && (
                <Button class="bare" icon={ImagePlus} onPress={() => setOpen("set")}>
                  {sayOfTables("own_pictures")}
                </Button>
              )}
            </div>
          </NameForm>
        </Sheet>
      )}
      {rules && open && typeof open === "object" && (
        <RulesSheet box={open} onClose={() => setRules(false)} />
      )}
      {open === "set" && <NewSetSheet onClose={close} />}
      {Print && <Print open={open === "print"} onClose={close} />}
    </main>
  );
}
