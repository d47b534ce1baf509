import { Cake, Check, Gem, type IconNode, Mail, Undo2, Users } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PlayArea } from "../../../shell/room/PlayArea";
import { isKeyed } from "../../../ui/a11y/focus";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/components/Button";
import { Icon } from "../../../ui/components/Icon";
import { shape } from "../../../ui/screen";
import { Holdings } from "../exchange/Holdings";
import { nameOf } from "../names";
import { Bar } from "../play/Bar";
import playStyles from "../play/Play.module.css";
import { type Table, useTable } from "../table";
import { say, show } from "../words";
import styles from "./Arranging.module.css";
import { Carried } from "./carrying";
import { useDesk } from "./desk";
import { Hand, OpenLetter } from "./Hand";
import { goToTray } from "./keys";
import { MatWindow } from "./MatWindow";
import { placingPrompt } from "./Places";
import { Tray } from "./Tray";

type Drawer = "letter" | "guests" | "decorations";

function promptFor(table: Table, lifted: string | null): ComponentChildren {
  const { view, phase, awaitingMe, awaitedNames } = table;
  const waiting = () => show("waiting_at_desk", { names: awaitedNames() });
  if (awaitingMe && (phase.type === "asking" || phase.type === "bidding")) return show("do_return");
  if (phase.type === "stashing") {
    const guest = view.desk?.open?.guest;
    if (!awaitingMe) return waiting();
    return guest ? show("do_stash_open", { name: nameOf(guest) }) : show("do_stash");
  }
  if (lifted) return placingPrompt(lifted);
  if (!awaitingMe && view.awaited.length > 0) return waiting();
  if (view.round > view.rounds) return show("do_last", { theft: view.thieves.length > 0 });
  return show(view.desk?.open || !view.desk?.readable.length ? "do_arrange" : "do_open");
}

/** `onExchange` is the way back, while an exchange is going on. */
export function Arranging({ onExchange }: { onExchange: (() => void) | null }) {
  const table = useTable();
  const { view, offered } = table;
  const { desk, owned, lifted } = useDesk();
  const [drawer, setDrawer] = useState<Drawer>("letter");
  const [lit, setLit] = useState<string | null>(null);
  const [looking, setLooking] = useState(false);
  const hasCamera = offered("aim");
  const guest = desk.open?.guest;
  useEffect(() => () => void (guest && setLit(null)), [guest]);

  const tab = (name: "guests" | "decorations", icon: IconNode) => (
    <button
      type="button"
      class={classes("button", playStyles.tab, name === "guests" && styles.forGuests)}
      aria-pressed={drawer === name}
      onClick={(click) => {
        setDrawer(drawer === name ? "letter" : name);
        if (isKeyed(click) && drawer !== name) goToTray(name);
      }}
    >
      <Icon of={icon} />
      {say(name)}
    </button>
  );
  return (
    <>
      <Bar
        prompt={looking ? show(hasCamera ? "framing" : "crouching") : promptFor(table, lifted)}
      />
      <PlayArea>
        <div class={styles.desk} data-drawer={drawer} data-looking={looking}>
          <MatWindow lit={lit} looking={looking} onLook={setLooking} />
          <div class={classes(styles.drawer, styles.trays)}>
            <Tray of="guests" items={view.guests} label={say("guests")} />
            <Tray of="decorations" items={owned} label={say("decorations")} />
          </div>
          <div class={classes(styles.drawer, styles.reading)}>
            <OpenLetter lit={lit} onZone={setLit} />
          </div>
          <Hand onOpen={() => setDrawer("letter")} />
          {shape.value === "wide" && <Holdings others />}
        </div>
      </PlayArea>
      {/* For when the hand is empty. */}
      <footer data-landing>
        {tab("guests", Users)}
        {tab("decorations", Cake)}
        <MainButton onExchange={onExchange} />
      </footer>
      <Carried />
    </>
  );
}

function MainButton({ onExchange }: { onExchange: (() => void) | null }) {
  const { offered, answer, awaitingMe } = useTable();
  const { desk, read } = useDesk();
  const envelope = desk.open?.guest;
  if (onExchange) {
    return (
      <Button main onPress={onExchange}>
        {say("to_exchange")}
      </Button>
    );
  }
  if (offered("stash")) {
    return (
      <Button
        key={Boolean(envelope)}
        main
        same="step"
        class={styles.stash}
        icon={envelope ? Gem : Mail}
        onPress={() =>
          envelope ? answer({ type: "stash", envelope }) : read(desk.readable[0] ?? "")
        }
      >
        {envelope ? say("stash", { name: nameOf(envelope) }) : say("stash_closed")}
      </Button>
    );
  }
  if (offered("ready") && !awaitingMe) {
    return (
      <Button
        key="unready"
        same="step"
        class={playStyles.wideButton}
        icon={Undo2}
        onPress={() => answer({ type: "ready", ready: false })}
      >
        {say("not_ready")}
      </Button>
    );
  }
  return (
    <Button
      key="ready"
      same="step"
      main
      icon={Check}
      disabled={!offered("ready")}
      onPress={() => answer({ type: "ready" })}
    >
      {say("ready")}
    </Button>
  );
}
