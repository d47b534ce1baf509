import "./Play.css";
import { useEffect, useState } from "preact/hooks";
import { Waiting } from "../../shell/Notice";
import { useVisit } from "../../shell/visit";
import { classes } from "../../ui/classes";
import { shape } from "../../ui/screen";
import { useCues } from "./cues";
import { Arranging } from "./desk/Arranging";
import { claimTouch } from "./desk/carrying";
import { DeskProvider } from "./desk/desk";
import { Puzzle } from "./desk/Puzzle";
import { Shooting } from "./desk/Shooting";
import { Exchange } from "./exchange/Exchange";
import { Result } from "./reveal/Result";
import { Reveal } from "./reveal/Reveal";
import { Stop } from "./Stop";
import { StageContext, useStage, useTable } from "./table";

export function Play() {
  const stage = useStage(useVisit().connection.online.value);
  if (!stage) return <Waiting />;
  return (
    <StageContext.Provider value={stage}>
      <Game />
    </StageContext.Provider>
  );
}

function Game() {
  const { view, phase, awaitingMe, exchanging, learning, puzzle } = useTable();
  // The step at which the player turned from an exchange to their mat.
  const [turnedAway, setTurnedAway] = useState<number | null>(null);
  useCues();
  const calledBack = turnedAway !== null && turnedAway !== view.step && (awaitingMe || !exchanging);
  useEffect(() => {
    if (calledBack) setTurnedAway(null);
  }, [calledBack]);
  if (phase.type === "over") return <Result over={phase} />;

  const atDesk = view.desk && (!exchanging || (turnedAway !== null && !calledBack));
  const screen =
    phase.type === "revealing"
      ? "reveal"
      : !atDesk
        ? "exchange"
        : phase.type === "shooting" && !puzzle
          ? "shoot"
          : "desk";
  return (
    <main
      class={classes("studio", shape.value, `at-${screen}`, learning && "learning")}
      data-phase={phase.type}
      data-step={view.step}
      onTouchMove={claimTouch}
    >
      <DeskProvider>
        {phase.type === "revealing" && <Reveal reveal={phase} />}
        {screen === "exchange" && <Exchange onMat={() => setTurnedAway(view.step)} />}
        {screen === "shoot" && phase.type === "shooting" && <Shooting shoot={phase} />}
        {screen === "desk" && puzzle && <Puzzle />}
        {screen === "desk" && !puzzle && (
          <Arranging onExchange={exchanging ? () => setTurnedAway(null) : null} />
        )}
      </DeskProvider>
      <Stop />
    </main>
  );
}
