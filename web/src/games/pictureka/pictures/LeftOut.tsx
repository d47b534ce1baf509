import { useOptions } from "../../../shell/lobby/options";
import { useVisit } from "../../../shell/room/visit";
import { picturesOf, roomHolder } from "../../../shell/shelf/editor/requests";
import { useLoaded } from "../../../shell/shelf/loading";
import type { Listing, Omission } from "../../../shell/shelf/types";
import { PACK_PREFIX } from "../../../shell/word_lists/requests";
import { listed } from "../../../ui/i18n/phrasebook";
import type { Options } from "../types";
import styles from "./LeftOut.module.css";
import { say } from "./words";

const MOST_NAMED = 3;
const OF_CATEGORIES = ["small_category", "colour_category", "many_categories"];

/** For the owner alone, since it names files. It waits while `changes` is null. */
export function useReview(changes: number | null): Listing | undefined {
  const { code, owner } = useVisit().room;
  const [{ pack, targets, colour_missions }] = useOptions<Options>();
  const words = targets.filter((id) => !id.startsWith(PACK_PREFIX)).length;
  const load = async (name: string) => {
    // Start says so if the pack has gone.
    const listing = await picturesOf({ holder: roomHolder(code), pack: name }, { left_out: "1" });
    return { name, listing };
  };
  const seen = useLoaded(
    () => (owner && pack && changes !== null ? load(pack) : undefined),
    [code, owner, pack, words, colour_missions, changes],
  );
  return owner && seen?.name === pack ? seen.listing : undefined;
}

function someOf(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return listed(more > 1 ? [...names.slice(0, MOST_NAMED), say("more", { count: more })] : names);
}

function sentences(omissions: Omission[]): string[] {
  return [...new Set(omissions.map(({ why }) => why))].map((why) => {
    const alike = omissions.filter((each) => each.why === why);
    const { count, most = 0 } = alike[0] as Omission;
    const names = someOf(alike.map(({ name = "" }) => name));
    return say(why, { names, count: count || alike.length, most });
  });
}

/** What gets no card. A printed set has every deck. */
export function LeftOut({ review, printed }: { review?: Listing; printed?: boolean }) {
  const [{ blue_only }] = useOptions<Options>();
  if (!review) return null;
  const omissions = (review.left_out ?? []).filter(
    ({ why }) => printed || !blue_only || !OF_CATEGORIES.includes(why),
  );
  const notes = sentences(omissions);
  if (notes.length === 0) return null;
  return (
    <ul class={styles.leftOut} aria-label={say("notes")}>
      {notes.map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}
