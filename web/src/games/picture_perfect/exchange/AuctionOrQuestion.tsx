import type { ComponentChildren } from "preact";
import { classes } from "../../../ui/classes";
import { listed } from "../../../ui/i18n/phrasebook";
import { nameOf } from "../names";
import { MatMark, OnMat } from "../parts/Portrait";
import { type Table, useTable } from "../table";
import exchangeStyles from "./Exchange.module.css";
import { say } from "./words";

function atStake({ phase }: Table): string[] {
  if (phase.type === "bidding") return phase.lot.stacks.flat();
  return (phase.type === "asking" && phase.ask?.choices.flatMap((choice) => choice.items)) || [];
}

/** A lot or a question. The mat is out of sight meanwhile, so whatever stands on it is marked. */
export function AuctionOrQuestion({ children }: { children: ComponentChildren }) {
  const table = useTable();
  const { poses = [], stacks = [] } = table.view.desk?.mat ?? {};
  const placed = [
    ...poses.map((pose) => pose.figure),
    ...stacks.flatMap((stack) => stack.decorations),
  ];
  const marked = atStake(table).filter((item) => placed.includes(item));
  return (
    <div class={exchangeStyles.business}>
      <OnMat.Provider value={marked}>{children}</OnMat.Provider>
      {marked.length > 0 && (
        <p class={classes("beside", exchangeStyles.matKey)}>
          <MatMark />
          {say("on_your_mat")}
          <span class="unseen">{listed(marked.map(nameOf))}</span>
        </p>
      )}
    </div>
  );
}
