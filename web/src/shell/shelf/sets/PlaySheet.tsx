import { Presentation } from "lucide";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/components/Button";
import { Sheet } from "../../../ui/components/Sheet";
import { toastError } from "../../../ui/components/Toasts";
import { recall } from "../../../ui/storage";
import { BOXES, type Box, FOR_CLASSES } from "../../games";
import { ClassOpener } from "../../home/ClassOpener";
import { titleOf } from "../../home/TableSheet";
import { sayOfTables } from "../../home/words";
import { leaveFor, roomAddress } from "../../net/address";
import { openRoom } from "../../net/api";
import { NameForm } from "../../parts/NameForm";
import menuStyles from "../../room/Menu.module.css";
import { say } from "../../words";
import { chooseSet } from "../choosing";
import { isUnfinished } from "../holdings";
import { useLoaded } from "../loading";
import { myShelf } from "../requests";
import type { SetSummary } from "../types";
import { sayOfShelf } from "../words";

const SHOWN_AT_FIRST = 5;

export function PlaySheet({ set, onClose }: { set: SetSummary; onClose: () => void }) {
  const game = (BOXES.find((box) => box.usesSets) as Box).id;
  const [all, setAll] = useState(false);
  const tables = useLoaded(myShelf, [])?.tables.filter(
    (table) => !table.casual && table.state !== "damaged",
  );
  const free = tables?.filter((table) => !isUnfinished(table)) ?? [];
  // A class's table stays a class's.
  const playAt = (code: string, playing = game) =>
    chooseSet(code, FOR_CLASSES.some(({ id }) => id === playing) ? playing : game, set).then(() =>
      leaveFor(roomAddress(code)),
    );
  // So that trying again opens no second room.
  const opened = useRef<string | null>(null);
  const playAtNew = async (name: string, password?: string) => {
    opened.current ??= (await openRoom(game, name.trim(), password)).code;
    await playAt(opened.current);
    opened.current = null;
  };
  const forLessons = set.words > set.pictures;
  const lesson = { main: true, icon: Presentation, children: sayOfShelf("new_lesson") };
  return (
    <Sheet title={sayOfShelf("play")} onClose={onClose}>
      {!forLessons && (
        <NameForm
          label={say("your_name")}
          button={sayOfShelf("new_table")}
          suggested={recall("name")}
          onName={playAtNew}
        />
      )}
      {FOR_CLASSES.map((box) => (
        <ClassOpener
          key={box.id}
          box={box}
          prepare={(code) => chooseSet(code, box.id, set)}
          button={forLessons ? lesson : undefined}
        />
      ))}
      {free.length > 0 && (
        <>
          <h3>{sayOfShelf("old_table")}</h3>
          <div class={menuStyles.menu}>
            {(all ? free : free.slice(0, SHOWN_AT_FIRST)).map((table) => (
              <Button
                key={table.code}
                onPress={() => playAt(table.code, table.game).catch(toastError)}
              >
                <bdi>{titleOf(table)}</bdi>
              </Button>
            ))}
          </div>
        </>
      )}
      {!all && free.length > SHOWN_AT_FIRST && (
        <Button class="bare" onPress={() => setAll(true)}>
          {sayOfTables("show_more", { count: free.length - SHOWN_AT_FIRST })}
        </Button>
      )}
      {tables?.some(isUnfinished) && <p class="quiet">{sayOfShelf("busy_tables")}</p>}
    </Sheet>
  );
}
