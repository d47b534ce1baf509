import { Crown, History, RotateCcw } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Badges } from "../../ui/components/Badge";
import { Button, SoundButton } from "../../ui/components/Button";
import { Confetti } from "../../ui/components/Confetti";
import { Icon } from "../../ui/components/Icon";
import { play } from "../../ui/sound";
import { CheerButtons, CheerLane } from "../cheers/Cheers";
import { tableLeftFor } from "../dailies/requests";
import { say as sayOfDailies } from "../dailies/words";
import { CornerInvitation } from "../lobby/Invitation";
import { goTo, replayAddress, roomAddress } from "../net/address";
import { hostName } from "../people/standing";
import type { SeatView } from "../types";
import { say } from "../words";
import styles from "./EndScreen.module.css";
import { Menu } from "./Menu";
import { PlayArea } from "./PlayArea";
import { useGame, useVisit } from "./visit";

const APPLAUSE = 2000; // ms before the result can be cleared away

interface Props {
  winners: SeatView[];
  /** In place of the winners' badges, such as a team's sign. */
  crest?: ComponentChildren;
  result: string;
  why: string;
  /** By everyone, to the game itself. */
  lost?: boolean;
  /** Something to take away, offered beside the replay. */
  keepsake?: ComponentChildren;
  /** For those who must not be away when the next game begins. */
  noReplay?: boolean;
  children: ComponentChildren;
}

/** The end of any game: who won, what the game has to show, and another go. */
export function EndScreen(props: Props) {
  const { winners, crest, result, why, lost, keepsake, noReplay, children } = props;
  const { code, play: game } = useGame();
  useEffect(() => play(lost ? "fail" : "win"), []);
  const { room, role } = useVisit();
  const replay = !noReplay && (
    <a class="button" href={replayAddress(code, game.number)}>
      <Icon of={History} />
      {say("watch_replay")}
    </a>
  );
  // A guest's footer has nothing else to press.
  const waits = role === "player" && !room.host;
  return (
    <main class={styles.finale}>
      <PlayArea>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it */}
        <div class={classes("sunburst", styles.finaleBody)} tabIndex={0}>
          <header>
            <div class={styles.crowned}>
              {winners.length > 0 && <Icon of={Crown} />}
              {crest || <Badges of={winners} />}
            </div>
            <h1>{result}</h1>
            <p class="quiet">{why}</p>
          </header>
          {children}
          <div class={styles.keepsakes}>
            <CheerButtons class={styles.cheering} />
            {keepsake}
            {!waits && replay}
          </div>
        </div>
      </PlayArea>
      <div class={styles.finaleTools}>
        <Menu class="bare" />
        <SoundButton class="bare" />
      </div>
      <Again>{waits && replay}</Again>
      <CheerLane class={styles.cheers} />
      {winners.length > 0 && <Confetti />}
    </main>
  );
}

function Again({ children }: { children: ComponentChildren }) {
  const { room, role, ask } = useVisit();
  const waiting = say(room.dealing ? "dealing" : "waiting_for_again", { host: hostName(room) });
  const played = room.play?.occasion;
  // A daily game has been seen, so another go is a new one. After a first game comes a real one.
  const occasion = played === "daily" ? "solo" : played;
  const again = () => ask({ type: "start", occasion });
  const toLobby = () => ask({ type: "to_lobby" });
  const learnt = played === "first";
  const alone = occasion === "solo";
  const table = alone && tableLeftFor(room.code);
  const [applauding, setApplauding] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setApplauding(false), APPLAUSE);
    return () => clearTimeout(timer);
  }, []);
  const held = applauding || room.dealing;
  return (
    <footer>
      {room.host ? (
        <>
          {table ? (
            <Button onPress={() => goTo(roomAddress(table))}>
              {sayOfDailies("back_to_table")}
            </Button>
          ) : (
            <Button disabled={held} onPress={learnt ? again : toLobby}>
              {say(learnt ? "practise_again" : alone ? "play_with_others" : "change_things")}
            </Button>
          )}
          <Button
            main
            disabled={held}
            icon={learnt || room.dealing ? undefined : RotateCcw}
            onPress={learnt ? toLobby : again}
          >
            {say(room.dealing ? "dealing" : learnt ? "play_for_real" : "play_again")}
          </Button>
        </>
      ) : (
        <p class="prompt">{waiting}</p>
      )}
      {children}
      {role === "watch" && (
        <Button main onPress={() => goTo(roomAddress(room.code))}>
          {say("take_seat")}
        </Button>
      )}
      {role === "screen" && <CornerInvitation class={styles.invitation} />}
    </footer>
  );
}
