import { X } from "lucide";
import { useState } from "preact/hooks";
import endScreenStyles from "../../../shell/room/EndScreen.module.css";
import { classes } from "../../../ui/classes";
import { Badge, seatColour } from "../../../ui/components/Badge";
import { Icon } from "../../../ui/components/Icon";
import { Board } from "../board/Board";
import { Camera } from "../board/camera";
import { Circle, keyOf, Marks, Unknown } from "../board/Marks";
import { Face } from "../mission/Card";
import missionStyles from "../mission/Mission.module.css";
import playStyles from "../play/Play.module.css";
import { Prompt } from "../play/Prompt";
import { Highlights, Standings } from "../scores/Result";
import { Scores } from "../scores/Scores";
import { PastGallery } from "../sketching/Gallery";
import { type Table, useTable } from "../table";
import type { Hindsight as Secrets } from "../types";
import { say } from "../words";
import styles from "./Replay.module.css";

export function Hindsight({ secrets }: { secrets: unknown }) {
  const { view, phase } = useTable();
  if (phase.type !== "over") return <Turn secrets={secrets as Secrets} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it
    <div class={classes("sunburst", endScreenStyles.finaleBody)} tabIndex={0}>
      <header>
        <h2>{say(phase.why, { count: view.goal })}</h2>
      </header>
      <Standings winners={phase.winners} />
      <Highlights over={phase} />
      <PastGallery />
    </div>
  );
}

function notesOn({ phase, seat, nameOf }: Table, secrets: Secrets): string[] {
  const bids = phase.type === "bidding" && !phase.stakes?.length ? phase.bids : [];
  return [
    ...bids.map(({ side, count }) => say("call", { name: nameOf(side), count: count ?? 0 })),
    ...secrets.reactions.map((each) =>
      say("reaction", { name: seat(each.seat).name, seconds: each.took / 1000 }),
    ),
    ...secrets.votes.map((vote) =>
      say("ballot", { name: seat(vote.seat).name, aye: vote.aye, number: vote.object + 1 }),
    ),
    ...(secrets.answers.length ? [say("answers", { count: secrets.answers.length })] : []),
  ];
}

function Turn({ secrets }: { secrets: Secrets }) {
  const table = useTable();
  const { view, phase, seat } = table;
  const [camera] = useState(() => new Camera());
  const target = ("attempt" in phase && phase.attempt?.target) || undefined;
  return (
    <div class={styles.picturekaHindsight} data-phase={phase.type}>
      <Prompt />
      <div class={playStyles.boardArea}>
        <Board camera={camera} layout={view.layout} onTap={null}>
          {secrets.answers.map((ring) => (
            <Circle key={keyOf(ring)} ring={ring} kind="answer" />
          ))}
          <Marks
            lit={[
              ...secrets.answers,
              ...[...secrets.wrong, ...secrets.along, ...secrets.unknown].map((mark) => mark.ring),
            ]}
          />
          {secrets.along.map(({ ring, seat: number }) => (
            <Circle
              key={`${number} ${keyOf(ring)}`}
              ring={ring}
              kind="along"
              style={seatColour(seat(number).badge)}
            >
              <Badge of={seat(number)} />
            </Circle>
          ))}
          {secrets.unknown.map(({ ring }, index) => (
            <Unknown key={index} ring={ring} />
          ))}
          {secrets.wrong.map(({ ring, seat: number }, index) => (
            <Circle key={index} ring={ring} kind="wrong">
              <Badge of={seat(number)} />
              <b>
                <Icon of={X} />
              </b>
            </Circle>
          ))}
        </Board>
      </div>
      <section class={styles.turnNotes}>
        <div class={missionStyles.missionCard}>
          <Face card={secrets.card} target={target} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that keys can scroll it */}
        <div class="grow" tabIndex={0}>
          <h2>{say("turn_number", { turn: view.turn })}</h2>
          {!("card" in phase && phase.card) && <p class="quiet">{say("face_down")}</p>}
          {notesOn(table, secrets).map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
      </section>
      <Scores />
    </div>
  );
}
