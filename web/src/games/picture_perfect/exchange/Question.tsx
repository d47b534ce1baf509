import { Inbox, MoveRight } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tell } from "../../../ui/a11y/access";
import { useRoving } from "../../../ui/a11y/roving";
import { classes } from "../../../ui/classes";
import { Badge } from "../../../ui/components/Badge";
import { Icon } from "../../../ui/components/Icon";
import { Name } from "../../../ui/components/Name";
import { Tick } from "../../../ui/components/settings";
import { nameOf } from "../names";
import { Item, Items } from "../parts/Portrait";
import { useTable } from "../table";
import type { Action, Ask, Choice } from "../types";
import { say as main } from "../words";
import { holderName } from "./News";
import styles from "./Question.module.css";
import { say, show } from "./words";

export interface Question {
  prompt: ComponentChildren;
  choices: ComponentChildren;
  /** Null until the answer is complete. */
  action: Action | null;
}

const STACK_TASKS = ["take_stack", "read_stack", "banish_stack"];

/** The viewer's part in an exchange, as it is being made up. */
export function useQuestion(ask: Ask | null): Question | null {
  const table = useTable();
  const { step } = table.view;
  const [draft, setDraft] = useState<{ step: number; picks: number[] } | null>(null);
  const roving = useRoving<HTMLDivElement>();
  if (!ask) return null;
  const dividing = ask.task === "divide";
  const all = ask.choices.map((_, index) => index);
  const picks = draft?.step === step ? draft.picks : dividing ? all.filter((n) => n % 2 === 0) : [];
  const toggle = (index: number) => {
    const others = picks.filter((pick) => pick !== index);
    const next = picks.includes(index) ? others : [...others, index];
    setDraft({ step, picks: dividing ? next : next.slice(-ask.count) });
  };

  if (dividing) {
    const stacks = [true, false].map((first) => all.filter((n) => picks.includes(n) === first));
    const itemAt = (index: number) => ask.choices[index]?.items[0] as string;
    return {
      prompt: show("divide"),
      action: { type: "divide", stacks: stacks.map((stack) => stack.map(itemAt)) },
      choices: (
        <div
          key={step}
          class={styles.twoStacks}
          {...roving}
          role="toolbar"
          aria-label={say("divide")}
          data-landing
        >
          {stacks.map((stack, side) => (
            <fieldset
              key={side}
              class={styles.pile}
              aria-label={say("stack", { number: side + 1 })}
            >
              {stack.length === 0 && <span class="quiet">{say("empty_stack")}</span>}
              {stack.map((index) => (
                <button
                  key={index}
                  type="button"
                  aria-label={tell("in_stack", { name: nameOf(itemAt(index)), number: side + 1 })}
                  data-same={itemAt(index)}
                  onClick={() => toggle(index)}
                >
                  <Item of={itemAt(index)} />
                </button>
              ))}
            </fieldset>
          ))}
        </div>
      ),
    };
  }

  const eachTheirOwn = ask.others.length > 1;
  const task = ask.task === "sell" && ask.others[0] === null ? "sell_middle" : ask.task;
  const complete = picks.length === ask.count;
  const name = holderName(table, ask.others[eachTheirOwn ? picks.length : 0]);
  const wording = !eachTheirOwn ? task : complete ? "give_each_done" : "give_each";
  return {
    prompt: show(wording, { name, count: ask.count }),
    action: complete ? { type: "choose", picks } : null,
    choices: (
      <div
        key={step}
        class={
          STACK_TASKS.includes(ask.task) ? classes(styles.choices, styles.ofStacks) : styles.choices
        }
        {...roving}
        role="toolbar"
        aria-label={say(wording, { name, count: ask.count })}
        data-landing
      >
        {!eachTheirOwn && <Route ask={ask} />}
        {ask.choices.map((choice, index) => {
          const taker = eachTheirOwn ? ask.others[picks.indexOf(index)] : null;
          return (
            <button
              key={index}
              type="button"
              aria-pressed={picks.includes(index)}
              onClick={() => toggle(index)}
            >
              <Offering ask={ask} choice={choice} />
              {typeof taker === "number" ? (
                <span class={classes("clipped", styles.forWhom)}>
                  {say("for_whom", { name: holderName(table, taker) })}
                </span>
              ) : (
                picks.includes(index) && <Tick class={styles.tick} />
              )}
            </button>
          );
        })}
      </div>
    ),
  };
}

/** Which way the chosen things will go. */
function Route({ ask }: { ask: Ask }) {
  const { seat } = useTable();
  const [other] = ask.others;
  const outward = ask.task === "give" || ask.task === "pay";
  if (other === undefined || !(outward || ask.task === "take" || ask.task === "take_stack"))
    return null;
  const end = (holder: number | null) => (
    <span>
      {holder === null ? <Icon of={Inbox} /> : <Badge of={seat(holder)} />}
      <b class="clipped">
        <Name
          of={
            holder === null ? main("middle") : holder === ask.seat ? main("you") : seat(holder).name
          }
        />
      </b>
    </span>
  );
  return (
    <div class={styles.route} aria-hidden="true">
      {end(outward ? ask.seat : other)}
      <Icon of={MoveRight} />
      {end(outward ? other : ask.seat)}
    </div>
  );
}

function Offering({ ask, choice }: { ask: Ask; choice: Choice }) {
  const { seat, view } = useTable();
  const { items, holder, number } = choice;
  if (number) return <b class={classes("paper display", styles.number)}>{number}</b>;
  const isPlayer = ask.task === "partner" || ask.task === "favour";
  if (holder === null || !(isPlayer || STACK_TASKS.includes(ask.task))) return <Items of={items} />;
  const shown = ask.task === "partner" ? (view.holdings.hands[holder] ?? []) : items;
  return (
    <span class={styles.pile}>
      {ask.others.length === 0 && (
        <b class="beside">
          <Badge of={seat(holder)} />
          <span class="clipped">
            <Name of={seat(holder).name} />
          </span>
        </b>
      )}
      {shown.length === 0 && !isPlayer ? say("empty_stack") : <Items of={shown} />}
    </span>
  );
}
