import { ThumbsDown, ThumbsUp } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useSecondsUntil } from "../../../shell/room/game_clock";
import { classes } from "../../../ui/classes";
import { Button } from "../../../ui/components/Button";
import { Tick } from "../../../ui/components/settings";
import { say as ui } from "../../../ui/i18n/words";
import { ObjectCloseUp } from "../board/ObjectCloseUp";
import { textOf } from "../names";
import { useTable } from "../table";
import type { Appealing, Voting } from "../types";
import { say } from "../words";
import styles from "./Appeal.module.css";
import stageStyles from "./Stage.module.css";

function Hearing(props: { title: string; until: number; children: ComponentChildren }) {
  const count = useSecondsUntil(props.until);
  return (
    <div class={classes(stageStyles.stage, stageStyles.dimmed)}>
      <section class={classes("paper stack", styles.hearing)}>
        <div class="beside">
          <h2 class="grow">{props.title}</h2>
          <p class="quiet" role="timer">
            {count} {ui("seconds", { count })}
          </p>
        </div>
        {props.children}
      </section>
    </div>
  );
}

export function Appeal({ appealing }: { appealing: Appealing }) {
  const { offer, act } = useTable();
  const { refused, least, most, on_honour } = appealing;
  const all = refused.map((_, index) => index);
  const [objects, setObjects] = useState(refused.length === least ? all : []);
  const mine = offer("appeal");
  if (!mine) return null;
  const toggle = (index: number) =>
    setObjects(
      objects.includes(index)
        ? objects.filter((o) => o !== index)
        : [...objects, index].slice(-most),
    );
  return (
    <Hearing title={say("appeal_title")} until={appealing.until}>
      <p>
        {say(on_honour ? "honour_note" : "appeal_note", { what: textOf(appealing.card), least })}
      </p>
      <div class={styles.exhibits}>
        {refused.map((ring, index) => (
          <button
            key={index}
            type="button"
            aria-label={say("refused_object", { number: index + 1 })}
            aria-pressed={objects.includes(index)}
            onClick={() => toggle(index)}
          >
            <ObjectCloseUp ring={ring} />
            {objects.includes(index) && <Tick class={styles.tick} />}
          </button>
        ))}
      </div>
      <div class="beside">
        <Button onPress={() => act(mine, { type: "concede" })}>{say("concede")}</Button>
        <Button
          main
          class="grow"
          disabled={objects.length < least}
          onPress={() => act(mine, { type: "appeal", objects })}
        >
          {say("appeal")}
        </Button>
      </div>
    </Hearing>
  );
}

/** Voters who share a screen take it in turn. */
export function Vote({ voting }: { voting: Voting }) {
  const { offer, act, seat } = useTable();
  const mine = offer("vote");
  const open = voting.ballots.find((ballot) => ballot.seat === mine?.seat)?.open ?? [];
  const title = mine ? say("vote_title", { name: seat(mine.seat).name }) : say("vote_watched");
  return (
    <Hearing title={title} until={voting.until}>
      <p>
        <b>{textOf(voting.card)}</b>
      </p>
      <div class={styles.exhibits}>
        {voting.objects.map((ring, object) => (
          <div key={object} class="stack">
            <ObjectCloseUp ring={ring} />
            {mine && open.includes(object) && (
              <div key={mine.seat} class="beside">
                <Button
                  class={styles.aye}
                  icon={ThumbsUp}
                  label={say("aye")}
                  onPress={() => act(mine, { type: "vote", object, aye: true })}
                />
                <Button
                  class={styles.no}
                  icon={ThumbsDown}
                  label={say("no")}
                  onPress={() => act(mine, { type: "vote", object, aye: false })}
                />
              </div>
            )}
            {mine && !open.includes(object) && <p class="quiet">{say("voted")}</p>}
          </div>
        ))}
      </div>
    </Hearing>
  );
}
