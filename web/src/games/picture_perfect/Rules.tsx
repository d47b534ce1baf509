import { Eye, Gavel, Gem, Mail, Move, Repeat, Star, Trophy } from "lucide";
import { Icon } from "../../ui/Icon";
import { Rule } from "../../ui/Rule";
import { show } from "./words";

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
  return (
    <ul class="stack">
      {RULES.map(([rule, icon]) => (
        <Rule key={rule} sign={<Icon of={icon} />}>
          {show(rule)}
        </Rule>
      ))}
    </ul>
  );
}
