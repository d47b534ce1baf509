import { useState } from "preact/hooks";
import { Button } from "../../../ui/components/Button";
import { Sheet } from "../../../ui/components/Sheet";
import { toastError } from "../../../ui/components/Toasts";
import { listed } from "../../../ui/i18n/phrasebook";
import { show as showOfDailies } from "../../dailies/words";
import { titleOf } from "../../home/TableSheet";
import { sayOfTables } from "../../home/words";
import { moveShelf, storedKey, switchTo } from "../../net/shelf_key";
import { Notice, Shut, Waiting } from "../../parts/Notice";
import { say } from "../../words";
import { isEmpty, myHoldings } from "../holdings";
import { useAnswer } from "../loading";
import { shelfWith } from "../requests";
import type { ShelfView } from "../types";
import { sayOfShelf, showOfShelf } from "../words";
import { ShelfLink } from "./ShelfLink";

const MOST_NAMED = 12;

function someOf(names: string[]): string {
  const count = names.length - MOST_NAMED;
  const more = sayOfTables("others", { count });
  return listed(count > 1 ? [...names.slice(0, MOST_NAMED), more] : names);
}

function Contents({ title, shelf }: { title: string; shelf: ShelfView }) {
  const { tables, sets, homework, solo_games: count } = shelf;
  const names = {
    tables: tables.map(titleOf),
    sets: sets.map((set) => set.name),
    homework: homework.map((each) => each.name),
  };
  return (
    <div>
      <p class="quiet">{title}</p>
      <ul>
        {isEmpty(shelf) && <li>{sayOfShelf("nothing")}</li>}
        {(["tables", "sets", "homework"] as const).map(
          (kind) =>
            names[kind].length > 0 && (
              <li key={kind}>{showOfShelf(`${kind}_named`, { names: someOf(names[kind]) })}</li>
            ),
        )}
        {count > 0 && <li>{showOfDailies("on_shelf", { count })}</li>}
      </ul>
    </div>
  );
}

/** Opens a private link's shelf, unless that would cost this browser the things that it has. */
export function LinkArrival({ linked, onDone }: { linked: string; onDone: () => void }) {
  const [switching, setSwitching] = useState(false);
  const open = () => switchTo(linked).then(onDone);
  const [both, again] = useAnswer(async () => {
    // With no key at all, the server would go by the cookie.
    const theirs = await shelfWith(linked || "-");
    const { shelf: mine } = await myHoldings();
    // The link's key would cost the computer's owner their own.
    if (mine?.computer && mine.id === theirs.id) return void onDone();
    const inTheWay = mine && mine.id !== theirs.id && !isEmpty(mine);
    return inTheWay ? { mine, theirs, key: storedKey() as string } : open().then(() => undefined);
  }, []);
  if (both instanceof Error) {
    // Loading the page again would not do, since the key has left the address.
    return (
      <Shut reason={both.message}>
        {both.code !== "no_such_shelf" && <Button onPress={again}>{say("try_again")}</Button>}
      </Shut>
    );
  }
  if (!both) return <Waiting reason={sayOfShelf("opening")} />;
  return (
    <Notice>
      <section class="paper stack">
        <h2>{sayOfShelf("two_shelves")}</h2>
        <Contents title={sayOfShelf("on_this_one")} shelf={both.mine} />
        <Contents title={sayOfShelf("on_that_one")} shelf={both.theirs} />
        <p>{sayOfShelf("move_note")}</p>
      </section>
      <Button onPress={() => moveShelf(both.key, linked).then(open).catch(toastError)}>
        {sayOfShelf("move")}
      </Button>
      <Button onPress={() => setSwitching(true)}>{sayOfShelf("switch")}</Button>
      <Button onPress={onDone}>{say("cancel")}</Button>
      {switching && (
        <Sheet title={sayOfShelf("switch")} onClose={() => setSwitching(false)}>
          <p>{sayOfShelf("switch_note")}</p>
          <ShelfLink />
          <Button onPress={() => open().catch(toastError)}>{sayOfShelf("switch_now")}</Button>
        </Sheet>
      )}
    </Notice>
  );
}
