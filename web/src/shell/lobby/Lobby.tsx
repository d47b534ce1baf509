import { ChevronLeft, CircleHelp, QrCode } from "lucide";
import { useLayoutEffect, useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Button, SoundButton } from "../../ui/components/Button";
import { Sheet } from "../../ui/components/Sheet";
import { TableDailies } from "../dailies/TableDailies";
import { FarButton } from "../far/FarInvitation";
import { boxOf, isForClasses } from "../games";
import { Glance } from "../history/Glance";
import { noteIfUsed } from "../home/blank_class";
import { Lid } from "../home/GameBox";
import { goHome, goTo, isFar, roomAddress } from "../net/address";
import { reasonFor } from "../net/refusals";
import { Languages } from "../parts/Languages";
import { RulesSheet } from "../parts/RulesSheet";
import topBarStyles from "../parts/TopBar.module.css";
import { hostName } from "../people/standing";
import { openInvitation } from "../room/Menu";
import { useVisit } from "../room/visit";
import { say, show } from "../words";
import { HowWePlay, WhatWePlay } from "./HowWePlay";
import { Invitation } from "./Invitation";
import styles from "./Lobby.module.css";
import { NobodyComing } from "./NobodyComing";
import { PlayHere } from "./PlayHere";
import { Seats } from "./Seats";
import { TableTitle } from "./TableTitle";

const BOTS_FOR_ONE = 2;
const MOST_UNDER_HISTORY = 12; // seats

export function Lobby() {
  const { room, role, plays, screens, ask } = useVisit();
  const [open, setOpen] = useState<"leave" | "rules" | null>(null);
  const close = () => setOpen(null);
  useLayoutEffect(() => noteIfUsed(room), [room]);
  const alone = room.seats.length === 1 && room.seats.every((seat) => seat.mine);
  const isGuest = plays && !room.owner;
  // Whoever has a seat has used the invitation already.
  const invites = room.host || !plays;
  // An owner who has moved their own seat here would otherwise wait for themselves.
  const led = !room.is_class && !room.seats.some((seat) => seat.host);
  const waiting = !plays ? "lobby_watcher" : led ? "lobby_guest_led" : "lobby_guest";
  const prompt = room.host
    ? show(!room.owner ? "lobby_deputy" : alone ? "lobby_host_alone" : "lobby_host")
    : show(waiting, { host: hostName(room) });
  return (
    <main class={classes(styles.lobby, role === "screen" && styles.fromAfar)}>
      <header class={topBarStyles.topBar}>
        <Button
          class="bare"
          icon={ChevronLeft}
          label={say(isGuest ? "leave_room" : "home")}
          onPress={() => (isGuest ? setOpen("leave") : goHome())}
        />
        <TableTitle />
        <Button
          class="bare"
          icon={CircleHelp}
          label={say("how_to_play")}
          onPress={() => setOpen("rules")}
        />
        <Languages brief />
        <SoundButton class="bare" />
      </header>
      <p class="prompt" role="status">
        {room.dealing ? say("dealing") : prompt}
        {screens.Welcome && <screens.Welcome />}
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it */}
      <div class={classes(styles.lobbyBody, !invites && styles.oneColumn)} tabIndex={0}>
        {invites ? (
          <Invitation />
        ) : (
          <div class={classes(styles.banner, boxOf(room.game).classes.box)} aria-hidden="true">
            <Lid box={boxOf(room.game)} />
          </div>
        )}
        <div class={classes("stack", room.seats.length > MOST_UNDER_HISTORY && styles.crowded)}>
          <FarButton />
          <NobodyComing />
          {!room.host && screens.Question && <screens.Question />}
          <Glance class={styles.glance} />
          <Seats />
          {room.host && <HowWePlay class={styles.howWePlay} />}
          {!room.host && <WhatWePlay />}
          {!invites && !isForClasses(room.game) && (
            <Button icon={QrCode} onPress={openInvitation}>
              {say("invite")}
            </Button>
          )}
          <PlayHere class="bare" />
          {!isFar() && <TableDailies />}
        </div>
      </div>
      {room.host && <StartBar alone={alone} />}
      {role === "watch" && (
        <footer>
          <Button main onPress={() => goTo(roomAddress(room.code))}>
            {say("take_seat")}
          </Button>
        </footer>
      )}
      {open === "rules" && <RulesSheet box={boxOf(room.game)} onClose={close} />}
      {open === "leave" && (
        <Sheet title={say("room", { code: room.code })} onClose={close}>
          <p>{say("leave_note")}</p>
          <Button main onPress={async () => (await ask({ type: "leave" })) && goHome()}>
            {say("leave_room")}
          </Button>
          <Button onPress={goHome}>{say("home_keeping_seat")}</Button>
        </Sheet>
      )}
    </main>
  );
}

function StartBar({ alone }: { alone: boolean }) {
  const { room, screens, ask } = useVisit();
  const obstacle = alone && room.obstacle?.error !== "uploading" ? null : room.obstacle;
  return (
    <footer>
      {obstacle && <p class="prompt">{reasonFor(obstacle)}</p>}
      {!obstacle && screens.BeforeStart && <screens.BeforeStart />}
      <Button
        main
        disabled={obstacle !== null || room.dealing}
        onPress={() => ask({ type: "start", bots: alone ? BOTS_FOR_ONE : 0 })}
      >
        {say(room.dealing ? "dealing" : alone ? "start_with_bots" : "start")}
      </Button>
    </footer>
  );
}
