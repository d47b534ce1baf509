import { ArrowLeftRight, Dice5, Hand, Hourglass, Timer } from "lucide";
import { useOptionsInForce } from "../../shell/options";
import { Icon } from "../../ui/Icon";
import { Rule } from "../../ui/Rule";
import { Chip } from "./Card";
import type { Colour, Options } from "./types";
import { show } from "./words";

const USUAL_SAND = 30; // seconds

export function Rules() {
  const options = useOptionsInForce<Options>();
  const blueOnly = options?.blue_only;
  const ruleFor = (colour: Colour) =>
    options?.everyone_searches && colour !== "blue"
      ? show(`rule_all_${colour}`)
      : show(`rule_${colour}`, { seconds: options?.sand ?? USUAL_SAND });
  const colours: Colour[] = blueOnly ? ["blue"] : ["green", "blue", "red"];
  return (
    <ul class="stack">
      <Rule sign={<Icon of={Dice5} />}>{show(blueOnly ? "rule_blue_only" : "rule_goal")}</Rule>
      {options?.together && <Rule sign={<Icon of={Hourglass} />}>{show("rule_together")}</Rule>}
      {colours.map((colour) => (
        <Rule key={colour} sign={<Chip colour={colour} />}>
          {ruleFor(colour)}
        </Rule>
      ))}
      <Rule sign={<Icon of={ArrowLeftRight} />}>{show("rule_symbols")}</Rule>
      <Rule sign={<Icon of={Timer} />}>
        {show("rule_miss")} {!blueOnly && !options?.everyone_searches && show("rule_appeal")}
      </Rule>
      <Rule sign={<Icon of={Hand} />}>{show("rule_moving")}</Rule>
    </ul>
  );
}
