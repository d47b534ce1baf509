import "./Play.css";
import { useEffect, useState } from "preact/hooks";
import { materialFile } from "../../shell/address";
import { Waiting } from "../../shell/Notice";
import { useVisit } from "../../shell/visit";
import { classes } from "../../ui/classes";
import { shape } from "../../ui/screen";
import { useCues } from "./cues";
import { Arranging } from "./desk/Arranging";
import { claimTouch } from "./desk/carrying";
import { DeskProvider } from "./desk/desk";
import { Shooting } from "./desk/Shooting";
import { Exchange } from "./exchange/Exchange";
import { Result } from "./reveal/Result";
import { Reveal } from "./reveal/Reveal";
import { Stop } from "./Stop";
import { StageContext, useTable } from "./table";
import type { Stage } from "./types";

export function Play() {
  const { room, connection } = useVisit();
  const [material, online] = [room.play?.material ?? "", connection.online.value];
  const [stage, setStage] = useState<Stage | null>(null);
  useEffect(() => {
    if (stage || !online) return;
    fetch(materialFile(material, "stage.json"))
      .then((response) => (response.ok ? response.json() : null))
      .then(setStage, () => {}); // it is asked for again when the line is back
  }, [material, online, stage]);
  if (!stage) return <Waiting />;
  return (
    <StageContext.Provider value={stage}>
      <Game />
    </StageContext.Provider>
  );
}

function Game() {
  const { view, phase, awaitingMe, exchanging } = useTable();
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
        : phase.type === "shooting"
          ? "shoot"
          : "desk";
  return (
    <main
      class={classes("studio", shape.value, `at-${screen}`)}
      data-phase={phase.type}
      data-step={view.step}
      onTouchMove={claimTouch}
    >
      <DeskProvider>
        {phase.type === "revealing" && <Reveal reveal={phase} />}
        {screen === "exchange" && <Exchange onMat={() => setTurnedAway(view.step)} />}
        {screen === "shoot" && phase.type === "shooting" && <Shooting shoot={phase} />}
        {screen === "desk" && (
          <Arranging onExchange={exchanging ? () => setTurnedAway(null) : null} />
        )}
      </DeskProvider>
      <Stop />
    </main>
  );
}
