import "./Viewfinder.css";
import { Move } from "lucide";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { useVisit } from "../../../shell/visit";
import { announce } from "../../../ui/Announcer";
import { tell } from "../../../ui/access";
import { clamp } from "../../../ui/clamp";
import { classes } from "../../../ui/classes";
import { Icon } from "../../../ui/Icon";
import { ARROWS } from "../../../ui/roving";
import { CAMERA_STEP, cameraInWords, faceInWords, sightInWords } from "../describing";
import { FaceMark, markingOf } from "../FaceMark";
import { InWords } from "../InWords";
import { nameOf } from "../names";
import { faceOf, lensOf, piecesOf } from "../scene/lens";
import { Framed } from "../scene/Scene";
import { useTable } from "../table";
import type { Camera, Look } from "../types";
import { say } from "../words";
import { SLOP } from "./carrying";
import { useDesk } from "./desk";

const STRIDE = 5; // steps, with Shift
const AT_REST = 450; // ms without a change, after which it is worth telling
const SWEEP = 4; // spaces that the camera moves for a drag right across

/** What the server says the camera sees. One question is out at a time, and it is the latest. */
export function useSight(wanted: boolean): Look[] {
  const { connection } = useVisit();
  const { paused } = useTable();
  const { mat, camera } = useDesk();
  const [sight, setSight] = useState<Look[]>([]);
  const line = useRef({ busy: false, next: null as Record<string, unknown> | null }).current;
  const live = wanted && connection.online.value && !paused;
  useEffect(() => {
    line.next = live ? { mat, camera } : null;
    const ask = async () => {
      line.busy = true;
      while (line.next) {
        const query = line.next;
        line.next = null;
        const answer = await connection.preview(query);
        if (answer) setSight(answer as Look[]);
      }
      line.busy = false;
    };
    if (!line.busy) ask();
  }, [mat, camera, live, connection, line]);
  return sight.filter((look) => mat.poses.some((pose) => pose.figure === look.figure));
}

/** Once things have come to rest, tells where the camera went and which faces changed. */
function useCommentary(position: string, sight: Look[]): void {
  const now = [position, ...sight.map(faceInWords)].join("\n");
  const told = useRef([position]);
  useEffect(() => {
    const timer = setTimeout(() => {
      const lines = now.split("\n");
      announce(...lines.filter((line) => !told.current.includes(line)));
      told.current = lines;
    }, AT_REST);
    return () => clearTimeout(timer);
  }, [now]);
}

export function Viewfinder({ sight, landing }: { sight: Look[]; landing?: boolean }) {
  const { stage, view } = useTable();
  const { mat, camera, aim, swing, chosen, single } = useDesk();
  const grip = useRef<{ x: number; y: number; from: Camera; dragged: boolean } | null>(null);
  const [moved, setMoved] = useState(false);
  const { frame, reach } = stage;
  const lens = lensOf(stage, camera);
  const description = useId();
  const position = cameraInWords(stage, camera);
  const lines = [position, ...sightInWords(sight)];
  useCommentary(position, sight);
  const within = (x: number, y: number): Camera => ({
    x: clamp(Math.round(x * 100) / 100, reach.left, reach.left + reach.width),
    y: clamp(Math.round(y * 100) / 100, reach.bottom, reach.bottom + reach.height),
  });
  const faceNearest = (event: PointerEvent) => {
    const rings = [
      ...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>("[data-figure]"),
    ];
    const distance = (ring: HTMLElement) => {
      const { x, y, width } = ring.getBoundingClientRect();
      return Math.hypot(x + width / 2 - event.clientX, y + width / 2 - event.clientY);
    };
    return rings.sort((a, b) => distance(a) - distance(b))[0]?.dataset.figure;
  };
  const letGo = (event: PointerEvent) => {
    const tapped = grip.current?.dragged === false && faceNearest(event);
    if (tapped) single(tapped);
    else if (grip.current?.dragged) aim(camera);
    grip.current = null;
  };
  return (
    <div class="finder-well">
      <div
        class="viewfinder"
        role="application"
        aria-label={say("camera")}
        aria-describedby={description}
        data-landing={landing}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: keys move the camera
        tabIndex={0}
        onPointerDown={(event) => {
          event.currentTarget.setPointerCapture(event.pointerId);
          grip.current = { x: event.clientX, y: event.clientY, from: camera, dragged: false };
        }}
        onPointerMove={(event) => {
          if (!grip.current || !event.isPrimary) return;
          const { x, y, from } = grip.current;
          grip.current.dragged ||= Math.hypot(event.clientX - x, event.clientY - y) > SLOP;
          if (!grip.current.dragged) return;
          const perPx = SWEEP / event.currentTarget.clientWidth;
          swing(within(from.x + (event.clientX - x) * perPx, from.y - (event.clientY - y) * perPx));
          setMoved(true);
        }}
        onPointerUp={letGo}
        onPointerCancel={letGo}
        onKeyDown={(event) => {
          const [way, step] = [ARROWS[event.key], CAMERA_STEP * (event.shiftKey ? STRIDE : 1)];
          if (way) aim(within(camera.x + way[0] * step, camera.y - way[1] * step));
          else if (event.key === "Enter" || event.key === " ") announce(...lines);
          else return;
          event.preventDefault();
        }}
      >
        <Framed mat={mat} lens={lens} />
        {piecesOf(stage, mat).map((piece) => {
          const look = sight.find((each) => each.figure === piece.item);
          if (!look) return null;
          const face = faceOf(stage, lens, piece);
          const named = look.lost || piece.item === chosen || view.thieves.includes(piece.item);
          const style = {
            left: `${(100 * (face.x - frame.left)) / frame.width}%`,
            top: `${(100 * (face.y + frame.bottom + frame.height)) / frame.height}%`,
            width: `${(55 * face.scale) / frame.width}%`,
          };
          const marking = markingOf(look);
          return (
            <span
              key={piece.item}
              class={classes("face-ring", marking, named && "named")}
              style={style}
              data-figure={piece.item}
              aria-hidden="true"
            >
              <span class={named ? "face-name" : "unseen"}>{nameOf(piece.item)}</span>
              <span class="unseen">{say(marking)}</span>
              <FaceMark of={marking} />
            </span>
          );
        })}
        {!moved && (
          <p class="finder-hint beside" aria-hidden="true">
            <Icon of={Move} />
            {say("drag_camera")}
          </p>
        )}
      </div>
      <InWords id={description} label={tell("sight_in_words")} lines={lines} />
    </div>
  );
}

export function Legend() {
  return (
    <ul class="legend" aria-hidden="true">
      {(["seen", "partly", "hidden", "screened", "lost"] as const).map((marking) => (
        <li key={marking}>
          <FaceMark of={marking} />
          {say(marking)}
        </li>
      ))}
    </ul>
  );
}
