import { Share, Trophy } from "lucide";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { classes } from "../../ui/classes";
import { Button } from "../../ui/components/Button";
import { Icon } from "../../ui/components/Icon";
import { longDate } from "../../ui/i18n/phrasebook";
import { share } from "../../ui/share";
import { boxOf } from "../games";
import { say } from "../words";
import { fileResult } from "./bests";
import styles from "./SoloCard.module.css";
import { useGame } from "./visit";

interface Props {
  /** Higher is better. */
  score: number;
  inWords: (score: number) => string;
  /** The result as text, giving away no answer. */
  lines: string[];
  children: ComponentChildren;
}

/** The result of a game for one, beside this device's best. */
export function SoloCard({ score, inWords, lines, children }: Props) {
  const { code, play } = useGame();
  const mine = play.seats.some((seat) => seat.mine);
  const filed = useMemo(
    () => (mine ? fileResult(code, play, score) : null),
    [mine, code, play, score],
  );
  const game = boxOf(play.game).name;
  const title = play.day
    ? say("daily_title", { game, day: longDate(play.day), repeat: filed?.repeat ?? false })
    : say("solo_title", { game });
  return (
    <section class={classes("paper stack", styles.soloCard)}>
      <h2>{title}</h2>
      {children}
      {filed?.best !== undefined && (
        <p class={classes("beside", styles.personalBest)}>
          <Icon of={Trophy} />
          {filed.isBest ? (
            <b>{say("new_best")}</b>
          ) : (
            say("your_best", { best: inWords(filed.best) })
          )}
        </p>
      )}
      <Button
        icon={Share}
        onPress={() => share({ text: [title, ...lines].join("\n") }, say("result_copied"))}
      >
        {say("share_result")}
      </Button>
    </section>
  );
}
