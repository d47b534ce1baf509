import "./Replay.css";
import { ChevronLeft, ChevronRight, Share, SkipBack, SkipForward } from "lucide";
import { useEffect, useState } from "preact/hooks";
import { clamp } from "../../ui/clamp";
import { Button } from "../../ui/components/Button";
import { shape } from "../../ui/screen";
import { share } from "../../ui/share";
import { boxOf, useScreens } from "../games";
import { goTo, roomAddress, withoutFragment } from "../net/address";
import { replayOf, roomInfo, Trouble } from "../net/api";
import { patched } from "../net/patches";
import { Shut, Waiting } from "../parts/Notice";
import { ReplayContext } from "../room/visit";
import type { Frame } from "../types";
import { say } from "../words";

interface Reel {
  code: string;
  frames: Frame[];
  link: string;
  /** The room's address, for this browser's part in it. */
  room: string;
}

async function fetchReel(typed: string, number: string): Promise<Reel> {
  // One after the other, since the first sets the cookie that a private room's board needs.
  const plate = await roomInfo(typed);
  const { first, steps } = await replayOf(plate.code, number);
  const frames = [first];
  for (const changes of steps) frames.push(patched(frames.at(-1) as Frame, changes));
  const link = `${withoutFragment(plate.link)}/games/${number}`;
  const cameFrom = document.referrer.split("?")[0] === roomAddress(plate.code) && document.referrer;
  const room = cameFrom || roomAddress(plate.code, plate.role === "watcher" ? "watch" : "player");
  return { code: plate.code, frames, link, room };
}

export function Replay({ code, number }: { code: string; number: string }) {
  const [reel, setReel] = useState<Reel | Error | null>(null);
  useEffect(() => void fetchReel(code, number).then(setReel, setReel), [code, number]);
  if (!reel) return <Waiting />;
  if (!(reel instanceof Error)) return <Projector {...reel} />;
  const shutOut = reel instanceof Trouble && ["members_only", "room_locked"].includes(reel.code);
  const toRoom = <Button onPress={() => goTo(roomAddress(code))}>{say("room", { code })}</Button>;
  return <Shut reason={reel.message}>{shutOut ? toRoom : undefined}</Shut>;
}

function Projector({ code, frames, link, room }: Reel) {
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

  const opening = (wanted: number) => frames.findIndex((frame) => frame.chapter >= wanted);
  const back = opening(frames[step - 1]?.chapter ?? 0);
  const on = opening(chapter + 1) < 0 ? last : opening(chapter + 1);
  return (
    <main class={`replay ${shape.value}`}>
      <header class="top-bar">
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
          onPress={() => share({ url: link }, say("link_copied"))}
        />
      </header>
      <ReplayContext.Provider value={{ code, play }}>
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
