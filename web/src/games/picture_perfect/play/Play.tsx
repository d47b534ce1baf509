import { useEffect, useState } from "preact/hooks";
import { Waiting } from "../../../shell/parts/Notice";
import playAreaStyles from "../../../shell/room/PlayArea.module.css";
import { useVisit } from "../../../shell/room/visit";
import { land } from "../../../ui/a11y/focus";
import { classes } from "../../../ui/classes";
import { shape } from "../../../ui/screen";
import { Shooting } from "../camera/Shooting";
import shootingStyles from "../camera/Shooting.module.css";
import shutterBarStyles from "../camera/ShutterBar.module.css";
import { Arranging } from "../desk/Arranging";
import arrangingStyles from "../desk/Arranging.module.css";
import { claimTouch } from "../desk/carrying";
import { DeskProvider } from "../desk/desk";
import { Puzzle } from "../desk/Puzzle";
import { Exchange } from "../exchange/Exchange";
import { Briefing } from "../heist/Briefing";
import { Heist } from "../heist/Heist";
import { Stop } from "../heist/Stop";
import { Inspector } from "../reveal/causes/Inspector";
import { Reveal } from "../reveal/Reveal";
import { Result } from "../reveal/result/Result";
import { StageContext, useStage, useTable } from "../table";
import { useCues } from "./cues";
import { useNarration } from "./narration";
import styles from "./Play.module.css";

export function Play() {
  const stage = useStage(useVisit().connection.online.value);
  if (!stage) return <Waiting />;
  return (
    <StageContext.Provider value={stage}>
      <Inspector>
        <Game />
      </Inspector>
    </StageContext.Provider>
  );
}

function Game() {
  const { view, phase, awaitingMe, exchanging, learning, puzzle, stealing, paused } = useTable();
  // The step at which the player turned from an exchange to their mat.
  const [turnedAway, setTurnedAway] = useState<number | null>(null);
  useCues();
  useNarration();
  useLanding();
  const calledBack = turnedAway !== null && turnedAway !== view.step && (awaitingMe || !exchanging);
  useEffect(() => {
    if (calledBack) setTurnedAway(null);
  }, [calledBack]);
  if (phase.type === "over") return <Result over={phase} />;

  const atDesk = view.desk && (!exchanging || (turnedAway !== null && !calledBack));
  const screen =
    phase.type === "revealing"
      ? "reveal"
      : phase.type === "briefing"
        ? "briefing"
        : !atDesk
          ? "exchange"
          : stealing || (phase.type === "shooting" && !puzzle)
            ? "shoot"
            : "desk";
  return (
    <main
      class={classes(
        styles.studio,
        shape.value,
        learning && styles.learning,
        paused && styles.paused,
      )}
      data-screen={screen}
      data-phase={phase.type}
      data-step={view.step}
      onTouchMove={claimTouch}
    >
      <DeskProvider screen={screen}>
        {phase.type === "revealing" && <Reveal reveal={phase} />}
        {phase.type === "briefing" && <Briefing briefing={phase} />}
        {screen === "exchange" && stealing && <Heist />}
        {screen === "exchange" && !stealing && <Exchange onMat={() => setTurnedAway(view.step)} />}
        {screen === "shoot" && <Shooting />}
        {screen === "desk" && puzzle && <Puzzle />}
        {screen === "desk" && !puzzle && (
          <Arranging onExchange={exchanging ? () => setTurnedAway(null) : null} />
        )}
      </DeskProvider>
      <Stop />
    </main>
  );
}

/** A step that waits for this player takes the focus to it, unless they are busy elsewhere. */
function useLanding(): void {
  const { view, phase, awaitingMe, exchanging } = useTable();
  // A new part of the game starts at the top, wherever the focus is.
  useEffect(() => {
    if (!exchanging) document.querySelector(`.${styles.studio}`)?.scrollTo(0, 0);
  }, [phase.type]);
  useEffect(() => {
    const busy = document.activeElement?.closest(
      `.${arrangingStyles.desk}, .${shootingStyles.shoot}, .${shutterBarStyles.shutterBar}, .${playAreaStyles.reminder}, dialog`,
    );
    // The reveal moves on by itself, and must not move the page under a reader.
    if (busy || phase.type === "revealing") return;
    // With large text, the page is longer than the screen.
    document.querySelector(`.${styles.studio}`)?.scrollTo(0, 0);
    if (awaitingMe) land();
  }, [view.step]);
}
