import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { BOXES } from "../games/registry";
import { Sheet } from "../ui/Sheet";
import { Opener, Select } from "../ui/settings";
import { useVisit } from "./visit";
import { say } from "./words";

/** The lobby's options, and a way to change some of them. */
export function useOptions<Options>() {
  const { room, ask } = useVisit();
  const set = (options: Partial<Options>) => ask({ type: "set_options", options });
  return [room.options as Required<Options>, set] as const;
}

/** Settings that only the host can change. */
export function HostOnly({ children }: { children: ComponentChildren }) {
  return (
    <fieldset class="host-only" disabled={!useVisit().room.host}>
      {children}
    </fieldset>
  );
}

/** A row that opens the options which most tables leave alone. */
export function MoreOptions(props: { summary: string; children: ComponentChildren }) {
  const { room, ask } = useVisit();
  const [open, setOpen] = useState(false);
  return (
    <>
      <Opener label={say("more_options")} summary={props.summary} onPress={() => setOpen(true)} />
      {open && (
        <Sheet title={say("more_options")} onClose={() => setOpen(false)}>
          <HostOnly>
            {props.children}
            {BOXES.length > 1 && (
              <Select
                label={say("game")}
                value={room.game}
                choices={BOXES.map((box) => ({ value: box.id, name: box.name }))}
                onChange={(game) => ask({ type: "choose_game", game })}
              />
            )}
          </HostOnly>
        </Sheet>
      )}
    </>
  );
}
