import { Maximize, Minus, Plus } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CheerButtons, CheerLane, useMayCheer } from "../../../shell/cheers/Cheers";
import { CornerInvitation } from "../../../shell/lobby/Invitation";
import topBarStyles from "../../../shell/parts/TopBar.module.css";
import { Menu, Tools } from "../../../shell/room/Menu";
import { PlayArea } from "../../../shell/room/PlayArea";
import { classes } from "../../../ui/classes";
import { Button, SoundButton } from "../../../ui/components/Button";
import { shape } from "../../../ui/screen";
import { Board } from "../board/Board";
import { Camera, ZOOM_STEP } from "../board/camera";
import { Hint } from "../board/Hint";
import { Locator } from "../board/Locator";
import { Marks } from "../board/Marks";
import { LatecomersAge } from "../family/Ages";
import { sayOfFamily } from "../family/words";
import { Decks, MissionCard, Tally, Timer } from "../mission/Mission";
import { Stage } from "../mission/Stage";
import { Result } from "../scores/Result";
import { Scores } from "../scores/Scores";
import { SidePicker } from "../scores/SidePicker";
import { Studio } from "../sketching/Studio";
import { useTable } from "../table";
import { say } from "../words";
import { Buzzers } from "./Buzzers";
import { controlsFor, GiveUp } from "./Controls";
import { useCues } from "./cues";
import { useNarration } from "./narration";
import styles from "./Play.module.css";
import { Prompt } from "./Prompt";
import { TileButtons, useRearranging } from "./rearranging";
import { useTapping } from "./tapping";

export function Play() {
  const { phase } = useTable();
  useNarration();
  if (phase.type === "sketching") return <Studio phase={phase} />;
  return phase.type === "over" ? <Result over={phase} /> : <Game />;
}

interface Parts {
  camera: Camera;
  controls: ComponentChildren;
}

function Game() {
  const table = useTable();
  const [camera] = useState(() => new Camera());
  const rearranging = useRearranging();
  const { onTap, tapOffer, picker, buzzers } = useTapping();
  useCues(camera);
  // With large text, the page is longer than the screen.
  useLayoutEffect(() => {
    document.querySelector(`.${styles.picturekaTable}`)?.scrollTo(0, 0);
  }, [table.phase.type]);
  const Surround = { tall: Tall, flat: Flat, wide: Wide }[shape.value];
  const hurried = ["countdown", "racing", "searching"].includes(table.phase.type);
  // A watcher has no moves, so their place is free for cheers.
  const cheers = useMayCheer() && !table.playsFor(null) && !hurried;
  const controls = controlsFor(table, rearranging) ?? (cheers && <CheerButtons />);
  return (
    <main
      class={classes(
        styles.picturekaTable,
        shape.value,
        table.learning && styles.firstGame,
        hurried && styles.hurried,
      )}
      data-phase={table.phase.type}
    >
      <Surround camera={camera} controls={controls} />
      <PlayArea toLatecomer={table.family ? sayOfFamily("next_card") : undefined}>
        <div class={styles.boardArea}>
          <Board
            camera={camera}
            layout={rearranging.layout}
            onTap={onTap}
            buzzing={buzzers !== null}
          >
            <Marks />
            <Hint />
            <TileButtons {...rearranging} />
          </Board>
          <Stage tap={tapOffer} />
          {table.family && <LatecomersAge />}
        </div>
        {picker && <SidePicker {...picker} />}
        {buzzers && <Buzzers {...buzzers} />}
      </PlayArea>
    </main>
  );
}

function Progress({ full }: { full?: boolean }) {
  const { phase } = useTable();
  return (
    <>
      {"attempt" in phase && phase.attempt && <Tally attempt={phase.attempt} full={full} />}
      <Timer />
      {full && <GiveUp />}
    </>
  );
}

function Controls({ children }: { children: ComponentChildren }) {
  const { phase, family } = useTable();
  // Elsewhere than on a phone on its side, the controls take the timer's place.
  const timed = family && phase.type === "bidding" && shape.value !== "flat";
  return (
    <div class={styles.controls} data-landing>
      {timed && <Timer />}
      {children}
    </div>
  );
}

function WholeBoard({ camera }: { camera: Camera }) {
  return (
    <Button class={styles.wholeBoard} icon={Maximize} onPress={() => camera.show("whole")}>
      {say("board_short")}
    </Button>
  );
}

function Tall({ camera, controls }: Parts) {
  return (
    <>
      <header class={topBarStyles.topBar}>
        <h1 class="unseen">{say("shout")}</h1>
        <Menu class="bare" />
        <Scores />
        <SoundButton class="bare" />
      </header>
      <Prompt />
      <section class={styles.dock}>
        <MissionCard />
        {controls ? (
          <Controls>{controls}</Controls>
        ) : (
          <>
            <div class={styles.progress}>
              <Progress />
              <div class={classes("beside", styles.dockButtons)}>
                <GiveUp />
                <WholeBoard camera={camera} />
              </div>
            </div>
            <Locator camera={camera} />
          </>
        )}
        <CheerLane class={styles.cheers} />
      </section>
    </>
  );
}

function Flat({ camera, controls }: Parts) {
  return (
    <>
      <section class={classes(styles.wing, styles.left)}>
        <h1 class="unseen">{say("shout")}</h1>
        <Prompt />
        <div class="beside">
          <MissionCard />
          <div class={styles.progress}>
            <Progress />
          </div>
        </div>
        {controls ? (
          <Controls>{controls}</Controls>
        ) : (
          <div class={styles.controls}>
            <GiveUp />
          </div>
        )}
      </section>
      <section class={classes(styles.wing, styles.right)}>
        <Scores />
        <CheerLane class={styles.cheers} />
        <Locator camera={camera} />
        <div class="beside">
          <Button icon={Maximize} label={say("whole_board")} onPress={() => camera.show("whole")} />
          <SoundButton />
          <Menu />
        </div>
      </section>
    </>
  );
}

function Wide({ camera, controls }: Parts) {
  const { view, bigScreen } = useTable();
  return (
    <>
      <section class={classes(styles.wing, styles.left)}>
        <h1>
          {say("name")}
          <span>!</span>
        </h1>
        <Prompt />
        <MissionCard />
        {controls ? (
          <Controls>{controls}</Controls>
        ) : (
          <div class={styles.progress}>
            <Progress full />
          </div>
        )}
        <Tools />
      </section>
      <section class={classes(styles.wing, styles.right)}>
        <h2>
          {view.turns
            ? say("card_of", { turn: view.turn, turns: view.turns })
            : say("first_to", { count: view.goal })}
        </h2>
        <Scores full />
        <CheerLane class={styles.cheers} />
        {!view.run && <Decks />}
        {bigScreen && !view.options.host_leads ? (
          <CornerInvitation small />
        ) : (
          <Compass camera={camera} />
        )}
      </section>
    </>
  );
}

function Compass({ camera }: { camera: Camera }) {
  return (
    <div class={styles.compass}>
      <h2>{say("jump")}</h2>
      <Locator camera={camera} />
      <div class="stack">
        <Button icon={Plus} label={say("zoom_in")} onPress={() => camera.zoomBy(ZOOM_STEP)} />
        <Button icon={Maximize} label={say("whole_board")} onPress={() => camera.show("whole")} />
        <Button icon={Minus} label={say("zoom_out")} onPress={() => camera.zoomBy(1 / ZOOM_STEP)} />
      </div>
      <p class="quiet">{say("zoom_note")}</p>
    </div>
  );
}
