import { Trophy } from "lucide";
import { Icon } from "../../ui/components/Icon";
import { replayAddress } from "../net/address";
import { useVisit } from "../room/visit";
import type { TableRecord } from "../types";
import { photoAddress } from "./loading";
import styles from "./Records.module.css";
import { namesOf } from "./telling";
import { say } from "./words";

/** Each opens the replay of the game that set it. */
export function Records({ of }: { of: TableRecord[] }) {
  const { code } = useVisit().room;
  return (
    <ul class={styles.records}>
      {of.map(({ kind, number, players, amount, photo, card }) => (
        <li key={kind}>
          <a class="beside" href={replayAddress(code, number)}>
            <span class={styles.picture}>
              {photo ? (
                <img class={styles.photo} src={photoAddress(code, number, photo)} alt="" />
              ) : card ? (
                <img src={`data:image/webp;base64,${card}`} alt="" />
              ) : (
                <Icon of={Trophy} />
              )}
            </span>
            <span class="grow">
              <b class="display">{say(kind)}</b>
              {say(`${kind}_was`, {
                name: namesOf(players),
                count: amount,
                seconds: amount / 1000,
              })}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
