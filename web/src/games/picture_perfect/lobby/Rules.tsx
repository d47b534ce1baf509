import { Eye, Gavel, Gem, Keyboard, Mail, Move, Repeat, Star, Trophy } from "lucide";
import { useOptionsInForce } from "../../../shell/lobby/options";
import { tellInBold } from "../../../ui/a11y/access";
import { Icon } from "../../../ui/components/Icon";
import { Rule } from "../../../ui/components/Rule";
import type { Options } from "../types";
import { show } from "../words";

const RULES = [
  ["rule_goal", Mail],
  ["rule_rounds", Repeat],
  ["rule_points", Trophy],
  ["rule_next_to", Move],
  ["rule_faces", Eye],
  ["rule_vip", Star],
  ["rule_theft", Gem],
  ["rule_auctions", Gavel],
] as const;

export function Rules() {
  const options = useOptionsInForce<Options>();
  const idle = [
    options && options.mode !== "pickpocket" && "rule_theft",
    options && !options.auctions && "rule_auctions",
  ];
  return (
    <ul class="stack">
      {RULES.filter(([rule]) => !idle.includes(rule)).map(([rule, icon]) => (
        <Rule key={rule} sign={<Icon of={icon} />}>
          {show(rule)}
        </Rule>
      ))}
      <Rule sign={<Icon of={Keyboard} />}>{tellInBold("rule_keys")}</Rule>
    </ul>
  );
}
