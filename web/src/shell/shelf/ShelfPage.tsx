import { Dices, Download, Plus, Smartphone } from "lucide";
import { useState } from "preact/hooks";
import { Button } from "../../ui/components/Button";
import { Icon } from "../../ui/components/Icon";
import { LostKey, Tables, useTables } from "../home/Tables";
import { sayOfTables } from "../home/words";
import { HomeworkList } from "../homework/owner/HomeworkList";
import { at } from "../net/address";
import { Waiting } from "../parts/Notice";
import { say } from "../words";
import { Computer } from "./computer/Computer";
import { DevicesSheet } from "./devices/DevicesSheet";
import { isUnfinished } from "./holdings";
import { Page } from "./Page";
import styles from "./Page.module.css";
import { Reports } from "./reports/Reports";
import { ImportButton, ImportNews, useImporting } from "./sets/Import";
import { NewSetSheet } from "./sets/SetName";
import { Sets } from "./sets/Sets";
import { sayOfShelf } from "./words";

export function ShelfPage() {
  const mine = useTables();
  const { shelf, tables, refresh } = mine;
  const [open, setOpen] = useState<"new" | "devices" | null>(null);
  const close = () => setOpen(null);
  const importing = useImporting(refresh);
  if (!mine.loaded) return <Waiting reason={sayOfShelf("opening")} />;
  const sets = shelf?.sets ?? [];
  const waiting = tables.some((table) => !table.casual && isUnfinished(table));
  const tableList = (tables.length > 0 || mine.trouble) && (
    <div class="stack">
      <h2>{sayOfTables("yours")}</h2>
      <Tables {...mine} filling />
    </div>
  );
  return (
    <Page title={sayOfShelf("shelf")} back={{ address: at("./").href, label: say("home") }}>
      {mine.lost && <LostKey />}
      <div class={styles.actions}>
        {shelf?.computer && (
          // The app opens this page, and most people have come to play.
          <a class="main-button" href={at("./").href}>
            <Icon of={Dices} />
            {sayOfShelf("play_a_game")}
          </a>
        )}
        <Button main={!shelf?.computer} icon={Plus} onPress={() => setOpen("new")}>
          {sayOfShelf("new_set")}
        </Button>
        {shelf?.uploads !== false && <ImportButton importing={importing} />}
        {sets.length > 0 && (
          <a class="button" href={at("api/shelf/export").href} download>
            <Icon of={Download} />
            {sayOfShelf("export_all")}
          </a>
        )}
        <Button icon={Smartphone} onPress={() => setOpen("devices")}>
          {sayOfShelf("devices")}
        </Button>
      </div>
      <ImportNews importing={importing} />
      {waiting && tableList}
      {(shelf || !mine.trouble) && (
        <section class="stack" aria-label={sayOfShelf("sets")}>
          <h2>{sayOfShelf("sets")}</h2>
          <Sets sets={sets} />
        </section>
      )}
      {shelf && <HomeworkList homework={shelf.homework} />}
      {shelf && <Reports shelf={shelf} />}
      {!waiting && tableList}
      {shelf?.computer && <Computer mine={shelf.id} onChange={refresh} />}
      {open === "new" && <NewSetSheet onClose={close} />}
      {open === "devices" && <DevicesSheet shelf={shelf} onChange={refresh} onClose={close} />}
    </Page>
  );
}
