import { ArrowLeftRight, Dice5, Hand, Timer } from "lucide";
import { Icon } from "../../ui/Icon";
import { Rule } from "../../ui/Rule";
import { Chip } from "./Card";
import { show } from "./words";

export function Rules() {
  return (
    <ul class="stack">
      <Rule sign={<Icon of={Dice5} />}>{show("rule_goal")}</Rule>
      {(["green", "blue", "red"] as const).map((colour) => (
        <Rule key={colour} sign={<Chip colour={colour} />}>
          {show(`rule_${colour}`)}
        </Rule>
      ))}
      <Rule sign={<Icon of={ArrowLeftRight} />}>{show("rule_symbols")}</Rule>
      <Rule sign={<Icon of={Timer} />}>{show("rule_miss")}</Rule>
      <Rule sign={<Icon of={Hand} />}>{show("rule_moving")}</Rule>
    </ul>
  );
}
