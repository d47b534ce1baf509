import { BookOpen, Eye, Lock, Sparkle, Star } from "lucide";
import { useState } from "preact/hooks";
import { focusIn, isKeyed } from "../../../ui/a11y/focus";
import { useRoving } from "../../../ui/a11y/roving";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/components/Button";
import { Icon } from "../../../ui/components/Icon";
import { Sheet } from "../../../ui/components/Sheet";
import { nameOf } from "../names";
import { looksOf, placeOf } from "../parts/describing";
import { Letter } from "../parts/Letter";
import { Item } from "../parts/Portrait";
import { useTable } from "../table";
import { say } from "../words";
import { useDesk } from "./desk";
import styles from "./Hand.module.css";
import { goToMat } from "./keys";

const NOTES = { on_loan: Eye, sealed: Lock, just_in: Sparkle };

/** Those that the latest exchange brought. */
function useNewcomers(): string[] {
  const { view, me } = useTable();
  const trades = (view.exchange?.news ?? []).flatMap((news) =>
    news.type === "traded" ? news.trades : news.type === "lent" ? news.loans : [],
  );
  return trades.filter((trade) => trade.taker === me).flatMap((trade) => trade.items);
}

/** The envelopes that this player holds or has been lent. */
export function Hand({ onOpen }: { onOpen?: () => void }) {
  const { view, stage } = useTable();
  const { desk, mat, read, lift } = useDesk();
  const roving = useRoving<HTMLDivElement>();
  const newcomers = useNewcomers();
  const held = view.holdings.hands[desk.seat] ?? [];
  const open = (guest: string, click: MouseEvent) => {
    if (desk.readable.includes(guest)) onOpen?.();
    if (!(onOpen && isKeyed(click) && desk.open?.guest === guest)) return read(guest);
    lift(guest);
    goToMat(placeOf(mat, guest));
  };
  return (
    <div class={styles.hand}>
      <span class="quiet" aria-hidden="true">
        {say("you_hold")}
      </span>
      <div
        class={styles.handEnvelopes}
        {...roving}
        role="toolbar"
        aria-label={say("you_hold")}
        data-landing
      >
        {[...new Set([...held, ...desk.readable])].map((guest) => {
          const fresh = newcomers.includes(guest) && "just_in";
          const note = !held.includes(guest)
            ? "on_loan"
            : !desk.readable.includes(guest)
              ? "sealed"
              : fresh;
          return (
            <button
              key={guest}
              type="button"
              aria-pressed={desk.open?.guest === guest}
              aria-description={looksOf(stage, guest)}
              onClick={(click) => open(guest, click)}
            >
              <Item of={guest} />
              {note && (
                <span
                  class={styles.envelopeNote}
                  data-note={note}
                  role="img"
                  aria-label={say(note)}
                  title={say(note)}
                >
                  <Icon of={NOTES[note]} />
                </span>
              )}
            </button>
          );
        })}
      </div>
      <Notebook />
    </div>
  );
}

export function Notebook() {
  const { options, desk } = useTable().view;
  const [open, setOpen] = useState(false);
  if (!options.notebook || !desk) return null;
  return (
    <>
      <Button icon={BookOpen} label={say("notes")} onPress={() => setOpen(true)} />
      {open && (
        <Sheet title={say("notes")} onClose={() => setOpen(false)}>
          {desk.notebook.length === 0 && <p>{say("notes_empty")}</p>}
          {desk.notebook.map((letter) => (
            <Letter key={letter.guest} letter={letter} />
          ))}
        </Sheet>
      )}
    </>
  );
}

export function OpenLetter(props: { lit?: string | null; onZone?: (zone: string | null) => void }) {
  const { view, offered, answer } = useTable();
  const { desk } = useDesk();
  const [asking, setAsking] = useState(false);
  if (!desk.open) return <Unopened />;
  const envelope = desk.open.guest;
  const name = nameOf(envelope);
  const maySlip = offered("vip") && view.holdings.hands[desk.seat]?.includes(envelope);
  const slip = () => {
    setAsking(false);
    return answer({ type: "vip", envelope });
  };
  return (
    <>
      <Letter letter={desk.open} {...props}>
        {maySlip && (
          <Button icon={Star} onPress={() => setAsking(true)}>
            {say("slip_vip")}
          </Button>
        )}
      </Letter>
      {asking && maySlip && (
        <Sheet title={say("vip_title", { name })} onClose={() => setAsking(false)}>
          <p>{say("vip_note", { name })}</p>
          <Button main icon={Star} onPress={slip}>
            {say("slip_vip")}
          </Button>
        </Sheet>
      )}
    </>
  );
}

function Unopened() {
  const { desk, read } = useDesk();
  const guest = useNewcomers().find((each) => desk.readable.includes(each)) ?? desk.readable[0];
  if (!guest) return <p class={classes("quiet", styles.noLetter)}>{say("nothing_to_read")}</p>;
  const open = () => {
    // This button is about to go.
    focusIn(`.${styles.hand} button:has([data-item=${guest}])`);
    read(guest);
  };
  return (
    <button type="button" class={styles.noLetter} onClick={open}>
      <Item of={guest} />
      {say("no_letter")}
    </button>
  );
}
