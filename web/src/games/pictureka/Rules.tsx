import { ArrowLeftRight, Dice5, Hand, Timer } from "lucide";
import { useOptionsInForce } from "../../shell/options";
import { Icon } from "../../ui/Icon";
import { Rule } from "../../ui/Rule";
import { Chip } from "./Card";
import type { Colour, Options } from "./types";
import { show } from "./words";

export function Rules() {
  const blueOnly = useOptionsInForce<Options>()?.blue_only;
  const colours: Colour[] = blueOnly ? ["blue"] : ["green", "blue", "red"];
  return (
    <ul class="stack">
      <Rule sign={<Icon of={Dice5} />}>{show(blueOnly ? "rule_blue_only" : "rule_goal")}</Rule>
      {colours.map((colour) => (
        <Rule key={colour} sign={<Chip colour={colour} />}>
          {show(`rule_${colour}`)}
        </Rule>
      ))}
      <Rule sign={<Icon of={ArrowLeftRight} />}>{show("rule_symbols")}</Rule>
      <Rule sign={<Icon of={Timer} />}>
        {show("rule_miss")} {!blueOnly && show("rule_appeal")}
      </Rule>
      <Rule sign={<Icon of={Hand} />}>{show("rule_moving")}</Rule>
    </ul>
  );
}
