import { ArrowRight, Eye, Flag, Hand, Play as Running } from "lucide";
import { useEffect } from "preact/hooks";
import { Menu } from "../../../shell/room/Menu";
import { PlayArea } from "../../../shell/room/PlayArea";
import { RunningSand } from "../../../shell/room/RunningSand";
import { classes } from "../../../ui/classes";
import { Badge } from "../../../ui/components/Badge";
import { Button, SoundButton } from "../../../ui/components/Button";
import { shape } from "../../../ui/screen";
import { play } from "../../../ui/sound";
import { useLesson } from "../table";
import { TeamSign } from "../teams";
import type { Pupil } from "../types";
import { say } from "../words";
import { Desk } from "./Desk";
import { Front } from "./Front";
import styles from "./Lesson.module.css";
import { Result } from "./Result";
import { Score } from "./Score";

export function Play() {
  const { view } = useLesson();
  const { phase, me, place, total, again } = view;
  useEffect(() => {
    if (phase === "answer" && !me) play("card");
  }, [phase]);
  if (phase === "over") return <Result />;
  return (
    <main class={classes(styles.lesson, shape.value)} data-phase={phase}>
      <header class={styles.bar}>
        <Menu class="bare" />
        <p class={classes("grow", styles.progress)}>
          {place > 0 && <b>{say(again ? "again_of" : "word_of", { number: place, total })}</b>}
        </p>
        {me && phase === "asking" && (
          <div class={styles.timer}>
            <RunningSand began={view.began} until={view.deadline} />
          </div>
        )}
        {me ? <OwnScore me={me} /> : <SoundButton class="bare" />}
        <i class={styles.done} style={{ width: `${(100 * place) / (total || 1)}%` }} />
      </header>
      <PlayArea>{me ? <Desk me={me} /> : <Front live />}</PlayArea>
      {view.leads && <Controls />}
    </main>
  );
}

function OwnScore({ me }: { me: Pupil }) {
  const { seat } = useLesson();
  return (
    <Score points={me.score} streak={me.streak}>
      {me.team === null ? <Badge of={seat(me.seat)} /> : <TeamSign team={me.team} />}
    </Score>
  );
}

function Controls() {
  const { view, lead } = useLesson();
  const { number, phase, teacher_paced } = view;
  const asking = phase === "asking";
  const step = asking ? "show_answer" : view.last ? "see_results" : "next_word";
  return (
    <footer class={styles.controls}>
      <Button
        class="snug"
        icon={teacher_paced ? Running : Hand}
        onPress={() => lead({ type: "set_pace", teacher_paced: !teacher_paced })}
      >
        {say(teacher_paced ? "let_it_run" : "wait_for_me")}
      </Button>
      <Button
        main
        same="lead"
        icon={asking ? Eye : view.last ? Flag : ArrowRight}
        onPress={() => lead({ type: asking ? "show_answer" : "next_word", number })}
      >
        {say(phase === "ready" && !number ? "first_word" : step)}
      </Button>
    </footer>
  );
}
