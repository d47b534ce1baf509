import { Images, Search } from "lucide";
import { useRef, useState } from "preact/hooks";
import { HostOnly, useOptions } from "../../../shell/lobby/options";
import { useVisit } from "../../../shell/room/visit";
import { Icon } from "../../../ui/components/Icon";
import { Sheet } from "../../../ui/components/Sheet";
import { Opener } from "../../../ui/components/settings";
import { toast } from "../../../ui/components/Toasts";
import type { Options } from "../types";
import { Done } from "./Done";
import type { Edits } from "./Gallery";
import { LeftOut, useReview } from "./LeftOut";
import { useLoaded } from "./loading";
import { OwnPictures } from "./OwnPictures";
import styles from "./Pictures.module.css";
import { discard, picturesOf, rename, shelfOf, UPLOADED } from "./requests";
import { useUploading } from "./uploading";
import { WordPicker } from "./WordPicker";
import { say } from "./words";

const TABS = { own_tab: Images, words_tab: Search };

function summary(pack: string | null, count: number, owner: boolean): string {
  if (pack) return say(pack === UPLOADED ? "summary_uploaded" : "summary_pack", { pack, count });
  if (count) return say("summary_words", { count });
  return say(owner ? "summary_none" : "summary_standard");
}

/** The lobby's row for a pack and chosen words. An upload goes on while its sheet is closed. */
export function Pictures() {
  const { code, owner = false } = useVisit().room;
  const [options, set] = useOptions<Options>();
  const { pack, targets } = options;
  const [tab, setTab] = useState<keyof typeof TABS | null>(null);
  const [changes, setChanges] = useState(0);
  const changed = () => setChanges((count) => count + 1);
  const close = () => setTab(null);
  const open = owner && tab !== null;

  const seen = useLoaded(() => (open ? look(code, pack) : undefined), [open, code, pack, changes]);
  const pictures = seen?.pack === pack ? seen.pictures : [];

  // A long upload outlives the drawing that began it.
  const latest = useRef(options);
  latest.current = options;
  const choose = async (chosen: string | null) => {
    if (chosen !== latest.current.pack) await set({ pack: chosen });
  };
  const uploading = useUploading(code, async (added) => {
    if (added > 0) await choose(UPLOADED);
    changed();
  });
  const review = useReview(uploading.progress ? null : changes);
  const attempt = (edit: Promise<unknown>) =>
    edit.then(changed, (trouble: Error) => toast(trouble.message));
  const remove = async (file?: string) => {
    await discard(code, file);
    uploading.forget();
    if ((await shelfOf(code)).uploaded === 0) await choose(null);
  };
  const edits: Edits = {
    rename: (file, name) => attempt(rename(code, file, name)),
    remove: (file) => attempt(remove(file)),
  };

  return (
    <>
      <HostOnly owner>
        <Opener
          label={say("pictures")}
          summary={summary(pack, targets.length, owner)}
          onPress={() => setTab("own_tab")}
        />
        {!open && <LeftOut review={review} />}
      </HostOnly>
      {open && (
        <Sheet title={say("pictures")} onClose={close}>
          <div class={styles.pictureTabs}>
            {(["own_tab", "words_tab"] as const).map((each) => (
              <button
                key={each}
                type="button"
                aria-pressed={each === tab}
                onClick={() => setTab(each)}
              >
                <Icon of={TABS[each]} />
                {say(each)}
              </button>
            ))}
          </div>
          {tab === "words_tab" ? (
            <WordPicker
              {...{ pack, pictures, targets }}
              onChange={(targets) => set({ targets })}
              onDone={close}
            />
          ) : (
            seen && (
              <OwnPictures
                {...{ pack, pictures, review, uploading, edits }}
                shelf={seen.shelf}
                onChoose={choose}
              />
            )
          )}
          {tab === "own_tab" && <Done onPress={close} />}
        </Sheet>
      )}
    </>
  );
}

async function look(code: string, pack: string | null) {
  const shelf = await shelfOf(code);
  const exists =
    pack === UPLOADED ? shelf.uploaded > 0 : shelf.packs.some(({ name }) => name === pack);
  return { shelf, pack, pictures: pack && exists ? (await picturesOf(code, pack)).pictures : [] };
}
