import { RunningSand } from "../../../shell/room/RunningSand";
import { Portrait } from "../parts/Portrait";
import { useTable } from "../table";
import type { Shooting } from "../types";
import { show } from "../words";
import exchangeStyles from "./Exchange.module.css";

/** The theft, for those who can see no mat. */
export function Heist({ shoot }: { shoot: Shooting }) {
  const { view, seat } = useTable();
  const [first] = shoot.finished;
  const name = first === undefined ? "" : seat(first).name;
  const running = name ? "has_finished" : "thieves_at_work";
  return (
    <section class={exchangeStyles.heist}>
      <div class="beside">
        {view.thieves.map((thief) => (
          <Portrait key={thief} of={thief} round />
        ))}
      </div>
      {view.until !== null && <RunningSand began={view.began} until={view.until} />}
      <p class="prompt">
        {show(
          shoot.stopped_by !== null
            ? "stop_was_called"
            : view.until === null
              ? "sand_gone"
              : running,
          { name },
        )}
      </p>
    </section>
  );
}
