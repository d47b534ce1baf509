import { ChevronLeft, ChevronRight, Share, SkipBack, SkipForward } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { clamp } from "../../ui/clamp";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/components/Button";
import { complain } from "../../ui/components/Toasts";
import { shape } from "../../ui/screen";
import { boxOf, useScreens } from "../games";
import { goTo, roomAddress, withoutFragment } from "../net/address";
import { deleteDrawing, replayOf, roomInfo, Trouble } from "../net/api";
import { lastRole } from "../net/last_role";
import { patched } from "../net/patches";
import { Shut, Waiting } from "../parts/Notice";
import { shareLink } from "../parts/ShareLink";
import topBarStyles from "../parts/TopBar.module.css";
import { ReplayContext } from "../room/visit";
import type { Frame } from "../types";
import { say } from "../words";
import styles from "./Replay.module.css";

interface Loaded {
  code: string;
  frames: Frame[];
  link: string;
  /** The room's address, for this browser's part in it. */
  room: string;
  owner: boolean;
}

async function fetchReplay(typed: string, number: string): Promise<Loaded> {
  // One after the other, since the first sets the cookie that a private room's board needs.
  const info = await roomInfo(typed);
  const { first, steps } = await replayOf(info.code, number);
  const frames = [first];
  for (const changes of steps) frames.push(patched(frames.at(-1) as Frame, changes));
  const link = `${withoutFragment(info.link)}/games/${number}`;
  const cameFrom = document.referrer.split("?")[0] === roomAddress(info.code) && document.referrer;
  const room =
    cameFrom || roomAddress(info.code, info.role === "watcher" ? "watch" : lastRole(info.code));
  return { code: info.code, frames, link, room, owner: info.role === "owner" };
}

export function Replay({ code, number }: { code: string; number: string }) {
  const [loaded, setLoaded] = useState<Loaded | Error | null>(null);
  const load = () => fetchReplay(code, number).then(setLoaded, setLoaded);
  useEffect(() => void load(), [code, number]);
  if (!loaded) return <Waiting />;
  if (!(loaded instanceof Error)) return <Player {...loaded} reload={load} />;
  const shutOut =
    loaded instanceof Trouble && ["members_only", "room_locked"].includes(loaded.code);
  const toRoom = <Button onPress={() => goTo(roomAddress(code))}>{say("room", { code })}</Button>;
  return <Shut reason={loaded.message}>{shutOut ? toRoom : undefined}</Shut>;
}

function Player({
  code,
  frames,
  link,
  room,
  owner,
  reload,
}: Loaded & { reload: () => Promise<void> }) {
  const last = frames.length - 1;
  const [step, setStep] = useState(0);
  const go = (to: number) => setStep(clamp(to, 0, last));
  const { play, secrets, chapter } = frames[step] as Frame;
  const screens = useScreens(play.game);
  const game = boxOf(play.game).name;
  useEffect(() => {
    document.title = say("replay_of", { game });
  }, [game]);
  if (!screens) return <Waiting />;

  const throwOut = (seat: number) =>
    deleteDrawing(code, play.number, seat)
      .catch((error: Error) => complain(error.message))
      .then(reload);
  const opening = (wanted: number) => frames.findIndex((frame) => frame.chapter >= wanted);
  const back = opening(frames[step - 1]?.chapter ?? 0);
  const on = opening(chapter + 1) < 0 ? last : opening(chapter + 1);
  return (
    <main class={classes(styles.replay, shape.value)}>
      <header class={topBarStyles.topBar}>
        <Button
          class="bare"
          icon={ChevronLeft}
          label={say("back_to_room", { code })}
          onPress={() => goTo(room)}
        />
        <h1 class="grow clipped">{say("replay_of", { game })}</h1>
        <Button
          class="bare"
          icon={Share}
          label={say("share_link")}
          onPress={() => shareLink(link)}
        />
      </header>
      <ReplayContext.Provider value={{ code, play, deleteDrawing: owner ? throwOut : undefined }}>
        <screens.Hindsight secrets={secrets} />
      </ReplayContext.Provider>
      <footer>
        <input
          type="range"
          max={last}
          value={step}
          aria-label={say("replay_step")}
          aria-valuetext={say("step_of", { step: step + 1, steps: last + 1 })}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        <Button
          icon={SkipBack}
          label={say("chapter_back")}
          disabled={!step}
          onPress={() => go(back)}
        />
        <Button
          icon={ChevronLeft}
          label={say("step_back")}
          disabled={!step}
          onPress={() => go(step - 1)}
        />
        <Button
          main
          icon={step < last ? ChevronRight : undefined}
          onPress={() => go(step < last ? step + 1 : 0)}
        >
          {say(step < last ? "step_on" : "from_the_start")}
        </Button>
        <Button
          icon={SkipForward}
          label={say("chapter_on")}
          disabled={step === last}
          onPress={() => go(on)}
        />
      </footer>
    </main>
  );
}
