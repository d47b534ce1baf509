import { useEffect } from "preact/hooks";
import { useSecondsUntil } from "../../../shell/room/game_clock";
import { classes } from "../../../ui/classes";
import { Badge } from "../../../ui/components/Badge";
import { play } from "../../../ui/sound";
import { useLesson } from "../table";
import { letterOf } from "../teams";
import { say, show } from "../words";
import styles from "./GetReady.module.css";

/** Before the first word or after a withdrawn one, and for a latecomer before theirs. */
export function GetReady() {
  const { view, seat } = useLesson();
  const { me } = view;
  const starting = view.phase === "ready";
  const note = view.withdrawn ? say("word_withdrawn") : show("ready_note", { count: view.total });
  return (
    <section class={classes("sunburst", styles.getReady)}>
      {starting ? <Countdown until={view.deadline} /> : me && <Badge of={seat(me.seat)} />}
      <h1>{say(starting ? "get_ready" : "you_are_in")}</h1>
      <p class="prompt" role="status">
        {starting ? note : say("from_next_word")}
      </p>
      {me && me.team !== null && (
        <p class="prompt">{show("your_team", { letter: letterOf(me.team) })}</p>
      )}
    </section>
  );
}

function Countdown({ until }: { until: number }) {
  const count = Math.max(useSecondsUntil(until), 1);
  useEffect(() => play("tick"), [count]);
  return (
    <b key={count} class={classes("display", styles.count)} aria-hidden="true">
      {count}
    </b>
  );
}
