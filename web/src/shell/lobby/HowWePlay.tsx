import { Repeat, Settings } from "lucide";
import { useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/components/Button";
import { Sheet } from "../../ui/components/Sheet";
import { Opener } from "../../ui/components/settings";
import { BOXES, boxOf } from "../games";
import { Scenarios } from "../home/Scenarios";
import { OCCASIONS } from "../net/address";
import { openRoomSettings } from "../room/Menu";
import { useVisit } from "../room/visit";
import { say } from "../words";
import styles from "./Lobby.module.css";

/** The host's choices. */
export function HowWePlay(props: { class?: string }) {
  const { room, screens } = useVisit();
  // It belongs to one game's lobby, so choosing another game closes it.
  const [openIn, setOpenIn] = useState<string>();
  const close = () => setOpenIn(undefined);
  if (openIn && openIn !== room.game) close();
  return (
    <section class={classes("stack", props.class)}>
      <h2>{say("how_we_play")}</h2>
      <screens.Options />
      <div class={styles.seldom}>
        <Button class="bare" icon={Settings} onPress={openRoomSettings}>
          {say("room_settings")}
        </Button>
        <Button class="bare" icon={Repeat} onPress={() => setOpenIn(room.game)}>
          {say("something_else")}
        </Button>
      </div>
      {openIn === room.game && <SomethingElse onClose={close} />}
    </section>
  );
}

function SomethingElse({ onClose }: { onClose: () => void }) {
  const { room, screens, ask } = useVisit();
  const others = BOXES.filter(({ id }) => id !== room.game && id !== screens.Instead?.game);
  const people = room.seats.filter((seat) => !seat.bot);
  return (
    <Sheet title={say("something_else")} onClose={onClose}>
      {screens.Instead && <screens.Instead.Button />}
      {others.map((box) => (
        <Button
          key={box.id}
          icon={Repeat}
          onPress={() => ask({ type: "choose_game", game: box.id })}
        >
          {say("play_instead", { game: box.name })}
        </Button>
      ))}
      {boxOf(room.game).solo && people.some((seat) => seat.mine) && (
        <Scenarios
          box={boxOf(room.game)}
          occasions={people.length === 1 ? OCCASIONS : ["first"]}
          onChoose={(occasion, day) => ask({ type: "start", occasion, day })}
        />
      )}
    </Sheet>
  );
}

/** For the others: the way to play that the host has chosen, and behind it the options. */
export function WhatWePlay() {
  const { room, role, screens } = useVisit();
  const [open, setOpen] = useState(false);
  if (!screens.wayOf) return null;
  if (role === "screen") return <p class={styles.way}>{screens.wayOf(room)}</p>;
  return (
    <div class="paper">
      <Opener
        label={say("how_we_play")}
        summary={screens.wayOf(room)}
        onPress={() => setOpen(true)}
      />
      {open && (
        <Sheet title={say("how_we_play")} onClose={() => setOpen(false)}>
          <p class="quiet">{say("host_chooses")}</p>
          <screens.Options />
        </Sheet>
      )}
    </div>
  );
}
