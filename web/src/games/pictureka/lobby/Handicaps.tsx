import { useVisit } from "../../../shell/room/visit";
import type { Handicap, SeatView } from "../../../shell/types";
import { Select, Toggle } from "../../../ui/components/settings";
import { sayOfFamily } from "../family/words";
import { say } from "../words";

const HEAD_STARTS = [0, 5, 10, 20, 30]; // seconds

/** Help for one seat, so that a small child can win fairly. */
export function Handicaps({ seat: { chair, handicap } }: { seat: SeatView }) {
  const { room, ask } = useVisit();
  const family = room.preset === "family";
  const set = (change: Handicap) =>
    ask({ type: "set_handicap", chair, handicap: { ...handicap, ...change } });
  const toggle = (name: "more_time" | "early_hints") => (
    <Toggle
      label={family ? sayOfFamily("earlier_hints") : say(name)}
      note={family ? sayOfFamily("earlier_hints_note") : say(`${name}_note`)}
      value={handicap[name] ?? false}
      onChange={(on) => set({ [name]: on })}
    />
  );
  // A family game has no race to start early, and one sand for all.
  if (family) return toggle("early_hints");
  return (
    <section>
      <h3>{say("helping_hand")}</h3>
      <Select
        label={say("head_start")}
        note={say("head_start_note")}
        value={handicap.head_start ?? 0}
        choices={HEAD_STARTS.map((count) => ({
          value: count,
          name: say("head_start_of", { count }),
        }))}
        onChange={(head_start) => set({ head_start })}
      />
      {toggle("early_hints")}
      {toggle("more_time")}
    </section>
  );
}
