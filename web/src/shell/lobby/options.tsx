import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import { Sheet } from "../../ui/components/Sheet";
import { Opener } from "../../ui/components/settings";
import { useVisit, VisitContext } from "../room/visit";
import { say } from "../words";
import styles from "./options.module.css";

/** The lobby's options, and a way to change some of them. */
export function useOptions<Options>() {
  const { room, ask } = useVisit();
  const set = (options: Partial<Options>) => ask({ type: "set_options", options });
  return [room.options as Required<Options>, set] as const;
}

/** Settings that only the host can change, or only the owner. */
export function HostOnly({ owner, children }: { owner?: boolean; children: ComponentChildren }) {
  const { room } = useVisit();
  return (
    <fieldset class={styles.hostOnly} disabled={!(owner ? room.owner : room.host)}>
      {children}
    </fieldset>
  );
}

interface MoreProps {
  summary: string;
  /** Rows that are not for the host alone. */
  forAll?: (close: () => void) => ComponentChildren;
  children: ComponentChildren;
}

/** A row that opens the options which most tables leave alone. */
export function MoreOptions({ summary, forAll, children }: MoreProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Opener label={say("more_options")} summary={summary} onPress={() => setOpen(true)} />
      {open && (
        <Sheet title={say("more_options")} onClose={() => setOpen(false)}>
          <div>
            {forAll?.(() => setOpen(false))}
            <HostOnly>{children}</HostOnly>
          </div>
        </Sheet>
      )}
    </>
  );
}

/** The options of the game on the table, or else of the next. Outside a room there are none. */
export function useOptionsInForce<Options>(): Options | undefined {
  const room = useContext(VisitContext)?.room;
  return ((room?.play?.view ?? room) as { options: Options } | undefined)?.options;
}
