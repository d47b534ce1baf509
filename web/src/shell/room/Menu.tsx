import { signal } from "@preact/signals";
import {
  CircleHelp,
  Flag,
  House,
  Menu as Lines,
  LogOut,
  Pause,
  QrCode,
  Settings,
  Trophy,
  Users,
} from "lucide";
import { Button, SoundButton } from "../../ui/components/Button";
import { Sheet } from "../../ui/components/Sheet";
import { complain } from "../../ui/components/Toasts";
import { CheerButtons } from "../cheers/Cheers";
import { FarButton, FarSheet } from "../far/FarInvitation";
import { BOXES, boxOf } from "../games";
import { HistorySheet } from "../history/HistorySheet";
import { historyOf } from "../history/loading";
import { say as sayOfHistory } from "../history/words";
import { Invitation } from "../lobby/Invitation";
import { PlayHere } from "../lobby/PlayHere";
import { goHome } from "../net/address";
import { Languages } from "../parts/Languages";
import { TextSize } from "../parts/TextSize";
import { Confirm } from "../people/Confirm";
import { Players } from "../people/Players";
import { RoomSettings } from "../people/RoomSettings";
import type { HistoryPage } from "../types";
import { say } from "../words";
import styles from "./Menu.module.css";
import { reminderOpen } from "./PlayArea";
import { HOST_SEAT, useVisit } from "./visit";

const opened = signal<
  "menu" | "invite" | "players" | "room" | "end" | "leave" | HistoryPage | null
>(null);

function setOpen(sheet: typeof opened.value): void {
  opened.value = sheet;
}

export const openRoomSettings = (): void => setOpen("room");
export const openInvitation = (): void => setOpen("invite");

/** What was open belonged to the game or the lobby that has gone. */
export function closeSheets(): void {
  setOpen(null);
  reminderOpen.value = false;
}

export function Menu(props: { class?: string }) {
  return (
    <Button class={props.class} icon={Lines} label={say("menu")} onPress={() => setOpen("menu")} />
  );
}

/** Apart from the button, which moves to another part of the page when a phone is turned. */
export function MenuSheets() {
  const { room, plays, ask, send, screens } = useVisit();
  const open = opened.value;
  const close = () => setOpen(null);
  const closing = (work: () => unknown) => () => {
    close();
    work();
  };
  const underWay = room.play?.finished === false;
  // Lessons have reports instead.
  const hasHistory =
    room.play && BOXES.includes(boxOf(room.play.game)) && (room.play.number > 1 || !underWay);
  const openHistory = () =>
    historyOf(room.code).then(
      (first) => opened.value === "menu" && setOpen(first),
      (trouble: Error) => complain(trouble.message),
    );
  return (
    <>
      {open === "menu" && (
        <Sheet title={say("room", { code: room.code })} onClose={close}>
          <div class={styles.menu}>
            {underWay && room.play?.may_pause && room.play.clock.type === "running" && (
              <Button main icon={Pause} onPress={closing(() => ask({ type: "pause" }))}>
                {say("pause")}
              </Button>
            )}
            <div class="beside">
              <HowToPlay onOpen={close} />
              <SoundButton />
            </div>
            <CheerButtons />
            {screens.InMenu && <screens.InMenu />}
            <Languages />
            <TextSize />
            {plays && (
              <Button icon={Users} onPress={() => setOpen("players")}>
                {say("the_players")}
              </Button>
            )}
            {hasHistory && (
              <Button icon={Trophy} onPress={openHistory}>
                {sayOfHistory("title")}
              </Button>
            )}
            {room.host && (
              <Button icon={Settings} onPress={() => setOpen("room")}>
                {say("room_settings")}
              </Button>
            )}
            <Button icon={QrCode} onPress={openInvitation}>
              {say("invite")}
            </Button>
            <FarButton onOpen={close} />
            {underWay && room.host && (
              <Button icon={Flag} onPress={() => setOpen("end")}>
                {say("end_game")}
              </Button>
            )}
            {room.seats.some((seat) => seat.mine) && (
              <Button icon={LogOut} onPress={() => setOpen("leave")}>
                {say("leave_game")}
              </Button>
            )}
            <PlayHere />
            <Button icon={House} onPress={goHome}>
              {say("home")}
            </Button>
          </div>
        </Sheet>
      )}
      {open === "invite" && (
        <Sheet title={say("invite")} onClose={close}>
          <Invitation />
        </Sheet>
      )}
      <FarSheet />
      {open && typeof open === "object" && <HistorySheet first={open} onClose={close} />}
      {open === "players" && <Players onClose={close} />}
      {open === "room" && room.host && <RoomSettings onClose={close} />}
      {open === "leave" && (
        <Sheet title={say("leave_game")} onClose={close}>
          <Confirm
            button={say("leave_game")}
            onSure={async () => (await ask({ type: "leave" })) && goHome()}
            onCancel={close}
          >
            {say(room.owner ? "owner_leave_note" : "leave_note")}{" "}
            {underWay && say("stand_in_finishes")}
          </Confirm>
        </Sheet>
      )}
      {open === "end" && underWay && (
        <Sheet title={say("end_game")} onClose={close}>
          <p>{say("end_game_note")}</p>
          <Button main onPress={closing(() => send({ action: { type: "end" }, seat: HOST_SEAT }))}>
            {say("end_game")}
          </Button>
        </Sheet>
      )}
    </>
  );
}

function HowToPlay({ onOpen }: { onOpen?: () => void }) {
  const open = () => {
    onOpen?.();
    reminderOpen.value = true;
  };
  return (
    <Button class="grow snug" icon={CircleHelp} onPress={open}>
      {say("how_to_play")}
    </Button>
  );
}

/** The menu and its two likeliest items, where there is room to lay them out. */
export function Tools() {
  return (
    <div class="beside">
      <Menu />
      <SoundButton />
      <HowToPlay />
    </div>
  );
}
