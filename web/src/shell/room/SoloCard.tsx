import { CalendarDays, Share, Trophy } from "lucide";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/components/Button";
import { Icon } from "../../ui/components/Icon";
import { longDate } from "../../ui/i18n/phrasebook";
import { share } from "../../ui/share";
import { CalendarSheet } from "../dailies/CalendarSheet";
import { Streak } from "../dailies/Streak";
import { say as sayOfDailies } from "../dailies/words";
import { boxOf } from "../games";
import { say } from "../words";
import { useStanding } from "./bests";
import styles from "./SoloCard.module.css";
import { useGame, useVisit } from "./visit";

interface Props {
  /** Of a result's merit, as the server reckons it. */
  inWords: (merit: number) => string;
  /** The result as text, giving away no answer. */
  lines: string[];
  children: ComponentChildren;
}

/** The result of a game for one, beside its player's best. */
export function SoloCard({ inWords, lines, children }: Props) {
  const { code, play, role } = useGame();
  const { room } = useVisit();
  const standing = useStanding(code, play);
  const game = boxOf(play.game).name;
  const title = play.day
    ? say("daily_title", { game, day: longDate(play.day), repeat: standing?.repeat ?? false })
    : say("solo_title", { game });
  return (
    <section class={classes("paper stack", styles.soloCard)}>
      <h2>{title}</h2>
      {children}
      {!!standing?.best && (
        <p class={classes("beside", styles.personalBest)}>
          <Icon of={Trophy} />
          {standing.is_best ? (
            <b>{say("new_best")}</b>
          ) : (
            say("your_best", { best: inWords(standing.best) })
          )}
        </p>
      )}
      {play.day && !!standing?.streak && <Streak days={standing.streak} />}
      <Button
        icon={Share}
        onPress={() => share({ text: [title, ...lines].join("\n") }, say("result_copied"))}
      >
        {say("share_result")}
      </Button>
      {play.day && role === "player" && room.host && <AnotherDay />}
    </section>
  );
}

function AnotherDay() {
  const { room, ask } = useVisit();
  const [browsing, setBrowsing] = useState(false);
  return (
    <>
      <Button icon={CalendarDays} onPress={() => setBrowsing(true)}>
        {sayOfDailies("calendar")}
      </Button>
      {browsing && (
        <CalendarSheet
          game={room.game}
          onPlay={(day) => ask({ type: "start", occasion: "daily", day })}
          onClose={() => setBrowsing(false)}
        />
      )}
    </>
  );
}
